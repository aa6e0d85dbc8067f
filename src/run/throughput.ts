import { quantile, sum } from "simple-statistics";
import { Bench } from "tinybench";
import { isErrorReply } from "../core/observation.ts";
import { type Connection, type Server, type Target, Unsupported } from "../core/target.ts";
import type { Workload } from "../core/workload.ts";
import type { Throughput } from "../record/format.ts";
import { RecordingSession } from "./session.ts";
import { TrialLog } from "./trial-log.ts";

export type Speed = Omit<Throughput, "pair">;

const PIPELINES = [1, 32];
/** Short turns, so that a slow moment of the machine hits both sides. The first round warms up. */
const ROUNDS = 5;
const TURN_MS = 60;
const WARM_UP_MS = 200;

interface Contestant {
  readonly target: number;
  readonly connection: Connection;
  sent: number;
}

async function race(
  workload: Workload,
  pipeline: number,
  contestants: readonly Contestant[],
): Promise<Speed[]> {
  const roundTripsMs = contestants.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    const bench = new Bench({
      time: round === 0 ? WARM_UP_MS : TURN_MS,
      iterations: 1,
      warmup: false,
      throws: true,
      retainSamples: true,
    });
    for (const contestant of contestants) {
      const roundTrip = async (): Promise<void> => {
        const commands = Array.from({ length: pipeline }, () => workload.command(contestant.sent++));
        const refusal = (await contestant.connection.pipeline(commands)).find(isErrorReply);
        if (refusal) throw new Error(refusal.error);
      };
      bench.add(String(contestant.target), roundTrip, { async: true });
    }
    for (const [index, { result }] of (await bench.run()).entries()) {
      if (round > 0 && result.state === "completed")
        roundTripsMs[index]?.push(...(result.latency.samples ?? []));
    }
  }
  return contestants.map(({ target }, index) => {
    const samples = roundTripsMs[index] ?? [];
    // Operations over time spent: tinybench's own figure averages per-sample rates, which overstates.
    const opsPerSecond = (1000 * samples.length * pipeline) / sum(samples);
    return {
      target,
      workload: workload.name,
      pipeline,
      opsPerSecond,
      p50Ms: quantile(samples, 0.5),
      p99Ms: quantile(samples, 0.99),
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
      if (workload.needs.some((need) => target.lacks.includes(need))) continue;
      const server = await (target.standalone ?? target).start();
      servers.push(server);
      const connection = await server.connect();
      try {
        await workload.prepare(
          new RecordingSession(server, connection, new TrialLog(target.lacks, Math.random, false)),
        );
        contestants.push({ target: position, connection, sent: 0 });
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
