import {
  type Argument,
  type Bearing,
  type Command,
  type Session,
  scenario,
  weakly,
} from "../../src/core/index.ts";
import { NO_COMMAND } from "../rules/eviction.ts";
import { rule } from "../rules/index.ts";
import { USUAL_IDLE_TIME } from "../support/assumptions.ts";

const QUESTIONS = ["EXISTS", "TYPE", "TTL", "PTTL"];
const COMMANDS: readonly (readonly [name: string, ...args: Argument[]])[] = [
  ["GET"],
  ["MGET"],
  ["STRLEN"],
  ["TOUCH"],
  ["SET", "other"],
  ["SETNX", "other"],
  ["APPEND", "more"],
  ["EXPIRE", 1000],
  ["PERSIST"],
  ...QUESTIONS.map((name) => [name] as const),
];
const IDLE_SECONDS = 4;
const LEFT_ALONE = "waiting counts as a use";

async function seemsUsed(redis: Session, key: string): Promise<boolean> {
  return (await redis.count("OBJECT", "IDLETIME", key)) < IDLE_SECONDS;
}

async function run(redis: Session, bearingOf: (name: string) => Bearing): Promise<void> {
  const write = (key: string): Command => ["SET", key, "value"];
  const waitMs = IDLE_SECONDS * 1000 + 150;
  await redis.sendAll([write("unused"), ...COMMANDS.map(([name]) => write(name))]);
  await redis.waitUntil((await redis.time()) + waitMs);
  redis.record(weakly(rule.whatCountsAsUse, NO_COMMAND), LEFT_ALONE, await seemsUsed(redis, "unused"));
  for (const [name, ...args] of COMMANDS) {
    redis.beginCase([write(name)], waitMs);
    const startMs = await redis.time();
    await redis.arrange([[name, name, ...args]]);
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
