import { lackText } from "../core/capabilities.ts";
import { featuresOf } from "../core/features.ts";
import { isErrorReply, type Reply } from "../core/observation.ts";
import type { Command } from "../core/session.ts";
import { type Connection, ConnectionLost, Unsupported } from "../core/target.ts";
import { withConnection } from "./connection.ts";
import type { Adapter, Connect } from "./probe.ts";
import { tellsOfHangUp } from "./pulse.ts";

/** The error that stands for a hang-up on a call whose command may exist in another form. */
export const HUNG_UP = "ERR the server hung up on this call";

const isHangUp = (error: unknown): boolean => error instanceof ConnectionLost && tellsOfHangUp(error.message);

const stillAnswers = (connect: Connect): Promise<boolean> =>
  withConnection(connect(), (connection) => connection.call(["PING"])).then(
    (reply) => !isErrorReply(reply),
    () => false,
  );

/** Whether hanging up is this server's way to say that it does not know a command, as it is twemproxy's. */
export const hangsUpOnUnknown = (connect: Connect): Promise<boolean> =>
  withConnection(connect(), (connection) => connection.call(["KEYFALL-NO-SUCH-COMMAND"])).then(
    () => false,
    (error: unknown) => isHangUp(error) && stillAnswers(connect),
  );

/** What a proxy looks at: the name, the number of arguments, and a script's number of keys. */
function shapeOf(command: Command): string {
  const name = command[0].toUpperCase();
  return `${name} ${command.length} ${/^(EVAL|FCALL)/.test(name) ? command[2] : ""}`;
}

/** Of a listed feature, only its plainest call tells whether the whole command is missing. */
const refusalOf = (command: Command): Reply => ({
  error: featuresOf(command).length > 0 ? HUNG_UP : `ERR unknown command '${command[0]}': the server hung up`,
});

/** Turns each such hang-up into an error reply, on a connection that goes on. One is for all servers of a target. */
export function hangUpsAsErrors(): Adapter {
  const passed = new Set<string>();
  const refused = new Set<string>();
  return (connect) => async (): Promise<Connection> => {
    let connection = await connect();
    let selection: Command | undefined;
    let isClosed = false;

    async function call(command: Command): Promise<Reply> {
      const shape = shapeOf(command);
      if (refused.has(shape)) return refusalOf(command);
      try {
        const reply = await connection.call(command);
        passed.add(shape);
        if (shape.startsWith("SELECT ") && !isErrorReply(reply)) selection = command;
        return reply;
      } catch (error) {
        if (isClosed || passed.has(shape) || !isHangUp(error) || !(await stillAnswers(connect))) throw error;
        refused.add(shape);
        connection = await connect();
        if (isClosed) connection.close();
        if (selection) await connection.call(selection);
        return refusalOf(command);
      }
    }

    return {
      call,
      // A hang-up loses the replies before it, so a shape that has not passed yet goes alone.
      async pipeline(commands) {
        const replies: Reply[][] = [];
        let batch: Command[] = [];
        for (const command of commands) {
          if (passed.has(shapeOf(command))) batch.push(command);
          else {
            if (batch.length > 0) replies.push(await connection.pipeline(batch));
            replies.push([await call(command)]);
            batch = [];
          }
        }
        if (batch.length > 0) replies.push(await connection.pipeline(batch));
        return replies.flat();
      },
      subscribe: (pattern, onMessage) =>
        connection.subscribe(pattern, onMessage).catch(async (error: unknown) => {
          throw isHangUp(error) && (await stillAnswers(connect))
            ? new Unsupported(lackText("pubsub"))
            : error;
        }),
      close() {
        isClosed = true;
        connection.close();
      },
    };
  };
}
