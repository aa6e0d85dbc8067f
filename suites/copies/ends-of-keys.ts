import {
  type Command,
  create,
  DATABASES,
  DUMPED_STRING,
  type Sample,
  type Session,
  type Story,
} from "../../src/core/index.ts";
import { inDatabase } from "../support/databases.ts";
import { stopSweeping } from "./keyspace.ts";
import { BY_TYPE, type Cases } from "./observations.ts";

const SAMPLES: readonly Sample[] = ["string", "hash", "list", "set", "sorted set", "stream"];
const LONG_MS = 600_123;
/** It outlasts the sweep. A stall may change a key's fate, and its copies have to agree all the same. */
const BRIEF_MS = 500;
/** The cycle is given this long. A key that it has not reached by then is one more that is held. */
const SWEEP_MS = 300;

/** Whenever a copy is made, one of these keys has only a short while left. */
const EBBING_MS = [250, 500, 1000, 2000, 4000, 8000, 16_000];

/** What happens to a key: at once, and after the brief lifetimes are over. */
interface Fate {
  first(key: string): Command[];
  later?(key: string, sample: Sample): Command[];
}

const brief = (key: string): Command => ["PEXPIRE", key, BRIEF_MS];

const FATES: Readonly<Record<string, Fate>> = {
  swept: { first: (key) => [["PEXPIRE", key, 1]] },
  held: { first: (key) => [brief(key)] },
  read: { first: (key) => [brief(key)], later: (key) => [["TYPE", key]] },
  remade: { first: (key) => [brief(key)], later: (key, sample) => [create(key, sample)] },
  renewed: { first: (key) => [brief(key), ["PEXPIRE", key, LONG_MS]] },
  persisted: { first: (key) => [brief(key), ["PERSIST", key]] },
  backdated: { first: (key) => [["PEXPIREAT", key, 1]] },
  "set-dead": { first: (key) => [["SET", key, "v", "PXAT", 1]] },
  "got-dead": { first: (key) => [["GETEX", key, "PXAT", 1]] },
  "restored-dead": { first: (key) => [["RESTORE", key, 1, DUMPED_STRING, "REPLACE", "ABSTTL"]] },
};

interface Case {
  readonly key: string;
  /** By database. */
  readonly namesakes: ReadonlyMap<number, readonly Command[]>;
  readonly first: readonly Command[];
  readonly later: readonly Command[];
}

/** The key meets its fate in one database. In the others its namesakes are to live on. */
function casesIn(databases: readonly number[]): Case[] {
  const within = (database: number, commands: readonly Command[]): Command[] =>
    inDatabase(databases.length > 1 ? database : undefined, commands);
  return SAMPLES.flatMap((sample) =>
    Object.entries(FATES).flatMap(([fate, { first, later }]) =>
      databases.map((database): Case => {
        const key = `${fate}:${sample.replace(" ", "-")}:${database}`;
        const namesakes = databases
          .filter((other) => other !== database)
          .map((other) => [other, within(other, [create(key, sample), ["PEXPIRE", key, LONG_MS]])] as const);
        return {
          key,
          namesakes: new Map(namesakes),
          first: within(database, [create(key, sample), ...first(key)]),
          later: within(database, later?.(key, sample) ?? []),
        };
      }),
    ),
  );
}

export async function playEnds(redis: Session): Promise<Cases> {
  const cases = casesIn(redis.has("databases") ? DATABASES : [0]);
  // What a server lacks is left out of the original, and so of its copies.
  await redis.attemptAll(cases.flatMap(({ namesakes, first }) => [...namesakes.values(), first].flat()));
  const sentMs = await redis.time();
  await redis.wait(SWEEP_MS);
  await stopSweeping(redis);
  await redis.waitUntil(sentMs + BRIEF_MS);
  await redis.attemptAll(cases.flatMap(({ later }) => later));
  const nowMs = await redis.time();
  await redis.attemptAll(EBBING_MS.map((ms) => ["SET", `ebbing:${ms}`, "v", "PXAT", nowMs + ms]));
  return {
    ...BY_TYPE,
    storyOf({ name, database }): Story | undefined {
      const found = cases.find(({ key }) => key === name);
      const namesake = found?.namesakes.get(database) ?? [];
      return found && [...namesake, ...found.first, BRIEF_MS, ...found.later, ["SELECT", database]];
    },
  };
}
