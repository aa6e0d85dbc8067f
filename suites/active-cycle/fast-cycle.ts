import { quantile } from "simple-statistics";
import { type Bearing, type Scenario, type Session, scenario, weakly, within } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { type CYCLE_COUNT, isCycleCounted } from "../support/cycle-count.ts";
import { cpuMs } from "../support/server-cpu.ts";
import { awaitTick, pauseCycle, resumeCycle, setKeys, TICK_MS } from "./probes.ts";

const HZ = 500;
const BACKLOG = 80_000;
/** Fast cycles stop before the last keys, once the table is nearly empty. */
const LEAST_BACKLOG = BACKLOG / 8;
const WATCH_MS = 30;
/** Well before the next slow cycle. */
const LONGEST_WATCH_MS = 300;
const PINGS_PER_READING = 2;
const READINGS_PER_BURST = 6;
const CYCLES_PER_LENGTH = 4;
const FEWEST_CYCLES = 3;

interface Counters {
  readonly outOfTime: number;
  readonly cycleMs: number;
}

interface Reading extends Counters {
  readonly cpuMs: number;
}

async function counters(redis: Session): Promise<Reading> {
  const info = await redis.info();
  return {
    outOfTime: info.number("expired_time_cap_reached_count"),
    cycleMs: info.number("expire_cycle_cpu_milliseconds"),
    cpuMs: cpuMs(info),
  };
}

/** Cycles took time in which the server did not run. A CPU clock that has not moved is too coarse to tell. */
const wasInterrupted = (from: Reading, to: Reading): boolean =>
  to.cpuMs > from.cpuMs && to.cycleMs - from.cycleMs > to.cpuMs - from.cpuMs + 1;

/** The counters from zero and at each further cycle, without the cycles that the machine interrupted. */
function uninterrupted(readings: readonly Reading[]): Counters[] {
  let total: Counters = { outOfTime: 0, cycleMs: 0 };
  const changes = [total];
  for (const [index, to] of readings.entries()) {
    const from = readings[index - 1];
    if (!from || wasInterrupted(from, to)) continue;
    total = {
      outOfTime: total.outOfTime + to.outOfTime - from.outOfTime,
      cycleMs: total.cycleMs + to.cycleMs - from.cycleMs,
    };
    if (to.outOfTime > from.outOfTime) changes.push(total);
  }
  return changes;
}

const riseOf = (readings: readonly Counters[], counter: keyof Counters): number =>
  (readings.at(-1)?.[counter] ?? 0) - (readings[0]?.[counter] ?? 0);

interface Watch {
  /** The first is from before its requests. */
  readonly readings: readonly Reading[];
  readonly spanMs: number;
  readonly requests: number;
}

/** Sends requests for a moment, so that the event loop stays awake, and reads the counters all the time. */
async function watch(redis: Session, limitMs: number): Promise<Watch> {
  const startMs = await redis.time();
  const readings = [await counters(redis)];
  let rounds = 0;
  for (const stopMs = redis.clock() + WATCH_MS; redis.clock() < stopMs; ) {
    for (let ping = 0; ping < PINGS_PER_READING; ping++) await redis.send("PING");
    readings.push(await counters(redis));
    if (++rounds % READINGS_PER_BURST === 0) await redis.wait(0.25);
  }
  // TIME is rounded down, so the span can be up to 1 ms longer than it reads.
  const spanMs = (await redis.time()) - startMs + 1;
  if (redis.clock() > limitMs) redis.stalled("the machine interrupted too many cycles or requests");
  return { readings, spanMs, requests: rounds * (PINGS_PER_READING + 1) };
}

const wasAwake = ({ readings, spanMs, requests }: Watch): boolean =>
  spanMs <= 2 * WATCH_MS && spanMs - riseOf(readings, "cycleMs") <= requests;

/** The first watch whose requests came closely enough. */
async function awakeWatch(redis: Session, limitMs: number): Promise<Watch> {
  let watched = await watch(redis, limitMs);
  while (!wasAwake(watched)) {
    watched = await watch(redis, limitMs);
    if (Number(await redis.send("DBSIZE")) < LEAST_BACKLOG)
      redis.stalled("the backlog ran low while requests were held up");
  }
  return watched;
}

/** A busy machine interrupts most long cycles, so the watch goes on until a few have run through. */
async function wholeCycles(redis: Session, seen: readonly Reading[], limitMs: number): Promise<Counters[]> {
  const readings = [...seen];
  const wanted = Math.min(riseOf(seen, "outOfTime"), FEWEST_CYCLES);
  while (riseOf(uninterrupted(readings), "outOfTime") < wanted)
    readings.push(...(await watch(redis, limitMs)).readings);
  return uninterrupted(readings);
}

/** Makes one short slow cycle run out of time, then puts the next one a second away. */
async function leaveBacklogToFastCycles(redis: Session): Promise<void> {
  await pauseCycle(redis);
  await setKeys(redis, "due", BACKLOG, 1);
  // On a server that was already running, hz 500 takes effect with the next tick.
  await awaitTick(redis, TICK_MS);
  const startMs = await redis.time();
  await resumeCycle(redis);
  await awaitTick(redis, 1000 / HZ);
  // The tick that is already scheduled would get hz 1's budget of 250 ms, so it passes in a pause.
  await pauseCycle(redis);
  await redis.ensureBefore(startMs + WATCH_MS, "starting the backlog");
  await redis.configure({ hz: 1 });
  await awaitTick(redis, 1000 / HZ);
  await resumeCycle(redis);
  await redis.ensureBefore(startMs + 500, "slowing the ticks");
}

/** The counter has whole milliseconds, so a length is taken over several cycles. A busy machine can only lengthen one. */
function typicalLengthMs(readings: readonly Counters[]): number {
  const lengths = readings.flatMap((from) => {
    const to =
      readings.find(({ outOfTime }) => outOfTime >= from.outOfTime + CYCLES_PER_LENGTH) ??
      (from === readings[0] && readings.at(-1));
    return to ? [(to.cycleMs - from.cycleMs) / (to.outOfTime - from.outOfTime)] : [];
  });
  return quantile(lengths, 0.25);
}

type Observed =
  | "fast cycles ran"
  | typeof CYCLE_COUNT
  | "ms of a fast cycle"
  | `at most one every ${number} ms`
  | "fast cycles a second"
  | "requests a second";

const fastCycle = (name: string, effort: number, spacingMs: number): Scenario<Observed> =>
  scenario<Observed>({
    id: `active-cycle/${name}`,
    about: `After a cycle ran out of time, requests keep the event loop awake between two ticks: how long and how frequent are fast cycles at effort ${effort}?`,
    rules: [rule.fastCycle, ...(effort === 1 ? [] : [rule.cycleEffort]), rule.infoFields],
    needs: ["debug", "config", "info"],
    settings: { hz: HZ, "active-expire-effort": effort },
    pace: "alone",
    // Fast cycles are 2 ms apart, and one is seen only if requests keep the event loop awake in between.
    maxRoundTripMs: 0.4,
    async run(redis) {
      await leaveBacklogToFastCycles(redis);
      const limitMs = redis.clock() + LONGEST_WATCH_MS;
      const { readings, spanMs, requests } = await awakeWatch(redis, limitMs);
      const cycles = riseOf(readings, "outOfTime");
      const changes = await wholeCycles(redis, readings, limitMs);
      const timing: Bearing =
        effort === 1
          ? { rule: rule.fastCycle }
          : { ...weakly(rule.cycleEffort, "fast cycles"), control: "fast cycles ran" };
      redis.record(weakly(rule.fastCycle), "fast cycles ran", cycles > 0);
      // A cycle overruns by up to 16 rounds, which grow with the effort.
      if (cycles === 0 || isCycleCounted(redis, readings.at(-1)?.cycleMs ?? 0))
        redis.record(
          timing,
          "ms of a fast cycle",
          cycles > 0 ? typicalLengthMs(changes) : 0,
          within(0.5 + effort / 10),
        );
      redis.record(
        { ...timing, isWeak: true },
        `at most one every ${spacingMs} ms`,
        cycles <= spanMs / spacingMs + 1,
      );
      redis.note("fast cycles a second", Math.round((1000 * cycles) / spanMs));
      redis.note("requests a second", Math.round((1000 * requests) / spanMs));
    },
  });

export default fastCycle("fast-cycle", 1, 2);
export const fastCycleWithEffort = fastCycle("fast-cycle-with-effort", 9, 6);
