import { parentPort, workerData } from "node:worker_threads";
import { replayOnEngine } from "./engine-replay.ts";
import { exactLruHitRatio } from "./exact-lru.ts";
import { batchesOf, type Spool } from "./spool.ts";
import type { Batch } from "./trace/batch.ts";

export interface WorkerData {
  readonly spool: Spool;
  /** One counter of the batches that all workers have played. */
  readonly played: Int32Array;
}

const TASKS = { replayOnEngine, exactLruHitRatio };

export type Tasks = typeof TASKS;

const { spool, played }: WorkerData = workerData;

function* countedBatches(): Generator<Batch> {
  for (const batch of batchesOf(spool)) {
    yield batch;
    Atomics.add(played, 0, 1);
  }
}

parentPort?.on("message", ({ task, args }: { task: keyof Tasks; args: unknown[] }) => {
  parentPort?.postMessage(Reflect.apply(TASKS[task], undefined, [countedBatches(), ...args]));
});
