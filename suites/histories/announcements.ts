import type { Message, Session, Subscription } from "../../src/core/index.ts";
import type { Anomaly } from "./anomaly.ts";
import { check } from "./checker.ts";
import type { KeyHistory } from "./operation.ts";

/** Matches `expired` and `evicted`. */
export const LOSSES = "__keyevent@*__:e*ed";

const POLL_MS = 50;
/** Counted in answered polls and not in time, which a stall would use up. */
const QUIET_POLLS = 40;

export const isEviction = ({ channel }: Message): boolean => channel.endsWith(":evicted");

/** For a history that ends with a read after the key's last deadline. */
export function checkAnnounced(
  history: KeyHistory,
  messages: readonly Message[],
  mayEvict: boolean,
): Anomaly | undefined {
  const { anomaly, states } = check(history, mayEvict);
  const losses = states.map((state) => state.losses);
  const [fewest, most] = [Math.min(...losses), Math.max(...losses)];
  const count = (went: number) => (): string => `times that it went: ${went}; events: ${messages.length}`;
  // A key that is overwritten unread shows only in its events that it went early or stayed late.
  if (!anomaly && messages.length < fewest)
    return { name: "event lost", mayBe: "read after its deadline", history, says: count(fewest) };
  if (!anomaly && messages.length > most)
    return { name: "event doubled", mayBe: "gone early", history, says: count(most) };

  const { database } = history;
  const stray = messages.find(({ channel }) => !channel.startsWith(`__keyevent@${database}__`));
  if (!anomaly && stray && database !== undefined) {
    const says = (): string => `it was in database ${database}, and announced on ${stray.channel}`;
    return { name: "event in the wrong database", history, says };
  }
  if (!mayEvict || messages.some(isEviction)) return anomaly;
  // Only an eviction that was announced excuses a key that went early.
  const unexcused = check(history).anomaly;
  if (!unexcused || anomaly) return unexcused;
  return messages.length < most
    ? { ...unexcused, name: "event lost", mayBe: "gone early" }
    : { ...unexcused, name: "gone early", mayBe: undefined };
}

/** Checks each key with its events, and gives a server that announces late the time to do so. */
export async function checkAllAnnounced(
  redis: Session,
  subscription: Subscription,
  histories: readonly KeyHistory[],
  mayEvict: boolean,
): Promise<{ anomalies: Anomaly[]; messages: Message[] }> {
  const byKey = new Map(histories.map(({ key }): [string, Message[]] => [key, []]));
  const hear = async (): Promise<number> => {
    const messages = await subscription.take();
    for (const message of messages) byKey.get(message.payload)?.push(message);
    return messages.length;
  };
  const anomaliesIn = (some: readonly KeyHistory[]): Anomaly[] =>
    some.flatMap((history) => checkAnnounced(history, byKey.get(history.key) ?? [], mayEvict) ?? []);

  await hear();
  let anomalies = anomaliesIn(histories);
  for (let quiet = 0; quiet < QUIET_POLLS && anomalies.some(({ name }) => name === "event lost"); quiet++) {
    await redis.wait(POLL_MS);
    if ((await hear()) === 0) continue;
    quiet = 0;
    anomalies = anomaliesIn(histories);
  }
  return { anomalies, messages: [...byKey.values()].flat() };
}
