import type { ProfileName } from "../../../../reference/index.ts";
import type { Slice } from "../../../../reference/tools.ts";
import type { KeySample } from "../key-sample.ts";
import type { Part, Script } from "../script.ts";
import type { WarmStart } from "../warm/warm-start.ts";
import type { TraceClock } from "./clock.ts";
import type { Gap } from "./gaps.ts";
import type { Novelty } from "./novelty.ts";
import type { TimeUnit } from "./times.ts";

export interface ReadingOptions {
  readonly profile: ProfileName;
  readonly sample: KeySample;
  readonly warm?: WarmStart;
  /** The patterns of the keys that the application rebuilds after a miss. */
  readonly cache?: readonly string[];
  readonly timeUnit?: TimeUnit;
}

export interface Context extends ReadingOptions {
  readonly clock: TraceClock;
  /** A batch of rows is refilled once this has returned. */
  emit(part: Part): void;
}

/** What a whole trace has shown. The counts are of the keys in the sample. */
export interface Content {
  readonly requests: number;
  readonly reads: number;
  /** Reads of the keys outside the sample. */
  readonly otherReads: number;
  readonly keys: number;
  /** Lines that the reader moved or left out, and what it had to assume. */
  readonly notes: readonly string[];
  readonly gaps: readonly Gap[];
  readonly novelty: Novelty;
  readonly script: Script;
}

export interface TraceReader {
  /** Adds one line's requests to the trace, or throws `BadLine`. */
  read(line: Slice): void;
  finish(): Content;
}

export interface Format {
  readonly name: string;
  /** If a trace of this format can begin with `line`: takes that line in, and gives the reader of the rest. */
  open(line: Slice, context: Context): TraceReader | undefined;
}
