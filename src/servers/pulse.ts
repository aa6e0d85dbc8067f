import { messageOf } from "../core/exit.ts";
import type { Connection } from "../core/target.ts";
import { withConnection } from "./connection.ts";
import { withinLimit } from "./deadline.ts";

/** A server that is silent for this long has frozen, and is not just ending. */
const ENDING_MS = 1000;

export const tellsOfHangUp = (loss: string): boolean => /closed the connection|ECONNRESET|EPIPE/.test(loss);

export const tellsOfTurningAway = (loss: string): boolean =>
  loss.includes("ECONNREFUSED") || tellsOfHangUp(loss);

/** Whether it refuses or drops a new client. A process that is ending may still take a connection, so this asks for a reply. */
export function isGone(opening: Promise<Connection>): Promise<boolean> {
  const reply = withConnection(opening, (connection) => connection.call(["PING"]));
  return withinLimit(reply, ENDING_MS, "no reply").then(
    () => false,
    (error: unknown) => tellsOfTurningAway(messageOf(error)),
  );
}
