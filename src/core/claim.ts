import type { Value } from "./observation.ts";
import type { Scenario } from "./scenario.ts";

export type Verdict = "supported" | "refuted" | "partly" | "inconclusive" | "untested";

export interface Decision {
  readonly verdict: Verdict;
  /** One line with the measured figure. It says what happens instead, or names the true and false parts. */
  readonly evidence: string;
}

/** One server's observations in one scenario. Asking for one that is absent leaves the claim undecided. */
export interface Observations<in Name extends string> {
  /** From the first trial. */
  readonly value: (name: Name) => Value;
  /** The median over the trials. */
  readonly number: (name: Name) => number;
  /** One for each trial. */
  readonly numbers: (name: Name) => number[];
  readonly values: (name: Name) => Value[];
}

/** The names that a scenario lists. One that lists none offers none, so no name escapes the type check. */
export type NameIn<S> = S extends Scenario<infer Name> ? (string extends Name ? never : Name) : never;

export type Seen<S> = Observations<NameIn<S>>;

interface Wording {
  readonly id: string;
  readonly article: "A" | "B" | "C";
  readonly section: string;
  /** As its source has it. */
  readonly statement: string;
  /** What the statement is taken to mean where it is vague, with the thresholds that decide it. */
  readonly reading?: string;
  /** For a claim about one Redis version, such as "7.0": only that version can decide it. */
  readonly version?: string;
}

/** A claim as it is written: `judge` gets what was seen in each of its scenarios, in their order. */
export interface ClaimOn<Scenarios extends readonly Scenario[]> extends Wording {
  readonly scenarios: Scenarios;
  judge(...seen: { [Place in keyof Scenarios]: Seen<Scenarios[Place]> }): Decision;
}

/** A claim as it is judged: recorded runs know scenarios by id and observations by name. */
export interface Claim extends Wording {
  readonly scenarios: readonly string[];
  judge(...seen: Observations<string>[]): Decision;
}

export const claim = <const Scenarios extends readonly Scenario[]>(written: ClaimOn<Scenarios>): Claim => ({
  ...written,
  scenarios: written.scenarios.map(({ id }) => id),
  judge: written.judge as Claim["judge"],
});

export const decide = (holds: boolean, evidence: string): Decision => ({
  verdict: holds ? "supported" : "refuted",
  evidence,
});

/** For a claim of several parts: `partly` when some hold and some do not. */
export function decideParts(parts: readonly boolean[], evidence: string): Decision {
  const isMixed = parts.includes(true) && parts.includes(false);
  return isMixed ? { verdict: "partly", evidence } : decide(!parts.includes(false), evidence);
}

export const undecided = (evidence: string): Decision => ({ verdict: "inconclusive", evidence });
