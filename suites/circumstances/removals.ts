import {
  type Argument,
  type Bearing,
  type Command,
  EMPTY_NAME,
  PLAIN_NAME,
  type Session,
  SPECIMENS,
  type Specimen,
  scenario,
  type Value,
} from "../../src/core/index.ts";
import { bytesOf } from "../../src/core/transcript-text.ts";
import { ALLKEYS, VOLATILE } from "../eviction-policy/policies.ts";
import { rule } from "../rules/index.ts";
import { USUAL_CYCLE } from "../support/assumptions.ts";
import { evictAllThatMayGo } from "../support/memory-pressure.ts";
import { HOUR_MS } from "../ttl-commands/inspect.ts";
import { type Circumstances, OF_ANY_CALL } from "./axes.ts";
import { labelsOf } from "./bearing.ts";
import { type Axes, tellingCases } from "./pairs.ts";

const BRIEF_MS = 30;
const POLL_MS = 50;
/** Thirty ticks. */
const POLLS = 60;

interface Placed {
  readonly under: Circumstances;
  readonly key: Argument;
  readonly setUp: readonly Command[];
}

const inDatabase = ({ database }: Circumstances, ...commands: Command[]): Command[] =>
  database ? [["SELECT", database.index], ...commands, ["SELECT", 0]] : commands;

/** A key for each value, to be held side by side. Only the first with an empty name keeps that. */
function keysFor(seed: string, lifetimeMs: number, further: Axes = {}): Placed[] {
  const { name, database } = OF_ANY_CALL;
  const all: Circumstances[] = tellingCases(seed, { value: SPECIMENS, name, database, ...further });
  return all.map((drawn, at) => {
    const isTaken = drawn.name === EMPTY_NAME && all.findIndex((it) => it.name === EMPTY_NAME) < at;
    const under = isTaken ? { ...drawn, name: undefined } : drawn;
    const key = (under.name ?? PLAIN_NAME).of(`key:${at}`);
    const created = (under.value as Specimen).create(key);
    return { under, key, setUp: inDatabase(under, ...created, ["PEXPIRE", key, lifetimeMs]) };
  });
}

function record(redis: Session, { under }: Placed, bearing: Bearing, value: Value): void {
  const circumstances = labelsOf(under);
  const name = `${bearing.topic}, with ${Object.values(circumstances).join("; ")}`;
  redis.record({ ...bearing, circumstances }, name, value);
}

const evicted = scenario({
  id: "circumstances/evicted",
  about: "Under each policy, a key with a deadline can be evicted whatever it holds and wherever it is.",
  rules: [rule.policyCandidates],
  needs: ["config", "evicting"],
  async run(redis) {
    const policy = [...ALLKEYS, ...VOLATILE].map((label) => ({ label }));
    const all = keysFor("eviction", HOUR_MS, { policy });
    for (const { label } of policy) {
      const own = all.filter(({ under }) => labelsOf(under).policy === label);
      await redis.configure({ "maxmemory-policy": label });
      await redis.arrange(own.flatMap(({ setUp }) => setUp));
      await redis.configure({ maxmemory: 1 });
      await evictAllThatMayGo(redis);
      await redis.configure({ maxmemory: 0 });
      for (const placed of own) {
        redis.beginCase(placed.setUp);
        redis.retell([
          ["CONFIG", "SET", "maxmemory", 1],
          ["CONFIG", "SET", "maxmemory", 0],
        ]);
        const replies = await redis.attemptAll(inDatabase(placed.under, ["EXISTS", placed.key]));
        record(
          redis,
          placed,
          { rule: rule.policyCandidates, topic: "a limit of one byte" },
          replies.at(placed.under.database ? 1 : 0) ?? null,
        );
      }
    }
  },
});

const unread = scenario({
  id: "circumstances/unread",
  about:
    "An expired key goes without being read, and is announced once, whatever it holds and wherever it is.",
  rules: [rule.unreadKeysGo, rule.deletionEvents],
  needs: ["config", "pubsub", "announcing", "sweeping"],
  assumes: USUAL_CYCLE,
  async run(redis) {
    await redis.configure({ "notify-keyspace-events": "Ex" });
    const subscription = await redis.subscribe("__keyevent@*");
    const all = keysFor("the cycle", BRIEF_MS);
    const heard: string[] = [];
    const listen = async (): Promise<number> =>
      heard.push(...(await subscription.take()).map(({ channel, payload }) => `${channel} ${payload}`));
    await redis.arrange(all.flatMap(({ setUp }) => setUp));
    let polls = 0;
    while (++polls < POLLS && (await listen()) < all.length) await redis.wait(POLL_MS);
    for (const placed of all) {
      const event = `__keyevent@${placed.under.database?.index ?? 0}__:expired ${bytesOf(placed.key)}`;
      const events = (): string[] => heard.filter((it) => it === event).map(() => "expired");
      const wasSwept = events().length > 0;
      redis.beginCase(placed.setUp, polls * POLL_MS);
      await redis.attemptAll(inDatabase(placed.under, ["EXISTS", placed.key]));
      await listen();
      record(redis, placed, { rule: rule.deletionEvents, topic: "a key that expires" }, events());
      // Without its event, nothing shows when the key went.
      const isWeak = events().length === 0;
      record(
        redis,
        placed,
        { rule: rule.unreadKeysGo, topic: "a key that nobody reads", isWeak },
        wasSwept || isWeak,
      );
    }
  },
});

export default [evicted, unread];
