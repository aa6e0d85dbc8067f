import { type Command, DUMPED_STRING, type Session, scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { LOG_ON, loggedFor } from "../support/disk.ts";
import { freedInBackground, largeSet } from "../support/lazy-freeing.ts";
import {
  bearingOf,
  type Cause,
  clear,
  deleteBy,
  EVICTION_BY_CONFIG,
  WITHOUT_EVICTION,
  withAndWithoutEviction,
} from "./causes.ts";

const CAUSES = [...WITHOUT_EVICTION, EVICTION_BY_CONFIG];
const LAZY_SETTINGS = ["expire", "eviction", "user-del", "server-del"].map((name) => `lazyfree-lazy-${name}`);

/** Turns one of the settings on, and the others off. */
const freeLazily = (redis: Session, setting: string): Promise<void> =>
  redis.configure(Object.fromEntries(LAZY_SETTINGS.map((name) => [name, name === setting ? "yes" : "no"])));

export const log = scenario({
  id: "deletions/log",
  about:
    "The command that each deletion leaves in the append-only log, with each kind of lazy freeing on in turn.",
  rules: [rule.loggedCommands],
  needs: ["files", "config"],
  settings: LOG_ON,
  async run(redis) {
    let cases = 0;
    for (const setting of LAZY_SETTINGS) {
      await freeLazily(redis, setting);
      for (const cause of CAUSES) {
        const key = `key:${++cases}`;
        await deleteBy(redis, cause, { key });
        // The first two wrote the key and its deadline.
        redis.record(
          bearingOf(cause, rule.loggedCommands),
          `${cause.name}, with ${setting}`,
          (await loggedFor(redis, key)).slice(2),
        );
        await clear(redis);
      }
    }
  },
});

export const replicas = withAndWithoutEviction(
  {
    id: "deletions/replica",
    about: "Each deletion reaches a replica, in a database other than 0.",
    needs: ["replica", "databases"],
  },
  (causes) => ({
    rules: [rule.replicaFollowsPrimary],
    async run(primary) {
      const follower = await primary.startReplica();
      for (const server of [primary, follower]) await server.send("SELECT", 3);
      for (const cause of causes) {
        await deleteBy(primary, cause, { key: "key" });
        await follower.caughtUp();
        if (cause.isTimed) follower.relyOn("holding");
        await follower.observe(bearingOf(cause, rule.replicaFollowsPrimary), cause.name, "DBSIZE");
        await clear(primary);
      }
    },
  }),
);

const LAZY_FLUSH = "lazyfree-lazy-user-flush";

const dropping = (lazySetting: string | undefined, name: string, ...commands: Command[]): Cause => ({
  name,
  lazySetting,
  remove: (redis) => redis.arrange(commands),
});

const replacing = (name: string, ...commands: Command[]): Cause =>
  dropping("lazyfree-lazy-server-del", name, ...commands);

/** The ways in which a command drops a value that it was not asked to delete. */
const REPLACEMENTS = [
  replacing("SET over it", ["SET", "key", "small"]),
  replacing("MSET over it", ["MSET", "key", "small"]),
  replacing("RESTORE over it", ["RESTORE", "key", 0, DUMPED_STRING, "REPLACE"]),
  replacing("RENAME over it", ["SET", "other", "small"], ["RENAME", "other", "key"]),
  replacing("COPY over it", ["SET", "other", "small"], ["COPY", "other", "key", "REPLACE"]),
  replacing("SUNIONSTORE over it", ["SADD", "other", "small"], ["SUNIONSTORE", "key", "other"]),
  replacing("ZUNIONSTORE over it", ["ZADD", "other", 1, "small"], ["ZUNIONSTORE", "key", 1, "other"]),
  replacing("SORT STORE over it", ["RPUSH", "other", 1], ["SORT", "other", "STORE", "key"]),
  replacing("an empty SINTERSTORE over it", ["SINTERSTORE", "key", "other"]),
];

const FLUSHES = ["FLUSHDB", "FLUSHALL"].flatMap((name) => [
  dropping(LAZY_FLUSH, name, [name]),
  ...["SYNC", "ASYNC"].map((mode) => dropping(undefined, `${name} ${mode}`, [name, mode])),
]);

export const lazyFreeing = scenario({
  id: "deletions/lazy-freeing",
  about:
    "Which setting sends a large value to the background thread, for each deletion, overwrite and flush.",
  rules: [rule.lazyFreeing],
  needs: ["config", "info"],
  async run(redis) {
    let before = await freedInBackground(redis);
    for (const setting of [...LAZY_SETTINGS, LAZY_FLUSH]) {
      await freeLazily(redis, setting);
      await redis.configure({ [LAZY_FLUSH]: setting === LAZY_FLUSH ? "yes" : "no" });
      for (const cause of [
        ...CAUSES.filter(({ needsString }) => !needsString),
        ...REPLACEMENTS,
        ...FLUSHES,
      ]) {
        await deleteBy(redis, cause, { key: "key", write: largeSet(100) });
        const freed = await freedInBackground(redis);
        const under = { rule: rule.lazyFreeing, topic: cause.name, isWeak: cause.lazySetting !== setting };
        redis.record(under, `${cause.name}, with ${setting}`, freed - before);
        await redis.send("DEL", "key", "other");
        // A key that did not expire may have been deleted in the background.
        before = cause.isTimed ? await freedInBackground(redis) : freed;
      }
    }
  },
});
