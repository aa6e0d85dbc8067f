import type { Observation, Step, Value } from "../../core/observation.ts";
import type { Level } from "../../core/rule.ts";
import type { Chart, Measure } from "../../core/scenario.ts";
import type { TargetIdentity } from "../../core/target.ts";

/** The version of `observations.jsonl` and `manifest.json`. */
export const RECORD_FORMAT = 4;
export const RECORD_FILE = "observations.jsonl";

/**
 * How a trial ended. `skipped`: keyfall cannot make this experiment on this target. `lacking`: the server
 * does not have the command or setting under test. `refused`: a command that had to succeed got an error
 * reply. `broken`: the scenario failed in another way. `died`: the server is gone, and no fresh one can be had.
 */
export const OUTCOMES = ["completed", "skipped", "lacking", "stalled", "refused", "broken", "died"] as const;

export type Outcome = (typeof OUTCOMES)[number];

export const BREAKDOWN_KINDS = ["crash", "hang", "garbage", "hang-up"] as const;
export const BREAKDOWN_SCOPES = [
  "plain call",
  "some calls",
  "pipeline",
  "later",
  "restart",
  "scenario",
  "once",
] as const;

/** A way in which a server stopped answering. */
export interface Breakdown {
  readonly kind: (typeof BREAKDOWN_KINDS)[number];
  /** What brings it about. `scenario`: only running the whole scenario again did. `once`: nothing did. */
  readonly scope: (typeof BREAKDOWN_SCOPES)[number];
  /** For the scopes that are about calls. */
  readonly command?: string;
  /** Such as "the process exited with code 70". */
  readonly ending: string;
  /** The end of what the process printed. It differs from run to run. */
  readonly output: string;
  /** The shortest commands that were found to cause it, or else the last before it. */
  readonly steps: readonly Step[];
  /** A spare server met it, while this trial or another was under way. */
  readonly isOfSpare?: boolean;
}

export interface Trial {
  /** A position in the run's `targets`. */
  readonly target: number;
  readonly scenario: string;
  readonly trial: number;
  readonly outcome: Outcome;
  readonly reason?: string;
  /** For `lacking`: the commands, options or settings. */
  readonly missing?: readonly string[];
  readonly observations: readonly Observation[];
  /** Only the steps that observations and `lastSteps` point to. */
  readonly transcript: readonly Step[];
  /** The steps before an ending other than `completed`. */
  readonly lastSteps: readonly number[];
  /** Those that its earlier tries met, and those for which it had to do without a call. */
  readonly breakdowns?: readonly Breakdown[];
}

export interface Throughput {
  /** A position in the run's `pairs`. */
  readonly pair: number;
  readonly target: number;
  readonly workload: string;
  readonly pipeline: number;
  readonly opsPerSecond: number;
  /** Of one round trip, so of a whole pipeline. */
  readonly p50Ms: number;
  readonly p99Ms: number;
  /** What the workload sends. It and `rates` came with keyfall 0.7. */
  readonly about?: string;
  /** The operations a second in each round. */
  readonly rates?: readonly number[];
  /**
   * The server's own CPU time for an operation, in each round; without `rates`, in each turn of one process.
   * Format 1 and servers without INFO have none.
   */
  readonly cpuUs?: readonly number[];
}

/** In place of an observation's name: how the scenario ended. */
export const WHOLE_SCENARIO = "(whole scenario)";

interface Excuse {
  readonly reason: string;
  /** Limits the entry to one oracle, such as `redis:7.2`. */
  readonly oracle?: string;
  /** It need not occur in every run. */
  readonly intermittent?: boolean;
}

export interface KnownObservation extends Excuse {
  readonly scenario: string;
  readonly observation: string;
  /** The subject's. Entries of format 1 have none, and take any. */
  readonly value?: Value;
}

export interface KnownRule extends Excuse {
  readonly rule: string;
  /** The most that may break it. */
  readonly observations?: number;
  /** It is from a file of format 2, when some observations had other rules. */
  readonly isFormer?: boolean;
}

/** One finding, with all its observations. */
export interface KnownFinding extends Excuse {
  readonly rule: string;
  /** Its title, for the reader. */
  readonly finding?: string;
  /** Tells it from the rule's other findings. */
  readonly cause: string;
  /** For each scenario, the marks of the observations that differ and of their values, with spaces between. */
  readonly seen: Readonly<Record<string, string>>;
  /** Chance decides which scenario meets it, so it may occur in any, and has to in one. */
  readonly anywhere?: boolean;
}

/** Commands and options that the subject lacks. */
export interface KnownMissing extends Excuse {
  readonly missing: readonly string[];
}

export type KnownDivergence = KnownFinding | KnownObservation | KnownRule | KnownMissing;

/** A rule that the subject gives no way to check. */
export interface KnownUnchecked extends Excuse {
  readonly unchecked: string;
}

export type KnownEntry = KnownDivergence | KnownUnchecked;

/** What a known-divergence file says. */
export interface Known {
  readonly known: readonly KnownEntry[];
  /** Whether its unchecked rules are those of a whole run or of a part. Formats 1 and 2 do not list them. */
  readonly knownFrom?: "whole" | "part";
}

/** Before keyfall 0.7, a record has only the unit. */
export type RecordedMeasure = Pick<Measure, "unit"> & Partial<Measure>;

export interface ScenarioNote {
  readonly id: string;
  readonly about?: string;
  readonly source?: string;
  readonly rules: readonly string[];
  /** Of a user's scenario. */
  readonly level?: Level;
  readonly featured?: readonly string[];
  readonly engineOnly?: boolean;
  readonly measures?: Readonly<Record<string, RecordedMeasure>>;
  readonly charts?: readonly Chart[];
  /** The user's file that it came from. */
  readonly file?: string;
}

export interface RecordedTarget extends TargetIdentity {
  /** For a recording: where its observations first came from. */
  readonly recordedSource?: TargetIdentity["source"];
  /** For a recording: the release of keyfall that made it. */
  readonly recordedBy?: string;
}

export interface Machine {
  readonly platform: string;
  readonly arch: string;
  readonly cpu: string;
  readonly cores: number;
  readonly memoryBytes: number;
  readonly node: string;
}

export interface RunHeader extends Known {
  readonly format: number;
  readonly keyfall: string;
  readonly startedAt: string;
  readonly seconds: number;
  readonly seed: number;
  /** Decides what scenarios draw. It is `seed`, unless a recording took part and brought its own. */
  readonly drawSeed: number;
  readonly machine: Machine;
  readonly targets: readonly RecordedTarget[];
  readonly pairs: readonly { readonly oracle: number; readonly subject: number }[];
  readonly scenarios: readonly ScenarioNote[];
  /** Nothing deeper is compared. Without it, everything is. */
  readonly level?: Level;
  /** No suite or scenario was picked out. */
  readonly isWhole?: boolean;
  /** The rules that have a scenario which was not picked. */
  readonly leftOut?: readonly string[];
  /** What a reader has to be told, such as that a recording stood in for a live server. */
  readonly notices: readonly string[];
}

/** All that a run observed. Every judgement and report is made from this alone. */
export interface Run extends RunHeader {
  readonly trials: readonly Trial[];
  readonly throughput: readonly Throughput[];
}
