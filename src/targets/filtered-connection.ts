import type { Command } from "../core/session.ts";
import type { Connection } from "../core/target.ts";

/** A connection whose commands pass through `admit`, which may replace one or throw. */
export const filtered = (connection: Connection, admit: (command: Command) => Command): Connection => ({
  call: async (command) => connection.call(admit(command)),
  pipeline: async (commands) => connection.pipeline(commands.map(admit)),
  subscribe: (pattern, onMessage) => connection.subscribe(pattern, onMessage),
  close: () => connection.close(),
});
