import { repeat, type Session, scenario, weakly, within } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { USUAL_CYCLE } from "../support/assumptions.ts";
import { awaitCycle } from "../support/next-cycle.ts";
import { setKeys, TICK_MS } from "./probes.ts";

const DUE_KEYS = 100;
const LIFETIME_MS = 20;
const POLL_MS = 10;
const PATIENCE_MS = 1000;
const KEYS_PER_MSET = 1000;

export const PERMANENT_KEYS = [0, 20_000, 200_000] as const;
export type PermanentKeys = (typeof PERMANENT_KEYS)[number];

/** The first cycle can be a tick away, and from 7.4 a wrapping cursor costs another. */
export const PHASE_MARGIN_MS = 2.5 * TICK_MS;

async function addPermanentKeys(redis: Session, from: number, to: number): Promise<void> {
  const pairs = (batch: number): string[] =>
    Array.from({ length: KEYS_PER_MSET }, (_, index) => [`${from}:${batch}:${index}`, "value"]).flat();
  await redis.sendAll(
    repeat((to - from) / KEYS_PER_MSET, (batch) => ["MSET", ...pairs(batch)]),
    10,
  );
}

/** The last few keys are left out: they wait for the emptied table to shrink. */
async function msUntilMostAreGone(redis: Session, permanent: number): Promise<number> {
  await setKeys(redis, "due", DUE_KEYS, LIFETIME_MS);
  const deadlineMs = (await redis.time()) + LIFETIME_MS;
  let afterMs = -LIFETIME_MS;
  while (afterMs < PATIENCE_MS && (await redis.count("DBSIZE")) > permanent + DUE_KEYS / 10) {
    await redis.wait(POLL_MS);
    const previousMs = afterMs;
    afterMs = (await redis.time()) - deadlineMs;
    if (afterMs - previousMs > TICK_MS / 2)
      redis.stalled(`${afterMs - previousMs} ms passed between two polls`);
  }
  return Math.max(0, afterMs);
}

/** Just after a cycle, so that a server with slow ticks cannot be lucky in the case without permanent keys. */
async function beginControl(redis: Session): Promise<void> {
  await awaitCycle(redis);
  redis.beginCase();
  redis.relyOn("holding");
}

export const amongPermanent = scenario<`ms until 90% were gone among ${PermanentKeys}`>({
  id: "active-cycle/among-permanent-keys",
  about: `How soon ${DUE_KEYS} expired keys go when the database also holds none, 20,000 or 200,000 without a deadline.`,
  rules: [rule.cyclePeriod, rule.cycleSkipsPermanentKeys],
  pace: "alone",
  assumes: [...USUAL_CYCLE, "maxmemory"],
  maxRoundTripMs: POLL_MS,
  async run(redis) {
    await beginControl(redis);
    let held = 0;
    for (const permanent of PERMANENT_KEYS) {
      await addPermanentKeys(redis, held, permanent);
      held = permanent;
      const tookMs = await msUntilMostAreGone(redis, permanent);
      const under =
        permanent === 0
          ? weakly(rule.cyclePeriod)
          : { rule: rule.cycleSkipsPermanentKeys, control: "ms until 90% were gone among 0" };
      redis.record(under, `ms until 90% were gone among ${permanent}`, tookMs, within(PHASE_MARGIN_MS));
    }
  },
});

/** Lets keys expire and reads one after the other for a second. Counts those that the read had to remove. */
async function removedByReads(redis: Session, permanent: number): Promise<number> {
  await addPermanentKeys(redis, 0, permanent);
  await setKeys(redis, "due", DUE_KEYS, LIFETIME_MS);
  await redis.wait(LIFETIME_MS + 2);

  let removed = 0;
  for (let index = 0; index < DUE_KEYS; index++) {
    const [before, , after] = await redis.sendAll([["DBSIZE"], ["GET", `due:${index}`], ["DBSIZE"]]);
    if (after !== before) removed++;
    if (after === permanent) break;
    await redis.wait(1000 / DUE_KEYS);
  }
  return removed;
}

/** Reads remove ten keys in a tick. */
const sameWait = within((PHASE_MARGIN_MS * DUE_KEYS) / 1000);

export const againstReaders = scenario<"expired keys" | `removed by reads${"" | ", with no other keys"}`>({
  id: "active-cycle/against-readers",
  about: `${DUE_KEYS} keys expire among 20,000 permanent ones, and each is read within a second: who removes them, reads or the cycle?`,
  rules: [rule.cyclePeriod, rule.cycleSkipsPermanentKeys],
  pace: "alone",
  assumes: USUAL_CYCLE,
  maxRoundTripMs: POLL_MS,
  async run(redis) {
    await beginControl(redis);
    const control = "removed by reads, with no other keys";
    redis.record(weakly(rule.cyclePeriod), control, await removedByReads(redis, 0), sameWait);

    redis.beginCase();
    await redis.flush();
    redis.note("expired keys", DUE_KEYS);
    const under = { ...weakly(rule.cycleSkipsPermanentKeys), control };
    redis.record(under, "removed by reads", await removedByReads(redis, 20_000), sameWait);
  },
});
