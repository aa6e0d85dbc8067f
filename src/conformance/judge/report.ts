import type { LineChart } from "../../core/chart.ts";
import type { Decision } from "../../core/claim.ts";
import type { ExitCode } from "../../core/exit.ts";
import type { Check, Step, Value } from "../../core/observation.ts";
import type { Difference, Level, Rule, Symptom } from "../../core/rule.ts";
import type { Breakdown, KnownEntry, RunHeader } from "../record/format.ts";
import type { BenchmarkResult } from "./benchmarks.ts";

export const STATUSES = ["agree", "diverge", "known", "inconclusive", "skipped", "error"] as const;

export type Status = (typeof STATUSES)[number];

export interface Side {
  /** The target's name, such as `redis:7.2.11`. */
  readonly name: string;
  /** Absent if this side did not get that far. Over several trials it is the median. */
  readonly value?: Value;
  readonly steps: readonly Step[];
}

/** One rule that a row breaks. */
export interface Breach {
  readonly rule: Rule;
  /** Breaches of one rule with the same id are one finding. */
  readonly cause: Symptom;
  /** What a title lists: the commands that show it, or those that are missing. */
  readonly topics: readonly string[];
  readonly differences: readonly Difference[];
  /** Chance decides which scenario shows it. */
  readonly isAnywhere?: true;
  /** The reason of the known file's entry that covers it. */
  readonly known?: string;
}

export interface Comparison {
  readonly suite: string;
  readonly scenario: string;
  /** `WHOLE_SCENARIO` when the row is about how the scenario ended. */
  readonly observation: string;
  readonly oracle: Side;
  readonly subject: Side;
  readonly check: Check;
  readonly margin?: number;
  /** For a generated case: what it tries, and under which circumstances. */
  readonly topic?: string;
  readonly circumstances?: Readonly<Record<string, string>>;
  /** The worst rule that it breaks, or else the one that it is about. */
  readonly rule: Rule;
  /** Every rule that it is about. */
  readonly about: readonly Rule[];
  /** The rules that it shows to hold: a server that breaks one would have differed here. */
  readonly upholds: readonly Rule[];
  /** The rules that it cannot decide on one of these servers, by id, each with the reason. */
  readonly undecided: Readonly<Record<string, string>>;
  /** Worst first. */
  readonly breaches: readonly Breach[];
  /** Where the subject misses an expected value just as the oracle does. They make no divergence. */
  readonly sharedBreaches?: readonly Breach[];
  /** The commands and options that only the subject lacks. */
  readonly missing: readonly string[];
  /** For a row that is about a crash or a hang. */
  readonly breakdown?: Breakdown;
  readonly status: Status;
  readonly detail: string;
  /** The command line that runs this scenario again. */
  readonly rerun: string;
}

export { WHOLE_SCENARIO } from "../record/format.ts";

/** A command, or a remark that starts with `#`. Only a step that differs has the two answers. */
export interface ExampleStep {
  readonly command: string;
  /** As in a transcript's step. */
  readonly words?: Step[2];
  readonly answers?: readonly [oracle: string, subject: string];
}

/** All of one pair's divergences that have one cause. */
export interface Finding {
  /** Unique in the report, the same in every run, and fit for a URL's fragment. */
  readonly id: string;
  readonly rule: Rule;
  /** What the subject does. */
  readonly summary: string;
  readonly isKnown: boolean;
  /** Of the first row, which is a typical one. */
  readonly example: readonly ExampleStep[];
  readonly rows: readonly [Comparison, ...Comparison[]];
  /** For the finding on missing commands: all of them. */
  readonly missing: readonly string[];
}

export const RULE_STATUSES = ["kept", "broken", "unchecked"] as const;

export type RuleStatus = (typeof RULE_STATUSES)[number];

export interface RuleResult {
  readonly rule: Rule;
  readonly status: RuleStatus;
  /** What an unchecked rule needs, how a broken one is broken, or on how many observations a kept one rests. */
  readonly reason: string;
  /** For an unchecked rule: whom that is due to. `run` is a scenario that was not selected, or left undecided. */
  readonly dueTo?: "subject" | "oracle" | "run";
  /** For a broken rule: the oracle has each of the faults too. */
  readonly isShared?: boolean;
}

/** Counts all of a level's rules. */
export interface Score extends Readonly<Record<RuleStatus, number>> {
  readonly level: Level;
}

/** A rule that the known file takes to be checked, and that this run could not check. */
export interface LostRule extends RuleResult {
  readonly oracle: string;
  readonly subject: string;
}

export interface KeyFigure {
  readonly suite: string;
  readonly scenario: string;
  readonly observation: string;
  readonly target: string;
  readonly value: Value;
}

/** An oracle that has commands which the subject has too, and which this run's oracle lacks. */
export interface OtherOracle {
  /** As `--oracle` takes it. */
  readonly spec: string;
  readonly commands: readonly string[];
}

export interface PairSummary {
  readonly oracle: string;
  readonly subject: string;
  readonly counts: Readonly<Record<Status, number>>;
  /** Every rule of the levels asked for. */
  readonly rules: readonly RuleResult[];
  readonly scores: readonly Score[];
  readonly scenarios: number;
  /** How many scenarios were skipped for each reason, commonest first. */
  readonly skips: readonly { readonly reason: string; readonly scenarios: number }[];
  readonly otherOracles: readonly OtherOracle[];
  /** The result in a sentence. */
  readonly sentence: string;
}

/** One case of an experiment: the commands with their replies, and the values that a claim read from them. */
export interface ExperimentCase {
  readonly steps: readonly Step[];
  readonly readings: readonly { readonly name: string; readonly value: Value }[];
}

/** What one server did in one of a claim's scenarios. */
export interface Experiment {
  readonly scenario: string;
  readonly about?: string;
  /** The commands are those of the first trial, and a number is the median of all. */
  readonly trials: number;
  readonly cases: readonly ExperimentCase[];
  readonly rerun: string;
}

export interface ClaimVerdict extends Decision {
  readonly claim: string;
  readonly article: string;
  readonly section: string;
  readonly statement: string;
  readonly reading: string;
  /** Such as `redis:7.2.11`; or `reference:7.2`, for a mechanism that only the engine has. */
  readonly server: string;
  readonly scenarios: readonly string[];
  /** What this server showed, where only another version can decide the claim. */
  readonly aside?: string;
  /** Those of its scenarios that were run on this server. */
  readonly experiments: readonly Experiment[];
}

export interface ThroughputRow {
  readonly workload: string;
  readonly target: string;
  readonly role: "oracle" | "subject";
  /** The oracle that it was interleaved with. */
  readonly oracle: string;
  readonly pipeline: number;
  readonly opsPerSecond: number;
  readonly p50Ms: number;
  readonly p99Ms: number;
  /** By the servers' own CPU time, with its 95% interval. */
  readonly ratioToOracle?: number;
  readonly ratioLow?: number;
  readonly ratioHigh?: number;
}

export interface PlotData extends LineChart {
  readonly suite: string;
  readonly scenarios: readonly string[];
  /** What its scenarios say about themselves. */
  readonly about?: string;
}

/** The judgement of one or more runs. All text in it may come from a server or a user. */
export interface Report {
  readonly exitCode: ExitCode;
  /** The result in a sentence. */
  readonly headline: string;
  readonly notices: readonly string[];
  readonly runs: readonly RunHeader[];
  readonly pairs: readonly PairSummary[];
  readonly findings: readonly Finding[];
  /** Where an oracle misses an expected value. In their rows it is the subject. They leave the exit code alone. */
  readonly oracleFaults: readonly Finding[];
  readonly comparisons: readonly Comparison[];
  /** Entries of the known file that no longer hold. */
  readonly stale: readonly KnownEntry[];
  readonly lost: readonly LostRule[];
  /** One for each claim and real oracle, in the articles' order. */
  readonly verdicts: readonly ClaimVerdict[];
  readonly throughput: readonly ThroughputRow[];
  readonly benchmarks: readonly BenchmarkResult[];
  readonly keyFigures: readonly KeyFigure[];
  readonly plots: readonly PlotData[];
}
