import type { Client, Command, Session } from "../../src/core/index.ts";
import type { Anomaly } from "./anomaly.ts";
import { check, isPermanent } from "./checker.ts";
import type { KeyHistory } from "./operation.ts";

const POLL_MS = 50;
/** Counted in answered polls and not in time, which a stall would use up. */
const FRUITLESS_POLLS = 100;

/** How many keys are still held beyond `allowed`, once that number has stopped falling. */
async function surplusOf(redis: Session, client: Client, allowed: number): Promise<number> {
  let held = await client.count("DBSIZE");
  for (let fruitless = 0; held > allowed && fruitless < FRUITLESS_POLLS; fruitless++) {
    await redis.wait(POLL_MS);
    const before = held;
    held = Math.min(held, await client.count("DBSIZE"));
    if (held < before) fruitless = 0;
  }
  return held - allowed;
}

/** For one database, in which every brief lifetime is over. `others` is the number of keys that were there before. */
export async function checkRemoved(
  redis: Session,
  client: Client,
  histories: readonly KeyHistory[],
  others: number,
): Promise<Anomaly[]> {
  const due = histories.filter((history) => {
    const { anomaly, states } = check(history);
    return !anomaly && !states.some(isPermanent);
  });
  const surplus = await surplusOf(redis, client, others + histories.length - due.length);
  if (surplus <= 0) return [];

  // A lookup removes an expired key, so the count falls after one that was still held.
  const looks = due.flatMap(({ key }): Command[] => [["EXISTS", key], ["DBSIZE"]]);
  const counts = (await client.sendAll([["DBSIZE"], ...looks])).filter((_, index) => index % 2 === 0);
  const held = due.filter((_, index) => Number(counts[index + 1]) < Number(counts[index]));
  const lasted = `${(FRUITLESS_POLLS * POLL_MS) / 1000} s after the last removal`;
  const says = (): string =>
    held.length > 0
      ? `DBSIZE still counted it ${lasted}, until it was looked up`
      : `DBSIZE counted ${surplus} too many ${lasted}; this is one of the keys that were due`;
  return (held.length > 0 ? held : due.slice(0, 1)).map((history) => ({
    name: "never removed",
    history,
    says,
  }));
}
