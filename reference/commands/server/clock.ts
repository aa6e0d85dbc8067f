import { ReplyError } from "../../base/errors.ts";
import { VirtualClock } from "../../base/time/virtual-clock.ts";
import type { Client } from "../../server/client.ts";
import { container } from "../../server/command.ts";
import type { Server } from "../../server/server.ts";
import { atLeast } from "../parsing.ts";
import { commandsOn, type Family } from "../server-command.ts";

type Parts = Pick<Server, "clients">;

/** The year 9999, long before a double loses the milliseconds. */
const LATEST_MS = 253_402_300_800_000;

/** Answers with the new time, once all that falls before it has happened. */
function advance(client: Client, { clients }: Parts): void {
  const { args, reply, cache } = client;
  const { clock } = cache.loop;
  if (!(clock instanceof VirtualClock))
    throw new ReplyError("ERR this engine is on the real clock: start it with --clock virtual");
  if (client.isInTransaction) throw new ReplyError("ERR time stands still inside a transaction");
  const ms = atLeast(args, 2, 0, "ERR give the time as a whole number of milliseconds, 0 or more");
  if (clock.now() + ms > LATEST_MS) throw new ReplyError("ERR the clock cannot go beyond the year 9999");
  if (clock.isAdvancing) throw new ReplyError("ERR the clock is already advancing");
  clients.rest();
  clock.advance(ms);
  clients.serve(client);
  cache.loop.beginPass();
  reply.integer(cache.state.nowMs);
}

/** keyfall's own command, for tests that reach the engine only through a socket. */
export const clockCommands: Family<Parts> = (parts) => [
  container("keyfall", [commandsOn(parts)("advance", 3, ["admin"], advance)]),
];
