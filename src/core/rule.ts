import type { Value } from "./observation.ts";

/**
 * Worst first. `contract` is what an application relies on. `detail` is wording, counters, encodings and defaults.
 * At `internals` a server of another design may differ and be right.
 */
export const LEVELS = ["contract", "detail", "internals"] as const;
export type Level = (typeof LEVELS)[number];

export const isWithin = (level: Level, deepest: Level): boolean =>
  LEVELS.indexOf(level) <= LEVELS.indexOf(deepest);

/** Which observations a rule decides. Without `observation` and `field`, all that no other rule takes. */
export interface Coverage {
  readonly scenario: RegExp;
  readonly observation?: RegExp;
  /** One field of the values that have several, such as `events` or `key.ttl`. */
  readonly field?: RegExp;
}

/** One place in which two values differ. The path leads through their named fields. */
export interface Difference {
  readonly path: readonly string[];
  readonly oracle: Value | undefined;
  readonly subject: Value | undefined;
}

/** One thing that Redis does. */
export interface Rule {
  readonly id: string;
  readonly level: Level;
  /** One plain sentence. */
  readonly says: string;
  /** Where Redis documents or implements it. */
  readonly source: string;
  readonly covers: readonly Coverage[];
  /** For a rule that many unrelated faults break: divergences with the same symptom are one finding. */
  symptom?(observation: string, differences: readonly Difference[]): string;
  /**
   * Names the same case without a deadline's part in it. Where that differs in the same way, the cause is
   * not this rule.
   */
  control?(observation: string): string;
}

/** These two hold in every scenario, and are decided by the kind of difference. */
export const COMMANDS_EXIST: Rule = {
  id: "commands-exist",
  level: "contract",
  says: "The commands that set, read or meet a deadline are there.",
  source: "https://redis.io/docs/latest/commands/",
  covers: [],
};

export const ERROR_WORDING: Rule = {
  id: "error-wording",
  level: "detail",
  says: "An error has Redis's code and words.",
  source: "https://redis.io/docs/latest/develop/reference/protocol-spec/#simple-errors",
  covers: [],
};
