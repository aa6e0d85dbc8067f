import { ReplyError } from "../base/errors.ts";
import { Arguments } from "../base/resp/arguments.ts";
import { ValueWriter } from "../base/resp/value-writer.ts";
import type { Cache } from "../cache/cache.ts";
import type { Loop } from "../cache/loop.ts";
import type { Clients } from "./clients/clients.ts";
import type { Dispatcher } from "./dispatcher.ts";

export interface Neighbour {
  readonly cache: Cache;
  readonly clients: Clients;
  readonly dispatcher: Dispatcher;
}

/** The engines that listen in this process, by port. They reach each other by a call, and never by a socket. */
export const neighbours = new Map<number, Neighbour>();

export const neighbourAt = (host: string, port: number): Neighbour | undefined =>
  ["127.0.0.1", "localhost"].includes(host.toLowerCase()) ? neighbours.get(port) : undefined;

/** Acts as a new client of the neighbour. `send` gives the error, if the reply is one. */
export function visit<Result>(
  { cache, clients, dispatcher }: Neighbour,
  home: Loop,
  talk: (send: (command: readonly string[]) => string | undefined) => Result,
): Result {
  const writer = new ValueWriter();
  const client = clients.create(writer);
  client.isAuthenticated = false;
  cache.loop.beginPass();
  // The end of a pass runs timers, and on a shared clock those would include the visitor's, in mid-command.
  home.schedule(home.clock.now(), () => cache.loop.endPass());
  return talk((command) => {
    dispatcher.dispatch(client, Arguments.of(command));
    const reply = writer.take();
    return reply instanceof ReplyError ? reply.message : undefined;
  });
}
