import type { Suite } from "../../src/core/index.ts";
import brokenLink from "./broken-link.ts";
import { claims } from "./claims.ts";
import expiredFieldOnReplica from "./expired-field-on-replica.ts";
import expiredKeyOnReplica from "./expired-key-on-replica.ts";
import lateDeadline from "./late-deadline.ts";
import ownKeys from "./own-keys.ts";
import promotion from "./promotion.ts";
import scriptEffects from "./script-effects.ts";
import { laggingReplica, replicaHeedsTheLimit, replicaOverTheLimit } from "./under-maxmemory.ts";
import whatThePrimarySends from "./what-the-primary-sends.ts";
import writableReplica from "./writable-replica.ts";

export default {
  name: "replication",
  about: "What a replica answers for an expired key, what it holds, and what its primary sends.",
  scenarios: [
    expiredKeyOnReplica,
    expiredFieldOnReplica,
    whatThePrimarySends,
    brokenLink,
    promotion,
    writableReplica,
    ownKeys,
    scriptEffects,
    lateDeadline,
    replicaOverTheLimit,
    replicaHeedsTheLimit,
    laggingReplica,
  ],
  claims,
} satisfies Suite;
