import { messageOf, TargetDown, UsageError } from "../../core/exit.ts";
import { infoFields } from "../../core/info.ts";
import { isErrorReply } from "../../core/observation.ts";
import {
  type Connection,
  ConnectionLost,
  Lacking,
  type Server,
  type Target,
  Unsupported,
} from "../../core/target.ts";
import { withConnection } from "../../servers/connection.ts";
import { Application } from "./replay/application.ts";
import { replayOnEngine } from "./replay/engine-replay.ts";
import { type Lookups, type Stage, sampledLimit } from "./replay/pass.ts";
import { ServerReplay } from "./replay/server-replay.ts";
import type { Step } from "./script.ts";
import { ROOMY_LIMIT, redisSettings, type Setting } from "./setting.ts";
import { partsOf, type Spool } from "./spool.ts";
import { stepsOfRows } from "./steps-of-rows.ts";
import { Batch } from "./trace/batch.ts";
import { loadIntoServer, loadingTimeMs } from "./warm/load-server.ts";

export interface Counts {
  readonly hitRatio: number;
  readonly evictedKeys: number;
  readonly expiredKeys: number;
}

/** One setting on the start of the trace, on a real server and on the engine. */
export interface Check {
  readonly requests: number;
  readonly server: Counts;
  readonly engine: Counts;
  readonly worstLagMs: number;
  /** The server's `used_memory` without keys, after the replay. */
  readonly baselineBytes: number;
}

export interface Verification {
  readonly target: string;
  readonly seconds: number;
  /** In the order of the settings. */
  readonly checks: readonly Check[];
}

/** A server that waits for the trace to begin. */
interface Prepared {
  readonly setting: Setting;
  readonly server: Server;
  readonly loadedAtMs: number;
}

interface Replayed extends Omit<Check, "requests" | "engine">, Omit<Prepared, "server"> {
  readonly startMs: number;
  readonly sentMs: readonly Float64Array[];
}

/** What one thread can send on time, shared among the replays that run side by side. */
const REQUESTS_A_SECOND = 24_000;
const MAX_SERVERS = 12;

const ratioOf = ({ hits, misses }: Lookups): number => hits / (hits + misses);

function* stretchOf(spool: Spool, seconds: number): Generator<readonly Step[]> {
  for (const part of partsOf(spool)) {
    const steps = part instanceof Batch ? stepsOfRows(part) : part;
    const end = steps.findIndex(({ timeMs }) => timeMs > seconds * 1000);
    yield end < 0 ? steps : steps.slice(0, end);
    if (end >= 0) return;
  }
}

/** Replays the first `seconds` of a completely spooled trace for each setting, each on a server of its own. */
export async function verify(
  target: Target,
  spool: Spool,
  seconds: number,
  settings: readonly Setting[],
  stage: Stage,
): Promise<Verification> {
  const stretch = (): Iterable<readonly Step[]> => stretchOf(spool, seconds);
  let [requests, lastMs, hasReads] = [0, 0, false];
  const bySecond = new Uint32Array(seconds + 1);
  for (const steps of stretch()) {
    requests += steps.length;
    for (const { timeMs } of steps) (bySecond[Math.floor(timeMs / 1000)] as number)++;
    lastMs = steps.at(-1)?.timeMs ?? lastMs;
    hasReads ||= steps.some(({ role }) => role === "hit" || role === "miss");
  }
  if (!hasReads) throw new UsageError(`the trace's first ${seconds} s hold no read. Raise --verify-seconds.`);
  const affordable = Math.floor(REQUESTS_A_SECOND / Math.max(...bySecond));
  const atOnce = target.isParallel ? Math.max(1, Math.min(affordable, MAX_SERVERS)) : 1;

  const replays: Replayed[] = [];
  try {
    for (let first = 0; first < settings.length; first += atOnce)
      replays.push(...(await replayTogether(target, settings.slice(first, first + atOnce), stretch, stage)));
  } catch (error) {
    if (!(error instanceof Unsupported || error instanceof Lacking || error instanceof ConnectionLost))
      throw error;
    throw new TargetDown(`cannot verify on ${target.identity.name}: ${messageOf(error)}`);
  }

  // Only now, since the engine's runs would hold up the replays that are under way.
  const checks = replays.map(({ setting, sentMs, startMs, loadedAtMs, ...measured }): Check => {
    const { baselineBytes } = measured;
    const { evictedKeys, expiredKeys, ...lookups } = replayOnEngine(retimed(stretch(), sentMs), {
      ...stage,
      setting,
      conditions: { ...stage.conditions, startMs, baselineBytes, backlogBytes: 0 },
      beside: {
        limitBytes: sampledLimit({ ...stage, setting }),
        loadedBeforeMs: Math.max(startMs - loadedAtMs, 0),
      },
    });
    return { requests, engine: { hitRatio: ratioOf(lookups), evictedKeys, expiredKeys }, ...measured };
  });
  return { target: target.identity.name, seconds: lastMs / 1000, checks };
}

/** All are loaded before any replay begins, so that none is held up. */
async function replayTogether(
  target: Target,
  settings: readonly Setting[],
  stretch: () => Iterable<readonly Step[]>,
  stage: Stage,
): Promise<Replayed[]> {
  const { conditions, script } = stage;
  const servers: Server[] = [];
  try {
    for (const setting of settings)
      servers.push(
        await target.start(
          { ...redisSettings(setting), maxmemory: setting.maxmemory && ROOMY_LIMIT },
          conditions.seed,
        ),
      );
    // The sweep starts on a whole second too. In a burst, where the LRU clock steps is worth points.
    const neededMs = script.warm ? servers.length * loadingTimeMs(script.warm) : 0;
    const startMs = Math.ceil((Date.now() + neededMs) / 1000) * 1000;
    const prepared: Prepared[] = [];
    for (const [index, server] of servers.entries()) {
      const setting = settings[index] as Setting;
      prepared.push({ setting, server, loadedAtMs: Date.now() });
      const { warm } = script;
      if (warm)
        await withConnection(server.connect(), (connection) =>
          loadIntoServer(connection, warm, conditions.profile, setting.policy, startMs),
        );
    }
    return await Promise.all(prepared.map((each) => replayOnServer(each, stretch(), stage, startMs)));
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}

async function replayOnServer(
  { server, ...prepared }: Prepared,
  parts: Iterable<readonly Step[]>,
  stage: Stage,
  startMs: number,
): Promise<Replayed> {
  const { setting } = prepared;
  const connection = await server.connect();
  const counters = ["keyspace_hits", "keyspace_misses", "evicted_keys", "expired_keys"];
  const before = await infoNumbers(connection, "stats", counters);
  const originMs = server.clock() + startMs - Date.now();
  await server.wait(Math.max(originMs - server.clock(), 0));
  const limited = await connection.call(["CONFIG", "SET", "maxmemory", sampledLimit({ ...stage, setting })]);
  if (isErrorReply(limited)) throw new Unsupported(`it refuses to set maxmemory: ${limited.error}`);

  const application = new Application(stage.script.habits, setting.jitter, stage.conditions.seed);
  const replay = new ServerReplay(server, connection, application, originMs);
  const sentMs: Float64Array[] = [];
  for (const steps of parts) sentMs.push(await replay.play(steps));
  const after = await infoNumbers(connection, "stats", counters);
  const [hits = 0, misses = 0, evictedKeys = 0, expiredKeys = 0] = after.map(
    (count, index) => count - (before[index] ?? 0),
  );
  const hitRatio = ratioOf({ hits: hits - replay.probes.hits, misses: misses - replay.probes.misses });

  // By now the server has every command's latency histogram, which belongs to the baseline.
  await connection.call(["FLUSHALL", "SYNC"]);
  const [baselineBytes = 0] = await infoNumbers(connection, "memory", ["used_memory"]);
  return {
    ...prepared,
    server: { hitRatio, evictedKeys, expiredKeys },
    worstLagMs: replay.worstLagMs,
    baselineBytes,
    startMs,
    sentMs,
  };
}

async function infoNumbers(
  connection: Connection,
  section: string,
  names: readonly string[],
): Promise<number[]> {
  const fields = infoFields(await connection.call(["INFO", section]));
  return names.map((name) => {
    if (!fields.has(name)) throw new Unsupported(`its INFO has no ${name}`);
    return Number(fields.get(name));
  });
}

/** LRU ages and TTLs depend on timing, so the engine gets each request when the server did. */
function* retimed(parts: Iterable<readonly Step[]>, sentMs: readonly Float64Array[]): Generator<Step[]> {
  let index = 0;
  for (const steps of parts) {
    const times = sentMs[index++];
    yield steps.map((step, at) => ({ ...step, timeMs: times?.[at] ?? step.timeMs }));
  }
}
