import type { MakeEngine } from "../../servers/engine-server.ts";
import { altered } from "./broken-eviction.ts";

/** Engines that are wrong in how they count memory and give it back. */

const counting = (count: (bytes: number) => number): MakeEngine =>
  altered(({ cache: { memory } }) => {
    const add = memory.add.bind(memory);
    memory.add = (bytes) => add(count(bytes));
  });

export const twoPercentHeavy = counting((bytes) => bytes * 1.02);
export const neverGivesBack = counting((bytes) => Math.max(bytes, 0));

/** It enforces maxmemory by the true figure, and shows another. */
export const constantUsedMemory = altered(({ cache: { memory } }, engine) =>
  engine.intercept("info", (client, original) => {
    const { usedBytes } = memory;
    memory.usedBytes = memory.baselineBytes;
    original(client);
    memory.usedBytes = usedBytes;
  }),
);

/** Of the 32 bytes, 8 stay: the bucket. */
export const weightlessDeadlines = altered(({ cache: { events, memory } }) =>
  events.deadlineSet.on(() => memory.add(-24)),
);

export const neverFreesLazily = altered(({ config, cache: { settings } }) =>
  config.changed.on(() => Object.assign(settings, { "lazyfree-lazy-expire": false })),
);

export const freeingGoesUnnoticed = altered(({ cache }) => {
  cache.events.freedAtOnce.emit = () => {};
});
