import { changed } from "./profile.ts";
import { redis74 } from "./redis-7.4.ts";
import { valkey91 } from "./valkey-9.1.ts";

/** Valkey 8.0 has the tables of Redis 7.4, with each name inside its entry, and already frees lazily. */
export const valkey80 = changed(redis74, {
  memoryModel: "names in entries",
  defaults: { ...valkey91.defaults, "dynamic-hz": "yes" },
});
