import {
  type Claim,
  claim,
  type Decision,
  decide,
  decideParts,
  figure,
  percent,
  type Seen,
  undecided,
} from "../../../src/core/index.ts";
import { STORE } from "../application.ts";
import { ACTIVE_KEYS, INCIDENT_MS, PEAK_WINDOW_MS } from "../storm.ts";
import {
  oneDeadline,
  oneDeadlineFull,
  SMALL_JITTER,
  smallJitter,
  tinyJitter,
  wideJitterFull,
} from "../storms.ts";

const INCIDENT_P99_MS = 2000;
/** The article's 20 ms, and a rebuild or two in the queue. */
const CALM_P99_MS = 100;
const INCIDENT_CPU_SHARE = 0.85;
/** The one-second LRU clock lets the odd active key tie with idle ones, storm or no storm. */
const INCIDENT_ACTIVE_SHARE = 0.01;
/** Jitter has removed a peak if it leaves no more than this much of it. */
const FLATTENED = 0.5;
/** Requests are frozen if they wait for this much of all the cycle's work. */
const FROZEN_SHARE = 0.5;

const p99 = (seen: Seen<typeof oneDeadline>): number => seen.number("p99 latency, ms");
const cycleShare = (seen: Seen<typeof oneDeadline>): number => seen.number("peak share of time in the cycle");
const activeShare = (seen: Seen<typeof oneDeadline>): number => seen.number("share of active keys evicted");
const activeLost = (seen: Seen<typeof oneDeadline>): string =>
  `${Math.round(activeShare(seen) * ACTIVE_KEYS)} of ${ACTIVE_KEYS}`;
const isFlattened = (jittered: Seen<typeof oneDeadline>, plain: Seen<typeof oneDeadline>): boolean =>
  cycleShare(jittered) < FLATTENED * cycleShare(plain);

const applicationP99 = (seen: Seen<typeof oneDeadline>): number =>
  seen.number("application's p99 latency, ms");
const missed = (seen: Seen<typeof oneDeadline>): number => seen.number("share of session reads that missed");
const hasIncident = (seen: Seen<typeof oneDeadline>): boolean => applicationP99(seen) >= INCIDENT_P99_MS;
const noIncident = (seen: Seen<typeof oneDeadline>): Decision =>
  undecided(`The incident did not happen: the application's p99 was ${figure(applicationP99(seen))} ms.`);

const APPLICATION =
  "Here it takes 1,000 requests a second, each for a random session, and rebuilds a missing one from a store " +
  `that takes ${STORE.rebuildMs} ms and serves ${STORE.atOnce} at once.`;

export const incidentClaims: readonly Claim[] = [
  claim({
    id: "a-cycle-spares-requests",
    article: "A",
    section: "2",
    statement: "The cycle's time limit keeps it from freezing normal requests while it works.",
    reading: "Requests are frozen if their p99 is at least half of all the cycle's work.",
    scenarios: [oneDeadline],
    judge(seen) {
      const workMs = seen.number("ms spent in the cycle");
      return decide(
        p99(seen) < FROZEN_SHARE * workMs,
        `Removing keys that expired together took the cycle ${figure(workMs)} ms in all, while requests waited ` +
          `${figure(seen.number("p50 latency, ms"))} ms at the median and ${figure(p99(seen))} ms at p99.`,
      );
    },
  }),
  claim({
    id: "b-incident-latency",
    article: "B",
    section: "introduction",
    statement:
      "200,000 session keys that expire together raise the application's P99 latency from 20 ms to 2 s, and CPU to 95%.",
    reading:
      `The article gives no figures for its application, so the question is whether this can happen. ${APPLICATION} ` +
      "The CPU is Redis's, since the article blames the cycle, and 85% of a core counts.",
    scenarios: [oneDeadlineFull],
    judge(seen) {
      const cpu = seen.number("peak share of a core");
      const evidence =
        `The application's p99 went from ${figure(seen.number("application's p99 latency before, ms"))} to ${figure(applicationP99(seen))} ms ` +
        `within ${INCIDENT_MS / 1000} s, as ${percent(missed(seen))} of its reads missed and queued at the store. Redis's own p99 was ` +
        `${figure(p99(seen))} ms, and its CPU peaked at ${percent(cpu)} over ${PEAK_WINDOW_MS} ms.`;
      return hasIncident(seen) ? decideParts([true, cpu >= INCIDENT_CPU_SHARE], evidence) : noIncident(seen);
    },
  }),
  claim({
    id: "b-incident-evicts-active",
    article: "B",
    section: "introduction; 3.1",
    statement:
      "In that incident the expired keys hold memory, so eviction removes keys that are in active use.",
    reading:
      "The article names no policy, but advises volatile-lru for sessions. Over 1% of the keys in constant use have to go.",
    scenarios: [oneDeadlineFull],
    judge(seen) {
      if (!hasIncident(seen)) return noIncident(seen);
      const drainedMs = seen.value("ms until then");
      const drain =
        typeof drainedMs === "number" ? `within ${figure(drainedMs)} ms` : "not while it was watched";
      return decide(
        activeShare(seen) > INCIDENT_ACTIVE_SHARE,
        `With memory full under volatile-lru and 3,000 logins a second, ${figure(seen.number("keys evicted"))} keys were evicted, ` +
          `among them ${activeLost(seen)} in active use; nine in ten expired sessions were freed ${drain}.`,
      );
    },
  }),
  claim({
    id: "b-jitter-cures",
    article: "B",
    section: "3.1",
    statement:
      "A random offset of 30% either way on the TTL spreads the deadlines and prevents the incident.",
    reading:
      `The incident has to happen without jitter. With it, the same application's p99 has to stay under ${CALM_P99_MS} ms, ` +
      "and 99% of the keys in constant use have to stay.",
    scenarios: [wideJitterFull, oneDeadlineFull],
    judge(jittered, plain) {
      if (!hasIncident(plain)) return noIncident(plain);
      return decideParts(
        [applicationP99(jittered) < CALM_P99_MS, activeShare(jittered) <= INCIDENT_ACTIVE_SHARE],
        `The application's p99 was ${figure(applicationP99(jittered))} ms with jitter and ${figure(applicationP99(plain))} ms without; ` +
          `${percent(missed(jittered))} against ${percent(missed(plain))} of its reads missed, and ${activeLost(jittered)} active keys were evicted.`,
      );
    },
  }),
  claim({
    id: "c-jitter-avoids-fast-mode",
    article: "C",
    section: "5",
    statement: "Adding 0 to 300 s at random to a TTL of 3,600 s avoids the fast cycle's CPU spike.",
    reading:
      "The spike is avoided if the cycle's peak share of time is under half of what it is without jitter.",
    scenarios: [smallJitter, oneDeadline, tinyJitter],
    judge(jittered, plain, tiny) {
      const timeouts = (seen: Seen<typeof oneDeadline>): string =>
        figure(seen.number("cycles that ran out of time"));
      return decide(
        isFlattened(jittered, plain),
        `The cycle's peak share of time was ${percent(cycleShare(jittered))} with jitter and ${percent(cycleShare(plain))} without; ` +
          `${timeouts(jittered)} against ${timeouts(plain)} cycles ran out of time, which starts a fast one; ${SMALL_JITTER.scaling}. ` +
          `With only 3 s of jitter on all 200,000 the peak was ${percent(cycleShare(tiny))}.`,
      );
    },
  }),
];
