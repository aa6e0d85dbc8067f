import { type Bearing, expecting, figure, type Session } from "../../src/core/index.ts";
import { commandText, GAP, replyText } from "../../src/core/transcript-text.ts";
import { type Anomaly, type AnomalyName, withDoubtsSettled } from "./anomaly.ts";
import type { KeyHistory } from "./operation.ts";

const SHOWN_OPERATIONS = 6;
/** As in the rest of the transcript, where the session's own connection is the first. */
const FIRST_CLIENT = 2;

const lengthOf = ({ history }: Anomaly): number => history.rounds.flat().length;
const doubtOf = ({ mayBe }: Anomaly): number => Number(mayBe !== undefined);

/** Times count from the key's first operation. */
const timeIn = ({ rounds }: KeyHistory, ms: number): string =>
  (ms - (rounds.flat()[0]?.sentMs ?? 0)).toFixed(1);

/** The key's last operations, each with its interval. */
export function storyOf(history: KeyHistory): string[] {
  const lines = history.rounds
    .flat()
    .map(
      ({ client, sentMs, repliedMs, command, reply }) =>
        `${timeIn(history, sentMs)} to ${timeIn(history, repliedMs)} ms, client ${FIRST_CLIENT + client}: ${commandText(command)} → ${replyText(reply)}`,
    );
  return lines.length > SHOWN_OPERATIONS ? [GAP, ...lines.slice(-SHOWN_OPERATIONS)] : lines;
}

/**
 * Records whether each of the anomalies in `bearings` occurred, with the shortest history that leaves no doubt of it.
 * The value is only a yes or no, so that it is the same in the next run.
 */
export function tell(
  redis: Session,
  anomalies: readonly Anomaly[],
  played: number,
  bearings: Partial<Record<AnomalyName, Bearing>>,
): void {
  const settled = withDoubtsSettled(anomalies);
  for (const [name, bearing] of Object.entries(bearings)) {
    const found = settled.filter((anomaly) => anomaly.name === name);
    const [shortest] = found.toSorted((a, b) => doubtOf(a) - doubtOf(b) || lengthOf(a) - lengthOf(b));
    redis.beginCase();
    if (shortest) {
      const { history, says } = shortest;
      const place = history.database === undefined ? "" : `, in database ${history.database}`;
      redis.retell([
        `${GAP} ${figure(found.length)} of ${figure(played)} histories show this. Here is one${place}:`,
        ...storyOf(history),
        `${name}: ${says((ms) => `${timeIn(history, ms)} ms`)}`,
      ]);
    }
    redis.record(bearing, name, found.length > 0, expecting(false));
  }
}
