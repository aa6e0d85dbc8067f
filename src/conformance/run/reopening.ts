import type { Lack } from "../../core/capabilities.ts";
import { isErrorReply, type Reply } from "../../core/observation.ts";
import type { Command } from "../../core/session.ts";
import type { Connection, Server } from "../../core/target.ts";

/** A connection for a trial. Where the server hangs up after each error reply, it connects again and goes on. */
export async function connectForTrial(
  server: Server,
  log: { readonly lacks: readonly Lack[]; droppedConnections: number },
): Promise<Connection> {
  let connection = await server.connect();
  if (!log.lacks.includes("errors")) return connection;
  let selection: Command | undefined;

  async function call(command: Command): Promise<Reply> {
    const reply = await connection.call(command);
    if (isErrorReply(reply)) {
      connection.close();
      connection = await server.connect();
      if (selection) await connection.call(selection);
      log.droppedConnections++;
    } else if (/^select$/i.test(command[0])) selection = command;
    return reply;
  }

  return {
    call,
    // One at a time, or those behind an error would be lost.
    async pipeline(commands) {
      const replies: Reply[] = [];
      for (const command of commands) replies.push(await call(command));
      return replies;
    },
    subscribe: (pattern, onMessage) => connection.subscribe(pattern, onMessage),
    close: () => connection.close(),
  };
}
