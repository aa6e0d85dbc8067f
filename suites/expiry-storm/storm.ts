import {
  type Chart,
  type Command,
  figure,
  type Info,
  type Rule,
  repeat,
  type Scenario,
  type Session,
  scenario,
  weakly,
  within,
} from "../../src/core/index.ts";
import { LIVE_KEYS } from "../rules/expiry.ts";
import { rule } from "../rules/index.ts";
import { USUAL_CYCLE } from "../support/assumptions.ts";
import { noteFigures } from "../support/figures.ts";
import { cpuMs } from "../support/server-cpu.ts";
import { loadBeforeDeadline } from "../support/timed-load.ts";
import {
  cycleMs,
  latencyCurve,
  latencyMs,
  peakRate,
  REQUEST_EVERY_MS,
  rounded,
  sendOnSchedule,
  type Traffic,
} from "../support/traffic.ts";
import { Application } from "./application.ts";

export const ACTIVE_KEYS = 200;
export const PEAK_WINDOW_MS = 300;
const CALM_MS = 250;
/** Sessions must be older than active keys by a whole step of the LRU clock, as they are after 8 hours. */
const LRU_AGE_MS = 1200;
const SLACK_MS = 250;
const SET_UP_MS = 20;
const MINIMUM_WATCH_MS = 800;
/** Long enough for a queue at the store to grow past the article's 2 s. */
export const INCIDENT_MS = 3000;
const PATIENCE_MS = 4000;
/** The cycle tolerates some expired keys for long, so the storm is over once this share has gone. */
const DRAINED_SHARE = 0.9;
const VALUE = "s".repeat(32);
const EIGHT_HOURS = 8 * 3600;

export interface Storm {
  readonly name: string;
  readonly label: string;
  readonly sessions: number;
  readonly loginsPerRequest: number;
  /** The deadlines lie evenly at random over this long. */
  readonly spreadMs: number;
  /** How that stands for the article's jitter. */
  readonly scaling: string;
  /** Article B's incident: memory is full when the watch begins, and an application depends on the sessions. */
  readonly isIncident: boolean;
}

type Observed =
  | `${"p50" | "p99" | "worst"} latency, ms`
  | "p99 latency before, ms"
  | "latency over time"
  | "peak share of a core"
  | "peak share of time in the cycle"
  | "peak keys removed a second"
  | "nine in ten sessions were removed"
  | "ms until then"
  | "sessions expired early"
  | "cycles that ran out of time"
  | "ms spent in the cycle"
  | "a cycle ran out of time"
  | "keys evicted"
  | "more keys expired than were evicted"
  | "share of active keys evicted"
  | `application's p99 latency${" before" | ""}, ms`
  | "application's latency over time"
  | "share of session reads that missed";

const activeKey = (index: number): string => `active:${index % ACTIVE_KEYS}`;
const forEightHours = (key: string): Command => ["SET", key, VALUE, "EX", EIGHT_HOURS];
const removed = (info: Info): number => info.number("expired_keys") + info.number("evicted_keys");
const isDrained = ({ sessions }: Storm, start: Info, info: Info): boolean =>
  removed(info) - removed(start) >= DRAINED_SHARE * sessions;
const outlastsWatch = ({ spreadMs }: Storm): boolean => spreadMs > INCIDENT_MS;
/** Where few sessions expire during the watch, it is eviction that decides how many go. */
const deciding = (storm: Storm): Rule => (outlastsWatch(storm) ? rule.numberOfVictims : rule.stormDrains);

const rulesOf = (storm: Storm): Rule[] => [
  ...new Set([rule.stormDrains, deciding(storm)]),
  ...(storm.spreadMs === 0 ? [rule.cycleBudget] : []),
  ...(storm.isIncident ? [rule.lruPrecision] : []),
];

/** A read of a key in constant use, and once sessions are expiring, new users logging in. */
function request({ loginsPerRequest }: Storm, index: number, dueMs: number): Command[] {
  const logins = repeat(dueMs > 0 ? loginsPerRequest : 0, (login) =>
    forEightHours(`login:${index}:${login}`),
  );
  return [["GET", activeKey(index)], ...logins];
}

/**
 * A spread of hours is watched from its middle. A session whose deadline lies before that is missing, unless its
 * user has come back since, as each does at random with the application's traffic.
 */
function sessionAt(redis: Session, storm: Storm, index: number, originMs: number): Command {
  const key = `session:${index}`;
  const afterMs = Math.floor((redis.random() - (outlastsWatch(storm) ? 0.5 : 0)) * storm.spreadMs);
  if (afterMs >= 0) return ["SET", key, VALUE, "PXAT", originMs + afterMs];
  const isMissing = redis.random() < Math.exp(afterMs / (storm.sessions * REQUEST_EVERY_MS));
  return isMissing ? ["DEL", key] : forEightHours(key);
}

/** Returns the earliest deadline. */
async function prepare(redis: Session, storm: Storm): Promise<number> {
  const quietMs = CALM_MS + SET_UP_MS + (storm.isIncident ? LRU_AGE_MS : 0);
  const deadlineMs = await loadBeforeDeadline(redis, {
    keys: storm.sessions,
    safetyFactor: 1.3,
    leadMs: quietMs + SLACK_MS,
    write: (index, originMs) => sessionAt(redis, storm, index, originMs),
  });
  await redis.ensureBefore(deadlineMs - quietMs, "loading the sessions");

  // Only now, or the active keys would sit idle as long as the sessions and be evicted like them.
  await redis.waitUntil(deadlineMs - CALM_MS - SET_UP_MS);
  await redis.sendAll(repeat(ACTIVE_KEYS, (index) => forEightHours(activeKey(index))));
  if (storm.isIncident)
    await redis.configure({ maxmemory: (await redis.info("memory")).number("used_memory") });
  await redis.ensureBefore(deadlineMs - CALM_MS / 2, "setting up the active keys");
  return deadlineMs;
}

function recordApplication(redis: Session<Observed>, storm: Storm, application: Application): void {
  const calm = application.requests.filter(({ dueMs }) => dueMs < 0);
  const during = application.requests.filter(({ dueMs }) => dueMs >= 0 && dueMs < INCIDENT_MS);
  noteFigures(redis, {
    "application's p99 latency before, ms": latencyMs(calm, 0.99),
    "application's p99 latency, ms": latencyMs(during, 0.99),
    "application's latency over time": latencyCurve([...calm, ...during], 50),
  });
  const missed = during.filter(({ wasMiss }) => wasMiss).length / during.length;
  redis.record(weakly(deciding(storm)), "share of session reads that missed", missed, within(0.03));
}

function noteCost(redis: Session<Observed>, { requests, samples }: Traffic): void {
  const calm = requests.filter(({ dueMs }) => dueMs < 0);
  const during = requests.slice(calm.length);
  noteFigures(redis, {
    "p99 latency before, ms": latencyMs(calm, 0.99),
    "p50 latency, ms": latencyMs(during, 0.5),
    "p99 latency, ms": latencyMs(during, 0.99),
    "worst latency, ms": latencyMs(during, 1),
    "latency over time": latencyCurve(requests, 50).slice(0, 100),
    "peak share of a core": rounded(peakRate(samples, PEAK_WINDOW_MS, cpuMs)),
    "peak share of time in the cycle": rounded(peakRate(samples, PEAK_WINDOW_MS, cycleMs)),
    "peak keys removed a second": Math.round(1000 * peakRate(samples, PEAK_WINDOW_MS, removed)),
  });
}

async function recordOutcome(
  redis: Session<Observed>,
  storm: Storm,
  start: Info,
  { samples }: Traffic,
): Promise<void> {
  const drained = samples.find(({ info }) => isDrained(storm, start, info));
  redis.record(weakly(deciding(storm)), "nine in ten sessions were removed", drained !== undefined);
  redis.note("ms until then", drained ? Math.round(drained.atMs) : null);
  const early = samples.findLast(({ atMs }) => atMs < 0)?.info ?? start;
  const growth = (field: string, from: Info, to: Info): number => to.number(field) - from.number(field);
  redis.record(
    weakly(rule.stormDrains, LIVE_KEYS),
    "sessions expired early",
    growth("expired_keys", start, early),
  );

  const stats = await redis.info("stats");
  const timeouts = growth("expired_time_cap_reached_count", start, stats);
  redis.note("cycles that ran out of time", timeouts);
  redis.note("ms spent in the cycle", cycleMs(stats) - cycleMs(start));
  // No machine removes this many keys in one cycle, but whether a spread-out load fits depends on its speed.
  if (storm.spreadMs === 0) redis.record(weakly(rule.cycleBudget), "a cycle ran out of time", timeouts > 0);
  // Buffers that grow once the limit is set cost some keys before the storm.
  const evicted = growth("evicted_keys", early, stats);
  redis.note("keys evicted", evicted);
  redis.record(
    weakly(deciding(storm)),
    "more keys expired than were evicted",
    growth("expired_keys", start, stats) > evicted,
  );
  const survivors = await redis.count(
    "EXISTS",
    ...Array.from({ length: ACTIVE_KEYS }, (_, index) => activeKey(index)),
  );
  const under = storm.isIncident
    ? weakly(rule.lruPrecision, "volatile-lru")
    : weakly(rule.stormDrains, LIVE_KEYS);
  redis.record(
    { ...under, control: "sessions expired early" },
    "share of active keys evicted",
    (ACTIVE_KEYS - survivors) / ACTIVE_KEYS,
    within(0.02),
  );
}

export function stormScenario(storm: Storm): Scenario<Observed> {
  const memory = storm.isIncident ? "memory full under volatile-lru" : "no memory limit";
  const chart = (title: string, curve: Observed, log = false): Chart => ({
    title,
    x: { label: "ms after the first deadline" },
    y: { label: "worst latency, ms", log },
    lines: [{ label: storm.label, curve }],
  });
  return scenario<Observed>({
    id: `expiry-storm/${storm.name}`,
    about: `${figure(storm.sessions)} sessions expire under 1,000 requests a second, with ${memory}: ${storm.scaling}.`,
    rules: rulesOf(storm),
    needs: storm.isIncident ? ["info", "config", "weighing", "evicting"] : ["info"],
    ...(storm.isIncident && { settings: { "maxmemory-policy": "volatile-lru" } }),
    assumes: [...USUAL_CYCLE, "maxmemory"],
    maxRoundTripMs: SET_UP_MS / 2,
    pace: "alone",
    charts: [
      chart(`Redis's latency through the storm, with ${memory}`, "latency over time"),
      ...(storm.isIncident
        ? [chart("The application's latency through the storm", "application's latency over time", true)]
        : []),
    ],
    async run(redis) {
      redis.relyOn("sweeping");
      redis.relyOn("tallying");
      const start = await redis.info("stats");
      const application = storm.isIncident ? new Application(forEightHours) : undefined;
      const someSession = (): string => `session:${Math.floor(redis.random() * storm.sessions)}`;
      const watchMs = storm.isIncident ? INCIDENT_MS : Math.max(MINIMUM_WATCH_MS, storm.spreadMs);
      const traffic = await sendOnSchedule(redis, {
        originMs: await prepare(redis, storm),
        fromMs: -CALM_MS,
        sampleEveryMs: 50,
        request: (index, dueMs) => [
          ...(application?.request(someSession(), dueMs) ?? []),
          ...request(storm, index, dueMs),
        ],
        answered: ([session], timing) => application?.answered(session, timing),
        isOver: ({ atMs, info }) =>
          atMs > watchMs + PATIENCE_MS ||
          (atMs > watchMs && (outlastsWatch(storm) || isDrained(storm, start, info))),
      });
      noteCost(redis, traffic);
      if (application) recordApplication(redis, storm, application);
      await recordOutcome(redis, storm, start, traffic);
    },
  });
}
