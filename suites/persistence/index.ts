import type { Suite } from "../../src/core/index.ts";
import { claims } from "./claims.ts";
import { loadCounters, loadingOverTheLimit, logPreamble, usesDuringASnapshot } from "./loading.ts";
import logOfExpiry from "./log-of-expiry.ts";
import logOfFields from "./log-of-fields.ts";
import logReplay from "./log-replay.ts";
import logRewrite from "./log-rewrite.ts";
import loggedLifetimes from "./logged-lifetimes.ts";
import primaryLoadsSnapshot from "./primary-loads-snapshot.ts";
import recordsOfUse from "./records-of-use.ts";
import reloadInPlace from "./reload-in-place.ts";
import { fieldDeadlines, rewrittenCommands } from "./reloads.ts";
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
    logOfFields,
    rewrittenCommands,
    recordsOfUse,
    logPreamble,
    loadingOverTheLimit,
    loadCounters,
    usesDuringASnapshot,
  ],
  claims,
} satisfies Suite;
