import { availableParallelism, totalmem } from "node:os";
import { UsageError } from "../../../core/exit.ts";

export const MAX_LINE_LENGTH = 64 * 2 ** 20;
export const MAX_KEY_BYTES = 65_535;
/** Redis's own limit. */
export const MAX_VALUE_BYTES = 512 * 2 ** 20;
/** A key takes about 250 bytes in the reader, and on each core. */
export const MAX_KEYS = Math.min(Math.floor(totalmem() / 2 / (availableParallelism() + 1) / 250), 50_000_000);
/** Redis's LRU clock wraps after 194 days. */
export const MAX_SPAN_DAYS = 180;
/** Logs merged from several hosts step back by less than this; unsorted files step back by more. */
export const MAX_STEP_BACK_SECONDS = 60;
export const MAX_PREAMBLE_LINES = 20;

/** What is wrong with the line being read. The reader adds the file and the line number. */
export class BadLine extends Error {}

export class TooManyKeys extends UsageError {
  constructor() {
    super(
      `the trace has more than the ${MAX_KEYS.toLocaleString("en-US")} keys that fit this machine. Give a smaller --sample.`,
    );
  }
}
