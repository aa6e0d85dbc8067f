import { messageOf, TargetDown } from "../../../core/exit.ts";
import type { Step } from "../../../core/observation.ts";
import type { Command, Settings } from "../../../core/session.ts";
import { type Connection, ConnectionLost, type Server, type Target } from "../../../core/target.ts";
import { commandText, mayBlock } from "../../../core/transcript-text.ts";
import { withinLimit } from "../../../servers/deadline.ts";
import { isGone, tellsOfHangUp, tellsOfTurningAway } from "../../../servers/pulse.ts";
import type { Breakdown } from "../../record/format.ts";
import { connectForTrial } from "../reopening.ts";
import { deadlineIn, Transcript } from "../transcript.ts";
import { isSend, type Move, type Send } from "./tape.ts";

export type Trouble = Pick<Breakdown, "kind" | "ending" | "output">;

/** The moves up to the one that met the trouble. */
export interface Reproduction extends Trouble {
  readonly moves: readonly Move[];
}

export interface Stage {
  readonly target: Target;
  readonly settings?: Settings;
  readonly seed?: number;
}

/** Silence for this long is enough to search on. Only the connection's own limit makes it a hang. */
const HASTY_LIMIT_MS = 2000;

/** Short of these, and of a fault of the network, only a reply that cannot be read loses a call its connection. */
function signIn(loss: string, isOfCall: boolean): Trouble["kind"] | undefined {
  if (loss.startsWith("no reply")) return "hang";
  if (tellsOfHangUp(loss)) return "hang-up";
  return isOfCall && loss && !/\b(connect|read|write) E[A-Z]+/.test(loss) ? "garbage" : undefined;
}

/** Stops a server, and tells how it had broken down. Undefined if it had not, whatever else the failure was. */
export async function stopAndExamine(
  server: Server,
  failure: unknown,
  isOfCall: boolean,
): Promise<{ trouble?: Trouble; atStop?: unknown }> {
  const said = failure instanceof ConnectionLost ? failure.message : "";
  const sign = signIn(said, isOfCall);
  const isRefusing = tellsOfTurningAway(said) && (await isGone(server.connect()));
  const atStop = await server.stop().then(
    () => undefined,
    (error: unknown) => error,
  );
  const isDown = [failure, atStop].some((error) => error instanceof TargetDown);
  if (!sign && !isRefusing && !isDown) return { atStop };
  const { ending, output = "" } = server.fate?.() ?? {};
  if (!ending && !isRefusing && sign) return { trouble: { kind: sign, ending: said, output }, atStop };
  const how = ending ? `the process ${ending}` : isRefusing ? "it takes no more connections" : undefined;
  return { trouble: { kind: "crash", ending: how ?? messageOf(failure ?? atStop), output }, atStop };
}

/** Its deadlines lie as far ahead as they did then. */
const asOfNow = ({ command: [name, ...words], atMs }: Send): Command => [
  name,
  ...words.map((word) => {
    const deadline = deadlineIn(word, atMs);
    return deadline ? Math.round((Date.now() + deadline.afterMs) / deadline.unitMs) : word;
  }),
];

/** Its reply may wait for another client, which a shorter list of moves might lack. */
export const mayWait = (move: Move): boolean =>
  isSend(move) && (mayBlock(commandText(move.command)) || /^CLIENT PAUSE/i.test(commandText(move.command)));

/** Plays moves on a fresh server. Undefined if it takes them all. */
export async function replay(
  { target, settings, seed }: Stage,
  moves: readonly Move[],
  pace: "hasty" | "patient",
): Promise<Reproduction | undefined> {
  const server = await target.start(settings, seed);
  const connections = new Map<number, Connection>();
  let [reached, failure]: [number, unknown] = [0, undefined];

  async function send(sends: readonly [Send, ...Send[]]): Promise<unknown> {
    const [{ client, command }] = sends;
    const connection =
      connections.get(client) ??
      (await connectForTrial(server, { lacks: target.lacks, droppedConnections: 0 }));
    connections.set(client, connection);
    if (command[0] === "PSUBSCRIBE") return connection.subscribe(String(command[1]), () => {});
    const replies = connection.pipeline(sends.map(asOfNow));
    // A scenario blocks its further clients, and wakes them from the first.
    if (client > 0 && sends.some(mayWait) && reached < moves.length) return void replies.catch(() => {});
    return replies;
  }

  try {
    for (let move = moves[0]; move; move = moves[reached]) {
      const first = reached++;
      if ("waitMs" in move) await server.wait(move.waitMs);
      else if ("restart" in move) {
        await server.restart?.(move.restart);
        connections.clear();
      } else {
        while (move.batch !== undefined && (moves[reached] as Partial<Send>)?.batch === move.batch) reached++;
        const replies = send(moves.slice(first, reached) as [Send, ...Send[]]);
        await (pace === "hasty" ? withinLimit(replies, HASTY_LIMIT_MS, "no reply") : replies);
      }
    }
  } catch (error) {
    failure = error;
  }
  const last = moves[reached - 1];
  const { trouble } = await stopAndExamine(server, failure, isSend(last) && last.command[0] !== "PSUBSCRIBE");
  return trouble && { ...trouble, moves: moves.slice(0, reached) };
}

/** As a finding shows them. */
export function stepsOf(moves: readonly Move[], settings: Settings = {}): Step[] {
  const transcript = new Transcript();
  const clients = [...new Set(moves.filter(isSend).map(({ client }) => client))];
  for (const [name, value] of Object.entries(settings)) transcript.startedWith(name, value);
  for (const move of moves) {
    if ("waitMs" in move) transcript.waited(move.waitMs);
    else if ("restart" in move) transcript.remark(`restart after ${move.restart.downMs ?? 0} ms`);
    else {
      const place = clients.indexOf(move.client);
      const client = place > 0 ? `client ${place + 1}` : "";
      transcript.timeIs(move.atMs);
      transcript.sent(move.command[0] === "PSUBSCRIBE" ? "subscriber" : client, move.command);
    }
  }
  return transcript.excerpt().map((position) => transcript.steps[position] as Step);
}
