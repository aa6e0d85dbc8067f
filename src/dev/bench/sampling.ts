import { Readable } from "node:stream";
import { Command } from "@commander-js/extra-typings";
import { median } from "simple-statistics";
import { markdownTable } from "../../conformance/report/markdown.ts";
import { percent } from "../../core/index.ts";
import { simulate } from "../../operations/simulate/simulate.ts";
import type { Prediction } from "../../operations/simulate/sweep.ts";
import { points } from "../../operations/simulate/words.ts";
import { type ZipfWorkload, zipfTrace } from "./zipf-trace.ts";

const COMMON = { requests: 200_000, seconds: 200, readShare: 0.9, medianValueBytes: 300, seed: 7 };
/** In the last, nearly every key fits, so a little room is worth many hits. */
const WORKLOADS: readonly (ZipfWorkload & { readonly megabytes: number })[] = [
  { ...COMMON, keys: 40_000, exponent: 0.6, ttlSeconds: [0], megabytes: 8 },
  { ...COMMON, keys: 100_000, exponent: 0.9, ttlSeconds: [10, 60, 0], megabytes: 4 },
  { ...COMMON, keys: 100_000, exponent: 1.2, ttlSeconds: [0], megabytes: 3 },
  { ...COMMON, keys: 10_000, exponent: 0.2, ttlSeconds: [0], megabytes: 5 },
];
const SHARE = 1 / 8;
const SEEDS = Array.from({ length: 20 }, (_, index) => index + 1);

async function rowOf(workload: (typeof WORKLOADS)[number]): Promise<string[]> {
  const trace = Buffer.from([...zipfTrace(workload)].join(""));
  const predict = async (sample: number, seed: number): Promise<Prediction> => {
    const plan = { name: "Zipf", open: () => Readable.from([trace]), sample, seed };
    const { predictions } = await simulate({
      ...plan,
      maxmemory: [workload.megabytes * 2 ** 20],
      policy: ["allkeys-lru"],
    });
    return predictions[0] as Prediction;
  };
  const whole = await predict(1, 1);
  const runs: { readonly error: number; readonly stated: number }[] = [];
  for (const seed of SEEDS) {
    const { hitRatio, samplingError } = await predict(SHARE, seed);
    runs.push({ error: Math.abs(hitRatio - whole.hitRatio), stated: samplingError });
  }
  return [
    `${workload.keys.toLocaleString("en-US")} keys, exponent ${workload.exponent}, ${workload.megabytes}mb`,
    percent(whole.hitRatio),
    points(Math.max(...runs.map(({ error }) => error))),
    points(median(runs.map(({ stated }) => stated))),
    `${runs.filter(({ error, stated }) => error <= stated).length} of ${runs.length}`,
  ];
}

export const samplingCommand = new Command("sampling")
  .description(
    "set samples of the keys, and the error that simulate states for them, beside a run with all keys",
  )
  .action(async () => {
    const rows: string[][] = [];
    for (const workload of WORKLOADS) rows.push(await rowOf(workload));
    console.log(
      markdownTable(["workload", "hit ratio", "worst error", "median stated error", "within it"], rows),
    );
  });
