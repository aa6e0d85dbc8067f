import { type Bearing, type Session, scenario, weakly, within } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { KeyGroup } from "../support/key-group.ts";
import { evictKeys } from "../support/memory-pressure.ts";
import { hit, type Restored, restoring, startsWithCounter } from "./counter.ts";

const MINUTE_MS = 60_000;
const HITS = 100;
const VALUE = "x".repeat(100);
const [OLD, NEW] = [new KeyGroup("old", 1000), new KeyGroup("new", 1000)];
/** Valkey stores the decay when a counter is read, so each setting is tried on a key that has not been. */
const BUSY = ["busy", "busy:0", "busy:2"];
/** The server's idea of the minute lags by up to a tick. */
const AFTER_BOUNDARY_MS = 200;
const BEFORE_BOUNDARY_MS = 1500;

/** Returns the end of a minute that is clear of its start and has time left for setting up. */
async function enterMinute(redis: Session): Promise<number> {
  const startMs = Math.floor(((await redis.time()) + BEFORE_BOUNDARY_MS) / MINUTE_MS) * MINUTE_MS;
  await redis.waitUntil(startMs + AFTER_BOUNDARY_MS);
  return startMs + MINUTE_MS;
}

/** Weak, because a counter may decay rightly while eviction goes by the stored one. */
const reading = (topic: string): Bearing => ({ ...weakly(rule.lfuDecay, topic), control: "counter before" });

type Observed =
  | Restored
  | "counter before"
  | "counter after a minute"
  | "a new key's counter after a minute"
  | `the same at lfu-decay-time ${number}`
  | "the first counter, read again at lfu-decay-time 2"
  | "counter after one more use"
  | "a counter of 0 after a minute"
  | "share of victims whose counter had decayed";

export default scenario<Observed>({
  id: "lfu/decay",
  about:
    "A counter of 105 and a new key's counter after one full minute without use. Then a quarter of 2,000 unused keys must go, half of them a minute old.",
  rules: [rule.lfuDecay, rule.lfuCounter, rule.useSurvivesSnapshot],
  needs: ["config", "info"],
  settings: { "maxmemory-policy": "allkeys-lfu", "lfu-log-factor": 0, "lfu-decay-time": 1 },
  pace: "idle",
  async run(redis) {
    const minuteEndMs = await enterMinute(redis);
    const isSpent = await startsWithCounter(redis, "spent", 0);
    redis.beginCase();
    await redis.send("MSET", ...[...BUSY, "new"].flatMap((key) => [key, "value"]));
    await hit(redis, BUSY, HITS);
    await OLD.write(redis, VALUE);
    await redis.observe(weakly(rule.lfuCounter, `${HITS} uses`), "counter before", "OBJECT", "FREQ", "busy");
    const lastUseMs = await redis.time();
    await redis.ensureBefore(minuteEndMs, "setting up within one minute of the wall clock");

    await redis.waitUntil(lastUseMs + MINUTE_MS);
    await redis.observe(reading("lfu-decay-time 1"), "counter after a minute", "OBJECT", "FREQ", "busy");
    await redis.observe(
      reading("lfu-decay-time 1"),
      "a new key's counter after a minute",
      "OBJECT",
      "FREQ",
      "new",
    );
    for (const minutes of [0, 2]) {
      await redis.configure({ "lfu-decay-time": minutes });
      await redis.observe(
        reading(`lfu-decay-time ${minutes}`),
        `the same at lfu-decay-time ${minutes}`,
        "OBJECT",
        "FREQ",
        `busy:${minutes}`,
      );
    }
    await redis.observe(
      reading("lfu-decay-time 2"),
      "the first counter, read again at lfu-decay-time 2",
      "OBJECT",
      "FREQ",
      "busy",
    );
    await redis.configure({ "lfu-decay-time": 1 });
    await redis.send("GET", "busy");
    await redis.observe(reading("lfu-decay-time 1"), "counter after one more use", "OBJECT", "FREQ", "busy");

    redis.beginCase([restoring("spent", 0)], MINUTE_MS);
    if (isSpent)
      await redis.observe(
        reading("a counter of 0"),
        "a counter of 0 after a minute",
        "OBJECT",
        "FREQ",
        "spent",
      );

    redis.beginCase();
    await NEW.write(redis, VALUE);
    const evicted = await evictKeys(redis, OLD.size / 2, VALUE.length);
    const oldEvicted = OLD.size - (await OLD.countHeld(redis));
    redis.record(
      { ...reading("the choice of victims"), isWeak: false },
      "share of victims whose counter had decayed",
      oldEvicted / Math.max(1, evicted),
      within(0.1),
    );
    await redis.ensureBefore(minuteEndMs + MINUTE_MS, "reading before a second minute ends");
  },
});
