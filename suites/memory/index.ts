import type { Suite } from "../../src/core/index.ts";
import { claims } from "./claims.ts";
import costOfATtl from "./cost-of-a-ttl.ts";
import freedByDeletion from "./freed-by-deletion.ts";
import freedOnAccess from "./freed-on-access.ts";
import latencyOfALargeKey from "./latency-of-a-large-key.ts";
import lazyFreeing from "./lazy-freeing.ts";
import pauseOfALargeKey from "./pause-of-a-large-key.ts";
import stringKeys from "./string-keys.ts";

export default {
  name: "memory",
  about: "What keys and their deadlines weigh, and when that memory comes back.",
  scenarios: [
    stringKeys,
    costOfATtl,
    freedOnAccess,
    freedByDeletion,
    lazyFreeing,
    pauseOfALargeKey,
    latencyOfALargeKey,
  ],
  claims,
} satisfies Suite;
