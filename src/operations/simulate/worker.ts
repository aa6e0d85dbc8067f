import { replayOnEngine } from "./replay/engine-replay.ts";
import type { Outcome, Pass } from "./replay/pass.ts";
import type { Part } from "./script.ts";
import { partsOf, type Spool } from "./spool.ts";

export interface Task extends Pass {
  readonly spool: Spool;
  /** One counter of the parts that all workers have played. */
  readonly played: Int32Array;
}

function* countedParts({ spool, played }: Task): Generator<Part> {
  for (const part of partsOf(spool)) {
    yield part;
    Atomics.add(played, 0, 1);
  }
}

export default (task: Task): Outcome => replayOnEngine(countedParts(task), task);
