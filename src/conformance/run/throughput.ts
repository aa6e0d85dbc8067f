import { median, quantile, sum } from "simple-statistics";
import { Bench } from "tinybench";
import type { Round, Workload } from "../../core/benchmark.ts";
import { meetsWholly } from "../../core/capabilities.ts";
import { groupsOf } from "../../core/group-by.ts";
import { infoFields } from "../../core/info.ts";
import { isErrorReply } from "../../core/observation.ts";
import { type Connection, type Target, Unsupported } from "../../core/target.ts";
import type { Throughput } from "../record/format.ts";
import { RecordingSession } from "./session.ts";
import { TrialLog } from "./trial-log.ts";

const PIPELINES = [32, 1];
/** Short turns, so that a slow moment of the machine hits all sides. */
const TURNS = 6;
const TURN_MS = 8;
const WARM_UP = { sliceMs: 25, mostSlices: 40, gain: 1.1, steadySlices: 3, steadySlicesAtFirst: 10 };

interface Contestant {
  readonly connection: Connection;
  readonly showsCpu: boolean;
  sent: number;
}

interface Turn {
  readonly roundTripsMs: readonly number[];
  readonly cpuUs: number;
}

/** What one process did with a workload at one depth. */
export interface Heat {
  readonly workload: Workload;
  readonly pipeline: number;
  readonly turns: readonly Turn[];
}

/** NaN for a server that does not say. */
async function cpuUsSoFar({ connection, showsCpu }: Contestant): Promise<number> {
  const fields = infoFields(showsCpu ? await connection.call(["INFO", "cpu"]) : null);
  return 1e6 * (Number(fields.get("used_cpu_user")) + Number(fields.get("used_cpu_sys")));
}

async function takeTurn(
  contestant: Contestant,
  workload: Workload,
  pipeline: number,
  time: number,
): Promise<Turn> {
  const roundTrip = async (): Promise<void> => {
    const commands = Array.from({ length: pipeline }, () => workload.command(contestant.sent++));
    const refusal = (await contestant.connection.pipeline(commands)).find(isErrorReply);
    if (refusal) throw new Error(`${workload.name} gave (error) ${refusal.error}`);
  };
  const bench = new Bench({ time, iterations: 1, warmup: false, throws: true, retainSamples: true });
  const [sentBefore, cpuUsBefore] = [contestant.sent, await cpuUsSoFar(contestant)];
  const [task] = await bench.add(workload.name, roundTrip, { async: true }).run();
  return {
    roundTripsMs: (task?.result.state === "completed" && task.result.latency.samples) || [],
    cpuUs: ((await cpuUsSoFar(contestant)) - cpuUsBefore) / (contestant.sent - sentBefore),
  };
}

/** Goes on while the server still gets faster, as one does that compiles its code while it runs. */
async function warmUp(contestant: Contestant, workload: Workload, pipeline: number): Promise<void> {
  // A new process can stay evenly slow for a while before its first code is compiled.
  const wanted = contestant.sent === 0 ? WARM_UP.steadySlicesAtFirst : WARM_UP.steadySlices;
  let [least, steady] = [Number.POSITIVE_INFINITY, 0];
  for (let slice = 0; slice < WARM_UP.mostSlices && steady < wanted; slice++) {
    const { roundTripsMs, cpuUs } = await takeTurn(contestant, workload, pipeline, WARM_UP.sliceMs);
    // A compiler in another thread shows only in the CPU time.
    const cost = cpuUs > 0 ? cpuUs : (1000 * median([...roundTripsMs])) / pipeline;
    [least, steady] = cost * WARM_UP.gain < least ? [cost, 0] : [least, steady + 1];
  }
}

/** One fresh process plays the workloads in their order, up to the first that it has no means for. */
export async function* playWorkloads(
  workloads: readonly Workload[],
  target: Target,
  { inTurn }: Round,
): AsyncGenerator<Heat> {
  const server = await target.start();
  try {
    const connection = await server.connect();
    const session = new RecordingSession(server, connection, new TrialLog(target, [], Math.random, false));
    const contestant = { connection, showsCpu: !target.lacks.includes("info"), sent: 0 };
    for (const workload of workloads) {
      if (workload.needs.some((need) => !meetsWholly(target.lacks, need))) return;
      await workload.prepare(session);
      for (const pipeline of PIPELINES) {
        await inTurn(() => warmUp(contestant, workload, pipeline));
        const turns: Turn[] = [];
        while (turns.length < TURNS)
          turns.push(await inTurn(() => takeTurn(contestant, workload, pipeline, TURN_MS)));
        yield { workload, pipeline, turns };
      }
    }
  } catch (error) {
    if (!(error instanceof Unsupported)) throw error;
  } finally {
    await server.stop();
  }
}

const roundTripsOf = (turns: readonly Turn[]): number[] => turns.flatMap(({ roundTripsMs }) => roundTripsMs);
/** Operations over time spent: tinybench's own figure averages per-sample rates, which overstates. */
const rateOf = (roundTripsMs: number[], pipeline: number): number =>
  (1000 * roundTripsMs.length * pipeline) / sum(roundTripsMs);

/** One target's heats, in the order of their rounds, as they are recorded. */
export function speedsOf(heats: readonly Heat[]): Omit<Throughput, "pair" | "target">[] {
  return groupsOf(heats, ({ workload }) => workload)
    .flatMap((ofWorkload) => groupsOf(ofWorkload, ({ pipeline }) => pipeline).toReversed())
    .map((rounds) => {
      const [{ workload, pipeline }] = rounds;
      const turns = rounds.flatMap((heat) => heat.turns);
      const samples = roundTripsOf(turns);
      const cpuUsOf = (heat: Heat): number => median(heat.turns.map(({ cpuUs }) => cpuUs));
      // A counter that often stands still for a turn is too coarse to tell.
      const showsCpu = turns.filter(({ cpuUs }) => cpuUs > 0).length >= 0.99 * turns.length;
      return {
        workload: workload.name,
        about: workload.about,
        pipeline,
        opsPerSecond: rateOf(samples, pipeline),
        p50Ms: quantile(samples, 0.5),
        p99Ms: quantile(samples, 0.99),
        rates: rounds.map((heat) => Math.round(rateOf(roundTripsOf(heat.turns), pipeline))),
        cpuUs: showsCpu ? rounds.map((heat) => Number(cpuUsOf(heat).toPrecision(4))) : undefined,
      };
    });
}
