import {
  type Argument,
  type Bearing,
  type Command,
  EMPTY_NAME,
  HOUR_MS,
  PLAIN_NAME,
  rulesIn,
  type Session,
  SPECIMENS,
  type Specimen,
  type Story,
  type Subscription,
  scenario,
  type Value,
} from "../../src/core/index.ts";
import { bytesOf } from "../../src/core/transcript-text.ts";
import { ALLKEYS, VOLATILE } from "../eviction-policy/policies.ts";
import { rule } from "../rules/index.ts";
import { USUAL_CYCLE } from "../support/assumptions.ts";
import { inDatabase } from "../support/databases.ts";
import { crowdOut, limitedUnder, OVERSIZED_WRITE } from "../support/full-server.ts";
import { type Circumstances, OF_ANY_CALL } from "./axes.ts";
import { labelsOf } from "./bearing.ts";
import { type Axes, tellingCases } from "./pairs.ts";
import { evictAll } from "./victims.ts";

const BRIEF_MS = 30;
const POLL_MS = 50;
/** Thirty ticks. */
const POLLS = 60;

interface Placed {
  readonly under: Circumstances;
  readonly key: Argument;
  readonly setUp: readonly Command[];
}

/** A key for each value, to be held side by side. Only the first with an empty name keeps that. */
function keysFor(seed: string, lifetimeMs: number, further: Axes = {}): Placed[] {
  const { name, database } = OF_ANY_CALL;
  const all: Circumstances[] = tellingCases(seed, { value: SPECIMENS, name, database, ...further });
  return all.map((drawn, at) => {
    const isTaken = drawn.name === EMPTY_NAME && all.findIndex((it) => it.name === EMPTY_NAME) < at;
    const under = isTaken ? { ...drawn, name: undefined } : drawn;
    const key = (under.name ?? PLAIN_NAME).of(`key:${at}`);
    const created = (under.value as Specimen).create(key);
    return {
      under,
      key,
      setUp: inDatabase(under.database?.index, [...created, ["PEXPIRE", key, lifetimeMs]]),
    };
  });
}

function record(redis: Session, { under }: Placed, bearing: Bearing, value: Value): void {
  const circumstances = labelsOf(under);
  const name = `${bearing.topic}, with ${Object.values(circumstances).join("; ")}`;
  redis.record({ ...bearing, circumstances }, name, value);
}

const EVICTION: Story = [
  ["CONFIG", "SET", "maxmemory", 1],
  ["CONFIG", "SET", "maxmemory", 0],
];

async function exists(redis: Session, { under, key }: Placed): Promise<Value> {
  const replies = await redis.attemptAll(inDatabase(under.database?.index, [["EXISTS", key]]));
  return replies[under.database ? 1 : 0] ?? null;
}

const ANNOUNCING = { "notify-keyspace-events": "KExe" };

/** What has been announced so far, on both kinds of channel. */
class Announcements {
  readonly #subscription: Subscription;
  readonly #heard: string[] = [];

  private constructor(subscription: Subscription) {
    this.#subscription = subscription;
  }

  static async on(redis: Session): Promise<Announcements> {
    return new Announcements(await redis.subscribe("__key*"));
  }

  async listen(): Promise<void> {
    for (const { channel, payload } of await this.#subscription.take())
      this.#heard.push(`${channel} ${payload}`);
  }

  of({ under, key }: Placed): string[] {
    const [database, name] = [under.database?.index ?? 0, bytesOf(key)];
    return ["expired", "evicted"].flatMap((event) =>
      this.#heard.flatMap((it) => [
        ...(it === `__keyspace@${database}__:${name} ${event}` ? [`${event} on keyspace`] : []),
        ...(it === `__keyevent@${database}__:${event} ${name}` ? [`${event} on keyevent`] : []),
      ]),
    );
  }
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
      await evictAll(redis);
      for (const placed of own) {
        redis.beginCase(placed.setUp);
        redis.retell(EVICTION);
        record(
          redis,
          placed,
          { rule: rule.policyCandidates, topic: "a limit of one byte" },
          await exists(redis, placed),
        );
      }
    }
  },
});

/** A key that was spared owes no event. */
const OF_EVICTION: Bearing = {
  rule: rule.policyCandidates,
  effects: { events: rule.deletionEvents },
  topic: "a key that is evicted",
};

const evictionEvents = scenario({
  id: "circumstances/eviction-events",
  about: "An evicted key is announced once on each kind of channel, whatever it holds and wherever it is.",
  rules: rulesIn(OF_EVICTION),
  needs: ["pubsub", "announcing", "fitting", "evicting"],
  settings: { ...ANNOUNCING, ...limitedUnder("volatile-lru") },
  async run(redis) {
    const announcements = await Announcements.on(redis);
    const all = keysFor("announced eviction", HOUR_MS);
    await redis.arrange(all.flatMap(({ setUp }) => setUp));
    await crowdOut(redis);
    await announcements.listen();
    for (const placed of all) {
      redis.beginCase(placed.setUp);
      redis.retell([OVERSIZED_WRITE]);
      record(redis, placed, OF_EVICTION, {
        isHeld: await exists(redis, placed),
        events: announcements.of(placed),
      });
    }
  },
});

/** Without its event, nothing shows when the key went. */
const OF_EXPIRY: Bearing = {
  rule: rule.deletionEvents,
  effects: { wasSwept: rule.unreadKeysGo },
  topic: "a key that nobody reads",
};

const unread = scenario({
  id: "circumstances/unread",
  about:
    "An expired key goes without being read, and is announced once on each kind of channel, whatever it holds and wherever it is.",
  rules: rulesIn(OF_EXPIRY),
  needs: ["pubsub", "announcing", "sweeping"],
  settings: ANNOUNCING,
  assumes: USUAL_CYCLE,
  async run(redis) {
    const announcements = await Announcements.on(redis);
    const all = keysFor("the cycle", BRIEF_MS);
    const isAnnounced = (placed: Placed): boolean => announcements.of(placed).length > 0;
    await redis.arrange(all.flatMap(({ setUp }) => setUp));
    let polls = 0;
    for (; polls < POLLS && !all.every(isAnnounced); polls++) {
      await redis.wait(POLL_MS);
      await announcements.listen();
    }
    for (const placed of all) {
      const wasSwept = isAnnounced(placed);
      redis.beginCase(placed.setUp, polls * POLL_MS);
      await exists(redis, placed);
      await announcements.listen();
      record(redis, placed, OF_EXPIRY, { events: announcements.of(placed), wasSwept });
    }
  },
});

export default [evicted, evictionEvents, unread];
