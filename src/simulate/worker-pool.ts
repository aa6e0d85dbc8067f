import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import pLimit from "p-limit";
import { batchCount, type Spool } from "./spool.ts";
import type { Tasks, WorkerData } from "./worker.ts";

type ArgumentsOf<Task extends keyof Tasks> =
  Parameters<Tasks[Task]> extends [unknown, ...infer Rest] ? Rest : never;

function startWorker(workerData: WorkerData): Worker {
  if (!import.meta.url.endsWith(".ts"))
    return new Worker(new URL("worker.js", import.meta.url), { workerData });
  // On Node 20 a worker does not inherit tsx's loader.
  const tsx = JSON.stringify(import.meta.resolve("tsx/esm/api"));
  const entry = JSON.stringify(new URL("worker.ts", import.meta.url));
  return new Worker(`import(${tsx}).then((tsx) => tsx.register() && import(${entry}))`, {
    eval: true,
    execArgv: [],
    workerData,
  });
}

/** Runs passes over one spooled trace, one on each core. */
export class WorkerPool {
  private readonly limit = pLimit(availableParallelism());
  private readonly played = new Int32Array(new SharedArrayBuffer(4));
  private readonly workers: Worker[] = [];
  private readonly idle: Worker[] = [];
  private passes = 0;

  constructor(private readonly spool: Spool) {}

  /** In batches. The total grows while the trace is being read, and with each new pass. */
  get progress(): { readonly done: number; readonly total: number } {
    return { done: Atomics.load(this.played, 0), total: this.passes * batchCount(this.spool) };
  }

  run<Task extends keyof Tasks>(task: Task, ...args: ArgumentsOf<Task>): Promise<ReturnType<Tasks[Task]>> {
    this.passes++;
    return this.limit(async () => {
      const worker = this.idle.pop() ?? this.start();
      worker.postMessage({ task, args });
      const [result] = await once(worker, "message");
      this.idle.push(worker);
      return result;
    });
  }

  /** Passes that have not ended never settle. */
  async close(): Promise<void> {
    this.limit.clearQueue();
    await Promise.all(this.workers.map((worker) => worker.terminate()));
  }

  private start(): Worker {
    const worker = startWorker({ spool: this.spool, played: this.played });
    this.workers.push(worker);
    return worker;
  }
}
