import { ReplyError } from "../../base/errors.ts";
import type { Client } from "../../server/client.ts";
import type { Server } from "../../server/server.ts";
import { commandsOn, type Family } from "../server-command.ts";

type Parts = Pick<Server, "monitors">;

function monitor(client: Client, { monitors }: Parts): void {
  if (!client.transport)
    throw new ReplyError("ERR MONITOR needs a connection: use listen() and a Redis client");
  if (client.isInTransaction) throw new ReplyError("ERR MONITOR isn't allowed for DENY BLOCKING client");
  // Redis gives no reply to a second one.
  if (client.isMonitor) return;
  monitors.add(client);
  client.reply.ok();
}

export const monitorCommands: Family<Parts> = (parts) => [
  commandsOn(parts)("monitor", 1, ["admin"], monitor),
];
