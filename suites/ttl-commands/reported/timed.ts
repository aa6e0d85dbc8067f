import { type Reply, scenario, type Value } from "../../../src/core/index.ts";
import { rule } from "../../rules/index.ts";
import { USUAL_IDLE_TIME } from "../../support/assumptions.ts";
import { hints, play, reportedId } from "./script.ts";

const ttlRounds = scenario({
  id: reportedId("ttl-rounds-to-nearest"),
  source: "https://github.com/microsoft/garnet/issues/1389",
  about: "TTL rounds to the nearest second, neither down nor up.",
  rules: [rule.timeLeft],
  async run(redis) {
    await redis.send("SET", "k", "v");
    for (const lifetimeMs of [50_000, 50_990, 50_490]) {
      const startMs = await redis.time();
      await redis.send("PEXPIRE", "k", lifetimeMs);
      await redis.observe(
        { rule: rule.timeLeft, topic: "the rounding of TTL" },
        `TTL after PEXPIRE ${lifetimeMs}`,
        "TTL",
        "k",
      );
      await redis.ensureBefore(startMs + 490, "reading the TTL");
    }
  },
});

const IDLE_MS = 3300;

/** The idle clock has steps of a second, so only a difference of two or more shows a use. */
const idleness = (reply: Reply): Value => (typeof reply === "number" ? reply >= 2 : reply);

const existsDoesNotTouch = scenario({
  id: reportedId("exists-does-not-touch"),
  source: "https://github.com/redis/redis/pull/8016",
  about: "EXISTS is not a use of the key as far as LRU goes, and OBJECT does not see expired keys.",
  rules: [rule.whatCountsAsUse, rule.expiredReadsAsMissing],
  pace: "idle",
  assumes: USUAL_IDLE_TIME,
  async run(redis) {
    await redis.send("SET", "k", "text");
    await play(redis, [
      "SET e text PX 10",
      30,
      hints(rule.expiredReadsAsMissing, "OBJECT IDLETIME e"),
      IDLE_MS,
    ]);
    for (const read of ["EXISTS", "GET"]) {
      const startMs = await redis.time();
      await redis.send(read, "k");
      const isIdle = idleness(await redis.attempt("OBJECT", "IDLETIME", "k"));
      redis.record({ rule: rule.whatCountsAsUse, topic: read }, `still idle after ${read}`, isIdle);
      await redis.ensureBefore(startMs + 500, "reading the idle time");
    }
  },
});

export default [ttlRounds, existsDoesNotTouch];
