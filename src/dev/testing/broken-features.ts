import { Engine, PROFILES, type Profile } from "../../../reference/index.ts";
import type { MakeEngine } from "../../servers/engine-server.ts";
import { altered } from "./broken-eviction.ts";

/** Engines that are wrong where scripts, streams, RESTORE and clients meet expiry or eviction. */

const HEALTHY = PROFILES["7.2"];

const withProfile =
  (changes: Partial<Profile>): MakeEngine =>
  (options) =>
    new Engine({ ...options, profile: { ...HEALTHY, ...changes } });

export const timeMovesInside = withProfile({
  transactions: { ...HEALTHY.transactions, freezesTime: false },
  costs: PROFILES["7.0"].costs,
});

export const groupReaderSleepsOn = withProfile({ streams: { ...HEALTHY.streams, onLoss: "sleeps on" } });
export const randomKeySearchesOn = withProfile({ lookups: PROFILES["7.0"].lookups });
export const restoreLogsLifetime = withProfile({ rdb: { ...HEALTHY.rdb, propagatesDeadline: false } });

export const scriptsIgnoreMemory = altered(({ dispatcher }, engine) =>
  engine.intercept("eval", (client, original) => {
    dispatcher.wasFull = false;
    original(client);
  }),
);

export const pauseLetsDataChange = altered((_, engine) =>
  engine.intercept("client|pause", ({ reply }) => reply.ok()),
);

/** It tells of writes, but not of what the server deletes by itself. */
export const trackingMissesDeletions = altered(({ cache, tracking }) =>
  cache.events.removing.on((entry) => {
    const key = cache.entries.key(entry).text();
    for (const client of tracking.readers.of(key)) tracking.readers.remove(key, client);
  }),
);

export const restoreForgetsUse = altered(({ cache }) => {
  cache.access.restore = () => {};
});

export const noTouchIgnored = altered((_, engine) =>
  engine.intercept("client|no-touch", ({ reply }) => reply.ok()),
);

export const averageTtlForgets = altered(({ cache }) =>
  cache.events.ticked.on(() => {
    const database = cache.keyspace.database(0);
    database.averageTtlMs /= 2;
  }),
);
