import type { TraceBuilder } from "./builder.ts";

/** Adds one line's requests to the trace, or throws `BadLine`. */
export type LineReader = (line: string) => void;

export interface Format {
  readonly name: string;
  /** If a trace of this format can begin with `line`: takes that line in, and gives the reader of the rest. */
  open(line: string, trace: TraceBuilder): LineReader | undefined;
}
