import type { Need } from "./capabilities.ts";
import type { Rule } from "./rule.ts";
import type { Command, Session, Settings } from "./session.ts";

/**
 * How a scenario shares the machine. `alone` measures time or CPU, so its trials run one by one with
 * nothing but `idle` ones beside them. `shared` overlaps with others. `idle` does little but wait.
 */
export type Pace = "alone" | "shared" | "idle";

/** A line chart of a scenario's observations, for the HTML report. */
export interface Chart {
  readonly title: string;
  readonly x: Axis;
  readonly y: Axis;
  /**
   * Each line is one observation that holds `[x, y]` pairs (the first trial's is drawn), or one
   * observation for each x, drawn as the mean over trials with its 95% interval.
   */
  readonly lines: readonly (
    | { readonly label: string; readonly curve: string }
    | { readonly label: string; readonly points: readonly (readonly [x: number, observation: string])[] }
  )[];
}

export interface Measure {
  readonly unit: string;
  /** What is measured, and under which conditions. It is shown beside every figure. */
  readonly definition: string;
  readonly better: "higher" | "lower";
}

export interface Axis {
  readonly label: string;
  readonly log?: boolean;
}

/** `Name` lists the observations that it may record. Claims can only read those of a scenario that lists them. */
export interface Scenario<Name extends string = string> {
  /** `suite/name` */
  readonly id: string;
  /** One sentence on what it shows, and on any scaling of time or size. */
  readonly about?: string;
  /** The public report that it comes from. */
  readonly source?: string;
  /** Scenarios of earlier releases that it covers. `--scenario` and known files may still name them. */
  readonly replaces?: readonly string[];
  /** Those that its observations name. They are unchecked where it is skipped, and `--level` chooses it by them. */
  readonly rules: readonly Rule[];
  /** Observations whose values the HTML report shows first. */
  readonly featured?: readonly string[];
  readonly needs?: readonly Need[];
  /**
   * Valid calls of the commands or settings under test that not every release has, sent to a spare server
   * before the trial. If the oracle refuses one, the scenario is skipped. If only the subject does, it diverges.
   */
  readonly probes?: readonly Command[];
  /** Settings in force from the server's start. A running server gets them through CONFIG SET. */
  readonly settings?: Settings;
  /**
   * Settings that it takes to be the defaults. A running server is given those; where keyfall may not
   * change one, the scenario is skipped.
   */
  readonly assumes?: readonly string[];
  /** It is skipped on a server whose quickest round trip is longer. */
  readonly maxRoundTripMs?: number;
  /** How often `run` is called, each time on a fresh server. The default is 1. */
  readonly trials?: number;
  /** The default is `shared`. */
  readonly pace?: Pace;
  /**
   * For mechanisms that Redis does not have. It runs on the engine alone, in a process of its own on
   * the real clock, and is never compared.
   */
  readonly engineOnly?: boolean;
  /** The figures of a `Benchmark`, by name. */
  readonly measures?: Readonly<Record<string, Measure>>;
  /** Scenarios of one suite whose charts have the same title share one plot. */
  readonly charts?: readonly Chart[];
  run(redis: Session<Name>): Promise<void>;
}

/** Whether the two sides' observations are compared. */
export const isCompared = ({ engineOnly, measures }: { engineOnly?: boolean; measures?: object }): boolean =>
  !engineOnly && !measures;

export const scenario = <Name extends string = string>(definition: Scenario<Name>): Scenario<Name> =>
  definition;
