import { messageOf } from "../../core/exit.ts";
import type { Reply } from "../../core/observation.ts";
import type { Command } from "../../core/session.ts";
import type { Connection } from "../../core/target.ts";

export interface Filter {
  /** May replace a command before it is sent, or throw. */
  admit?(command: Command): Command;
  /** May throw on seeing a reply. */
  check?(command: Command, reply: Reply): void;
}

export function filtered(
  connection: Connection,
  { admit = (command) => command, check }: Filter,
): Connection {
  const checked = (command: Command, reply: Reply): Reply => {
    check?.(command, reply);
    return reply;
  };
  return {
    call: async (command) => checked(command, await connection.call(admit(command))),
    pipeline: async (commands) =>
      (await connection.pipeline(commands.map(admit))).map((reply, at) =>
        checked(commands[at] as Command, reply),
      ),
    subscribe: (pattern, onMessage) =>
      connection.subscribe(pattern, onMessage).catch((error: unknown) => {
        check?.(["PSUBSCRIBE", pattern], { error: messageOf(error) });
        throw error;
      }),
    close: () => connection.close(),
  };
}
