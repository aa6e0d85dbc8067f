import {
  type Bearing,
  type Client,
  type Command,
  DUMPED_STRING,
  HOUR_MS,
  type Rule,
  type Scenario,
  type Session,
} from "../../src/core/index.ts";
import { USUAL_CYCLE } from "../support/assumptions.ts";
import { crowdOut, limitedUnder } from "../support/full-server.ts";
import { evictAllThatMayGo } from "../support/memory-pressure.ts";
import { untilSwept } from "../support/swept.ts";

const BRIEF_MS = 250;
const BRIEFEST_MS = 20;

/** One way in which a key goes. */
export interface Cause {
  readonly name: string;
  /** The key has to fall due by itself. */
  readonly isTimed?: boolean;
  readonly isEviction?: boolean;
  readonly needsString?: boolean;
  /** The setting that sends the value to a background thread. */
  readonly lazySetting?: string;
  remove(redis: Session, key: string): Promise<unknown>;
}

const byCommand = (name: string, command: (key: string) => Command, needsString = false): Cause => ({
  name,
  needsString,
  remove: (redis, key) => redis.arrange([command(key)]),
});

export const WITHOUT_EVICTION: readonly Cause[] = [
  {
    name: "a read after the deadline",
    isTimed: true,
    lazySetting: "lazyfree-lazy-expire",
    async remove(redis, key) {
      await redis.send("EXISTS", key);
      // A server whose read leaves the key to the cycle tells of it then.
      await untilSwept(redis);
    },
  },
  {
    name: "the periodic cycle",
    isTimed: true,
    lazySetting: "lazyfree-lazy-expire",
    remove(redis) {
      redis.relyOn("holding");
      redis.relyOn("sweeping");
      return untilSwept(redis);
    },
  },
  byCommand("EXPIRE into the past", (key) => ["EXPIRE", key, -1]),
  byCommand("PEXPIREAT into the past", (key) => ["PEXPIREAT", key, 1000]),
  byCommand("GETEX into the past", (key) => ["GETEX", key, "PXAT", 1000], true),
  byCommand("RESTORE into the past", (key) => ["RESTORE", key, 1000, DUMPED_STRING, "ABSTTL", "REPLACE"]),
  byCommand("GETDEL", (key) => ["GETDEL", key], true),
  { ...byCommand("DEL", (key) => ["DEL", key]), lazySetting: "lazyfree-lazy-user-del" },
  byCommand("UNLINK", (key) => ["UNLINK", key]),
];

const eviction = (press: (redis: Session) => Promise<void>): Cause => ({
  name: "eviction",
  isEviction: true,
  lazySetting: "lazyfree-lazy-eviction",
  remove(redis) {
    redis.relyOn("evicting");
    return press(redis);
  },
});

const EVICTION = eviction(crowdOut);

/** It writes nothing, for a scenario that counts or lists what is written. */
export const EVICTION_BY_CONFIG = eviction(async (redis) => {
  await redis.configure({ "maxmemory-policy": "volatile-random", maxmemory: 1 });
  await evictAllThatMayGo(redis);
  await redis.configure({ maxmemory: 0 });
});

/** A deletion that a command asks for is the easy one to get right, so it earns nothing. */
export const bearingOf = (cause: Cause, rule: Rule): Bearing => ({
  rule,
  topic: cause.name,
  isWeak: !cause.isTimed && !cause.isEviction,
});

export interface Deletion {
  readonly key: string;
  /** The default is a string. */
  readonly write?: Command;
  /** Runs while the key is there. */
  prepare?(): Promise<unknown>;
}

/** Writes a key with a deadline to an empty database, and has the cause remove it. */
export async function deleteBy(
  redis: Session,
  cause: Cause,
  { key, write, prepare }: Deletion,
): Promise<void> {
  redis.beginCase();
  await redis.send(...(write ?? ["SET", key, "value"]));
  const lifetimeMs = cause.isTimed ? (prepare ? BRIEF_MS : BRIEFEST_MS) : HOUR_MS;
  const startMs = await redis.time();
  await redis.send("PEXPIRE", key, lifetimeMs);
  const dueMs = (await redis.time()) + lifetimeMs;
  if (prepare) {
    await prepare();
    await redis.ensureBefore(startMs + lifetimeMs, "preparing for the deletion");
  }
  if (cause.isTimed) await redis.waitUntil(dueMs);
  await cause.remove(redis, key);
}

/** So that a key which a cause failed to remove does not disturb the next case. */
export const clear = (redis: Client): Promise<unknown> => redis.send("FLUSHDB");

/** Eviction has a scenario of its own, so that the other causes run on a server without maxmemory. */
export function withAndWithoutEviction(
  { id, ...rest }: Omit<Scenario, "rules" | "run">,
  trying: (causes: readonly Cause[]) => Pick<Scenario, "rules" | "run">,
  evicting = EVICTION,
): Scenario[] {
  const { needs = [], settings } = rest;
  const means: Partial<Scenario> =
    evicting === EVICTION
      ? { needs: [...needs, "fitting"], settings: { ...settings, ...limitedUnder("volatile-lru") } }
      : { needs: [...needs, "config"] };
  return [
    { ...rest, id, assumes: USUAL_CYCLE, ...trying(WITHOUT_EVICTION) },
    { ...rest, id: `${id}-on-eviction`, ...means, ...trying([evicting]) },
  ];
}
