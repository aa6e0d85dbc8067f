import type { Value } from "./observation.ts";

export type Verdict = "supported" | "refuted" | "partly" | "inconclusive" | "untested";

export interface Finding {
  readonly verdict: Verdict;
  /** One line with the measured figure. It says what happens instead, or names the true and false parts. */
  readonly evidence: string;
}

/** One server's observations in one scenario. Asking for one that is absent leaves the claim undecided. */
export interface Seen {
  has(name: string): boolean;
  /** From the first trial. */
  value(name: string): Value;
  /** The median over the trials. */
  number(name: string): number;
  /** One for each trial. */
  numbers(name: string): number[];
  values(name: string): Value[];
}

export interface Claim {
  readonly id: string;
  readonly article: "A" | "B" | "C";
  readonly section: string;
  readonly statement: string;
  /** For a claim about one Redis version, such as "7.0": only that version can decide it. */
  readonly version?: string;
  /** The ids of the scenarios that decide it. `judge` gets one `Seen` for each, in this order. */
  readonly scenarios: readonly string[];
  judge(...seen: Seen[]): Finding;
}

export const claim = (definition: Claim): Claim => definition;

export const decide = (holds: boolean, evidence: string): Finding => ({
  verdict: holds ? "supported" : "refuted",
  evidence,
});

/** For a claim of several parts: `partly` when some hold and some do not. */
export function decideParts(parts: readonly boolean[], evidence: string): Finding {
  const isMixed = parts.includes(true) && parts.includes(false);
  return isMixed ? { verdict: "partly", evidence } : decide(!parts.includes(false), evidence);
}

export const undecided = (evidence: string): Finding => ({ verdict: "inconclusive", evidence });
