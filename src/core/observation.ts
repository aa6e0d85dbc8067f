/** Whatever a scenario records. An error reply is `{ error: text }`. */
export type Value = null | boolean | number | string | readonly Value[] | { readonly [field: string]: Value };

export type ErrorReply = { readonly error: string };

/** A server's answer. Integers beyond 2^53 come as strings of digits, bytes as Latin-1 text. */
export type Reply = null | number | string | ErrorReply | readonly Reply[];

/** How the two sides' values of one observation are compared. */
export type Check =
  | { readonly kind: "exact" }
  | { readonly kind: "unordered" }
  | { readonly kind: "error-prefix"; readonly words: number }
  | { readonly kind: "within"; readonly margin: number }
  | { readonly kind: "distribution"; readonly margin: number }
  | { readonly kind: "evidence" };

export const exact: Check = { kind: "exact" };

/** Lists are equal whatever their order, at any depth. */
export const unordered: Check = { kind: "unordered" };

/** Like `exact`, but only the first `words` words of an error count. */
export const errorPrefix = (words = 1): Check => ({ kind: "error-prefix", words });

/** Numbers differ by at most `margin`. With several trials, their medians do. */
export const within = (margin: number): Check => ({ kind: "within", margin });

/** One number a trial; the 99% interval of the difference must lie inside `margin`. */
export const distribution = (margin: number): Check => ({ kind: "distribution", margin });

/** Kept for claims and plots, never compared: for figures that depend on the machine. */
export const evidence: Check = { kind: "evidence" };

/** A transcript line as redis-cli would take and answer it. Remarks start with `#` and have no reply. */
export type Step = readonly [command: string, reply: string];

export interface Observation {
  readonly name: string;
  readonly value: Value;
  readonly check: Check;
  /** The steps that led to it, as positions in the trial's transcript. */
  readonly steps: readonly number[];
}

export function isErrorReply(value: unknown): value is ErrorReply {
  return typeof value === "object" && value !== null && "error" in value && typeof value.error === "string";
}
