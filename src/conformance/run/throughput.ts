import { quantile, sum } from "simple-statistics";
import { Bench } from "tinybench";
import { meetsWholly } from "../../core/capabilities.ts";
import { infoFields } from "../../core/info.ts";
import { isErrorReply } from "../../core/observation.ts";
import { type Connection, type Server, type Target, Unsupported } from "../../core/target.ts";
import type { Workload } from "../../core/workload.ts";
import type { Throughput } from "../record/format.ts";
import { RecordingSession } from "./session.ts";
import { TrialLog } from "./trial-log.ts";

export type Speed = Omit<Throughput, "pair">;

const PIPELINES = [1, 32];
/** Many short turns, so that a slow moment of the machine hits both sides. */
const TURNS = 40;
const TURN_MS = 12;
/** Long enough for a server in JavaScript to have compiled its hot code. */
const WARM_UP_MS = 400;

interface Contestant {
  readonly target: number;
  readonly connection: Connection;
  readonly showsCpu: boolean;
  sent: number;
}

interface Turn {
  readonly roundTripsMs: readonly number[];
  readonly cpuUs: number;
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
    if (refusal) throw new Error(refusal.error);
  };
  const bench = new Bench({ time, iterations: 1, warmup: false, throws: true, retainSamples: true });
  const [sentBefore, cpuUsBefore] = [contestant.sent, await cpuUsSoFar(contestant)];
  const [task] = await bench.add(workload.name, roundTrip, { async: true }).run();
  return {
    roundTripsMs: (task?.result.state === "completed" && task.result.latency.samples) || [],
    cpuUs: ((await cpuUsSoFar(contestant)) - cpuUsBefore) / (contestant.sent - sentBefore),
  };
}

async function race(
  workload: Workload,
  pipeline: number,
  contestants: readonly Contestant[],
): Promise<Speed[]> {
  for (const contestant of contestants) await takeTurn(contestant, workload, pipeline, WARM_UP_MS);
  const turns = new Map(contestants.map((contestant): [Contestant, Turn[]] => [contestant, []]));
  for (let round = 0; round < TURNS; round++) {
    for (const contestant of round % 2 === 0 ? contestants : contestants.toReversed())
      turns.get(contestant)?.push(await takeTurn(contestant, workload, pipeline, TURN_MS));
  }
  return Array.from(turns, ([{ target }, own]) => {
    const samples = own.flatMap(({ roundTripsMs }) => roundTripsMs);
    const cpuUs = own.map((turn) => Number(turn.cpuUs.toPrecision(4)));
    return {
      target,
      workload: workload.name,
      pipeline,
      // Operations over time spent: tinybench's own figure averages per-sample rates, which overstates.
      opsPerSecond: (1000 * samples.length * pipeline) / sum(samples),
      p50Ms: quantile(samples, 0.5),
      p99Ms: quantile(samples, 0.99),
      // A counter that stands still for a turn is too coarse to tell.
      cpuUs: cpuUs.every((us) => us > 0) ? cpuUs : undefined,
    };
  });
}

/** Measures a workload on the targets in turns. Those that cannot run it are left out. */
export async function measureWorkload(
  workload: Workload,
  targets: ReadonlyMap<number, Target>,
): Promise<Speed[]> {
  const servers: Server[] = [];
  const contestants: Contestant[] = [];
  try {
    for (const [position, target] of targets) {
      if (workload.needs.some((need) => !meetsWholly(target.lacks, need))) continue;
      const server = await target.start();
      servers.push(server);
      const connection = await server.connect();
      try {
        await workload.prepare(
          new RecordingSession(server, connection, new TrialLog(target, [], Math.random, false)),
        );
        contestants.push({ target: position, connection, showsCpu: !target.lacks.includes("info"), sent: 0 });
      } catch (error) {
        if (!(error instanceof Unsupported)) throw error;
      }
    }
    const speeds: Speed[] = [];
    for (const pipeline of PIPELINES) speeds.push(...(await race(workload, pipeline, contestants)));
    return speeds;
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}
