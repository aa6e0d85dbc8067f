import type { Readable } from "node:stream";
import type { Target } from "../core/target.ts";
import type { Conditions, Setting } from "./setting.ts";
import { appendBatch, closeSpool, completeSpool, openSpool } from "./spool.ts";
import { type Sweep, sweep } from "./sweep.ts";
import { readTrace } from "./trace/read-trace.ts";
import { type Verification, verify } from "./verify.ts";
import { WorkerPool } from "./worker-pool.ts";

export interface Plan {
  readonly source: Readable;
  readonly name: string;
  readonly settings: readonly Setting[];
  readonly conditions: Conditions;
  readonly verify?: { readonly target: Target; readonly seconds: number };
  /** Called as the sweep starts. What it returns is called as the sweep ends. */
  readonly watch?: (pool: WorkerPool) => () => void;
}

export interface Simulation extends Sweep {
  readonly verification?: Verification;
}

export async function simulate(plan: Plan): Promise<Simulation> {
  const { source, name, settings, conditions } = plan;
  const spool = openSpool();
  const pool = new WorkerPool(spool);
  const stopWatching = plan.watch?.(pool);
  try {
    const reading = readTrace(source, name, (batch) => appendBatch(spool, batch));
    const swept = await sweep(
      pool,
      reading.finally(() => completeSpool(spool)),
      settings,
      conditions,
    ).finally(() => {
      stopWatching?.();
      return pool.close();
    });
    const verification =
      plan.verify && (await verify(plan.verify.target, spool, plan.verify.seconds, settings, conditions));
    return { ...swept, verification };
  } finally {
    source.destroy();
    closeSpool(spool);
  }
}
