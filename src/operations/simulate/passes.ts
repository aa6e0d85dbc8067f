import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import pLimit from "p-limit";
import { Piscina } from "piscina";
import { UsageError } from "../../core/exit.ts";
import { workerFile } from "../../core/worker-file.ts";
import { IdealRows } from "./replay/ideal-rows.ts";
import type { Lookups, Outcome, Pass } from "./replay/pass.ts";
import { partCount, partsOf, type Spool } from "./spool.ts";
import type { Batch } from "./trace/batch.ts";
import type { Task } from "./worker.ts";

/** Runs passes over one spooled trace, one on each core. */
export class Passes {
  private readonly played = new Int32Array(new SharedArrayBuffer(4));
  private readonly pool = new Piscina<Task, Outcome>({
    ...workerFile("worker", import.meta.url),
    minThreads: 0,
    maxThreads: availableParallelism(),
    idleTimeout: Number.POSITIVE_INFINITY,
  });
  private readonly oneAtATime = pLimit(1);
  private count = 0;

  constructor(private readonly spool: Spool) {}

  /** In parts. The total grows while the trace is being read, and with each new pass. */
  get progress(): { readonly done: number; readonly total: number } {
    return { done: Atomics.load(this.played, 0), total: this.count * partCount(this.spool) };
  }

  run(pass: Pass): Promise<Outcome> {
    this.count++;
    return this.pool.run({ ...pass, spool: this.spool, played: this.played }).catch((error) => {
      if (error?.code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      throw new UsageError("the keys do not fit into this machine's memory. Give a smaller --sample.");
    });
  }

  /** On a cache that evicts by exact LRU, and frees expired keys at once. The spool has to be complete. */
  runIdeally(pass: Pass): Promise<Lookups> {
    if (!pass.script.isRows) return this.run({ ...pass, isIdeal: true });
    // For rows it is so quick that this thread does it, which has nothing left to read.
    return this.oneAtATime(async () => {
      const cache = new IdealRows(pass);
      for (const batch of partsOf(this.spool)) {
        cache.play(batch as Batch);
        await setImmediate();
      }
      return { hits: cache.hits, misses: cache.misses };
    });
  }

  close(): Promise<void> {
    this.oneAtATime.clearQueue();
    return this.pool.destroy();
  }
}
