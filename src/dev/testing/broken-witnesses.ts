import { Engine, type ProfileName } from "../../../reference/index.ts";
import { Slice } from "../../../reference/tools.ts";
import type { MakeEngine } from "../../servers/engine-server.ts";
import { altered } from "./broken-eviction.ts";

/** Engines that are wrong in what clients, counters and files learn of a deletion. */

export const ofRelease =
  (profile: ProfileName): MakeEngine =>
  (options) =>
    new Engine({ ...options, profile });

/** The cache keeps one kind of event to itself. */
export const withoutEvent = (name: "happened" | "modified" | "evicted"): MakeEngine =>
  altered(({ cache }) => {
    cache.events[name].emit = () => {};
  });

export const watchIgnored = altered((_, engine) => engine.intercept("watch", ({ reply }) => reply.ok()));

export const everyWatchBreaks = altered(({ watches }) => {
  watches.isBroken = () => true;
});

export const dbsizeHidesExpired = altered((_, engine) =>
  engine.intercept("dbsize", ({ db, reply }) =>
    reply.integer([...db.keys.all()].filter((entry) => !db.isExpired(entry)).length),
  ),
);

/** The key stays, but its readers are told that it has changed. */
export const invalidatesAtDeadline = altered(({ cache }) =>
  cache.events.deadlineSet.on((entry) => {
    const key = Slice.of(cache.entries.key(entry).text());
    cache.loop.schedule(cache.entries.deadlineMs(entry), () => cache.events.modified.emit(0, key));
  }),
);

export const expiryCountsAsChange = altered(({ cache }) =>
  cache.events.expired.on(() => {
    cache.state.changes++;
  }),
);

export const evictionsGoUncounted = altered(({ cache, stats }) =>
  cache.events.evicted.on(() => {
    stats.counts.evictedKeys--;
  }),
);

export const evictionsGoUnannounced = altered(({ cache }) => {
  const { happened } = cache.events;
  const emit = happened.emit.bind(happened);
  happened.emit = (database: number, key: Slice, eventClass: number, event: string) => {
    if (event !== "evicted") emit(database, key, eventClass, event);
  };
});

export const cycleGoesUncounted = altered(({ cache, stats }) =>
  cache.events.cycleEnded.on(() => {
    stats.counts.expireCycleMs = 0;
  }),
);

export const readsCountDuringSnapshot = altered(({ cache }) =>
  Object.defineProperty(cache.state, "hasChildProcess", { get: () => false, set: () => {} }),
);

export const droppedKeysCountAsLoaded = altered(({ persistence: { replayer } }) => {
  const load = replayer.loadSnapshot.bind(replayer);
  replayer.loadSnapshot = (snapshot) => {
    load(snapshot);
    replayer.lastLoad = { loaded: snapshot.keys.length, expired: 0 };
  };
});

/** It goes through its log as if the commands came from a client. */
export const expiresDuringReplay = altered(({ cache, persistence }) => {
  Object.defineProperty(cache.state, "isLoading", { get: () => false, set: () => {} });
  persistence.log.turnOff();
  persistence.replayLog();
  persistence.log.resume();
});
