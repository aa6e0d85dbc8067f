import { type Bearing, type Session, scenario, weakly } from "../../src/core/index.ts";
import { NO_COMMAND } from "../rules/eviction.ts";
import { rule } from "../rules/index.ts";
import { USUAL_IDLE_TIME } from "../support/assumptions.ts";
import { QUESTIONS, USES } from "../support/uses.ts";

const IDLE_SECONDS = 4;
const LEFT_ALONE = "waiting counts as a use";

/** Null for a key that is not there, as on a server that lacks its type. */
async function seemsUsed(redis: Session, key: string): Promise<boolean | null> {
  const idleSeconds = await redis.send("OBJECT", "IDLETIME", key);
  return idleSeconds === null ? null : Number(idleSeconds) < IDLE_SECONDS;
}

async function run(redis: Session, bearingOf: (name: string) => Bearing): Promise<void> {
  const waitMs = IDLE_SECONDS * 1000 + 150;
  await redis.send("SET", "unused", "value");
  await redis.arrange(USES.map(({ write }) => write));
  await redis.waitUntil((await redis.time()) + waitMs);
  redis.record(weakly(rule.whatCountsAsUse, NO_COMMAND), LEFT_ALONE, await seemsUsed(redis, "unused"));
  for (const { name, write, command } of USES) {
    redis.beginCase([write], waitMs);
    const startMs = await redis.time();
    await redis.arrange([command]);
    const wasUsed = await seemsUsed(redis, name);
    await redis.ensureBefore(startMs + 1000, `reading the idle time after ${name}`);
    redis.record({ ...bearingOf(name), control: LEFT_ALONE }, `${name} counts as a use`, wasUsed);
  }
}

export const whatCountsAsUse = scenario({
  id: "lru-precision/what-counts-as-use",
  about: "Which commands reset a key's idle time.",
  rules: [rule.whatCountsAsUse],
  assumes: USUAL_IDLE_TIME,
  // An idle time that is always 0 gets all but the questions right.
  run: (redis) =>
    run(redis, (topic) => ({ rule: rule.whatCountsAsUse, isWeak: !QUESTIONS.includes(topic), topic })),
});

export const whatCountsUnderLrm = scenario({
  id: "lru-precision/what-counts-under-lrm",
  about: "Which commands reset a key's idle time under allkeys-lrm.",
  rules: [rule.whatCountsAsUse],
  needs: ["config"],
  probes: [["CONFIG", "SET", "maxmemory-policy", "allkeys-lrm"]],
  async run(redis) {
    await redis.configure({ "maxmemory-policy": "allkeys-lrm" });
    await run(redis, (name) => weakly(rule.whatCountsAsUse, `${name} under allkeys-lrm`));
  },
});
