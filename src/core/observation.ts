import type { Bearing } from "./rule.ts";
import type { Value } from "./value.ts";

export type { Value };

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
  | { readonly kind: "expected"; readonly value: Value }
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

/**
 * For what needs no oracle, as a copy that has to equal its original: each side is held to `value`.
 * A subject is excused in each field where the oracle is wrong in the very same way.
 */
export const expecting = (value: Value): Check => ({ kind: "expected", value });

/** Kept for claims and plots, never compared: for figures that depend on the machine. */
export const evidence: Check = { kind: "evidence" };

/** A deadline in a command, as the time from then on in its unit. */
export interface Deadline {
  readonly afterMs: number;
  readonly unitMs: number;
}

/**
 * A transcript line as redis-cli would take and answer it. Remarks start with `#` and have no reply. Where the
 * line cannot be sent again as it stands, because it was cut or has a deadline in it, its words follow.
 */
export type Step = readonly [command: string, reply: string, words?: readonly (string | Deadline)[]];

/** Evidence and set-up have no rule. */
export interface Observation extends Partial<Bearing<string>> {
  readonly name: string;
  readonly value: Value;
  readonly check: Check;
  /** The steps that led to it, as positions in the trial's transcript. */
  readonly steps: readonly number[];
  /** The commands and options of its case that the server lacks. */
  readonly missing?: readonly string[];
  /** Why its case could not be set up, if no missing command explains that. */
  readonly refused?: string;
  /** The rules that it says nothing about on this server, each with the reason. */
  readonly unmet?: Readonly<Record<string, string>>;
}

export function isErrorReply(value: unknown): value is ErrorReply {
  return typeof value === "object" && value !== null && "error" in value && typeof value.error === "string";
}
