import type { Suite } from "../../src/core/index.ts";
import { claims } from "./claims.ts";
import fieldDeadlines from "./field-deadlines.ts";
import logOfExpiry from "./log-of-expiry.ts";
import logReplay from "./log-replay.ts";
import logRewrite from "./log-rewrite.ts";
import loggedLifetimes from "./logged-lifetimes.ts";
import primaryLoadsSnapshot from "./primary-loads-snapshot.ts";
import reloadInPlace from "./reload-in-place.ts";
import replicaLoadsSnapshot from "./replica-loads-snapshot.ts";
import snapshotOfExpiredKey from "./snapshot-of-expired-key.ts";

export default {
  name: "persistence",
  about: "Expired keys in snapshots and the append-only log, and across a restart.",
  scenarios: [
    snapshotOfExpiredKey,
    primaryLoadsSnapshot,
    replicaLoadsSnapshot,
    logOfExpiry,
    loggedLifetimes,
    logRewrite,
    logReplay,
    reloadInPlace,
    fieldDeadlines,
  ],
  claims,
} satisfies Suite;
