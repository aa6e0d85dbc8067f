import {
  type Check,
  exact,
  isErrorReply,
  type Observation,
  type Step,
  type Value,
} from "../core/observation.ts";
import type { Outcome } from "../record/format.ts";
import { applyCheck, type Ruling } from "./checks.ts";
import { type Comparison, type Side, type Status, WHOLE_SCENARIO } from "./report.ts";
import { byName, completed, type Trials } from "./trials.ts";

type Unnamed = Omit<Side, "name">;

export interface Row extends Pick<Comparison, "observation" | "check" | "status" | "margin" | "detail"> {
  readonly oracle: Unnamed;
  readonly subject: Unnamed;
}

interface Ending {
  readonly outcome: Outcome;
  readonly reason: string;
  readonly steps: readonly Step[];
}

type Ruled = Omit<Ruling, "status"> & Pick<Row, "status">;

const UNKNOWN_COMMAND = /unknown (?:sub)?command[^'`"]*['`"]([^'`"]+)/i;
const CHANGED = { status: "skipped", detail: "the scenario has changed since the recording" } as const;
const WORST_FIRST: readonly Outcome[] = [
  "died",
  "broken",
  "refused",
  "lacking",
  "skipped",
  "completed",
  "stalled",
];

const stepsAt = (trial: Trials[number] | undefined, positions: readonly number[]): Step[] =>
  positions.flatMap((position) => trial?.transcript.slice(position, position + 1) ?? []);

const valuesOf = (observations: readonly Observation[]): Value[] => observations.map(({ value }) => value);

/** How a scenario went on one side. A stalled trial is only one trial less, while others completed. */
function endingOf(trials: Trials): Ending {
  const [trial] = WORST_FIRST.flatMap((outcome) => trials.filter((it) => it.outcome === outcome));
  if (!trial) return { outcome: "died", reason: "not run, because the server was gone", steps: [] };
  return { outcome: trial.outcome, reason: trial.reason ?? "", steps: stepsAt(trial, trial.lastSteps) };
}

function wholeScenario(status: Status, oracle: Ending, subject: Ending, culprit: "oracle" | "subject"): Row {
  const side = ({ outcome, steps }: Ending): Unnamed => ({ value: outcome, steps });
  const detail = `${culprit}: ${{ oracle, subject }[culprit].reason}`;
  return {
    observation: WHOLE_SCENARIO,
    check: exact,
    status,
    oracle: side(oracle),
    subject: side(subject),
    detail,
  };
}

/** The command that an error reply anywhere in `value` calls unknown. */
function unknownCommandIn(value: Value): string | undefined {
  if (isErrorReply(value)) return UNKNOWN_COMMAND.exec(value.error)?.[1]?.toUpperCase();
  if (typeof value !== "object" || value === null) return undefined;
  return Object.values(value).map(unknownCommandIn).find(Boolean);
}

function compareObservation(check: Check, oracle: readonly Value[], subject: readonly Value[]): Ruled {
  const ruling = applyCheck(check, oracle, subject);
  const unknown = unknownCommandIn(ruling.oracle);
  const isLackedByBoth = unknown !== undefined && unknown === unknownCommandIn(ruling.subject);
  return isLackedByBoth ? { ...ruling, status: "skipped", detail: `neither side has ${unknown}` } : ruling;
}

/** Rows for the observations that both sides made, and for those that only one did. */
function compareObservations(oracle: Trials, subject: Trials): { shared: Row[]; oneSided: Row[] } {
  const [expected, actual] = [byName(oracle), byName(subject)];
  const shared: Row[] = [];
  const oneSided: Row[] = [];
  for (const observation of new Set([...expected.keys(), ...actual.keys()])) {
    const [ours, theirs] = [expected.get(observation) ?? [], actual.get(observation) ?? []];
    const { check } = ours[0] ?? theirs[0] ?? {};
    if (!check || [check, theirs[0]?.check].some((it) => it?.kind === "evidence")) continue;
    const row = (oracleValue?: Value, subjectValue?: Value): Omit<Row, "status" | "detail"> => ({
      observation,
      check,
      oracle: { value: oracleValue, steps: stepsAt(oracle[0], ours[0]?.steps ?? []) },
      subject: { value: subjectValue, steps: stepsAt(subject[0], theirs[0]?.steps ?? []) },
    });
    if (ours.length > 0 && theirs.length > 0) {
      const ruling = compareObservation(check, valuesOf(ours), valuesOf(theirs));
      shared.push({ ...ruling, ...row(ruling.oracle, ruling.subject) });
    } else {
      const detail = `only the ${ours.length > 0 ? "oracle" : "subject"} led the scenario here`;
      oneSided.push({ ...row(ours[0]?.value, theirs[0]?.value), status: "diverge", detail });
    }
  }
  return { shared, oneSided };
}

/** What both sides had seen when one of them stopped. Too few trials for a distribution decide nothing. */
function compareSoFar(oracle: Trials, subject: Trials): Row[] {
  const alsoIn = (own: Trials, other: Trials): Trials =>
    own.filter(
      ({ trial, outcome }) =>
        outcome !== "stalled" && other.some((it) => it.trial === trial && it.outcome !== "stalled"),
    );
  const { shared } = compareObservations(alsoIn(oracle, subject), alsoIn(subject, oracle));
  return shared.filter(({ status }) => status !== "inconclusive");
}

/**
 * Compares one scenario's trials on the two sides. With `mayHaveChanged`, one side was recorded by another
 * release of keyfall, whose scenario may have asked for other things.
 */
export function compareScenario(oracleTrials: Trials, subjectTrials: Trials, mayHaveChanged = false): Row[] {
  const [oracle, subject] = [endingOf(oracleTrials), endingOf(subjectTrials)];
  const whole = (status: Status, culprit: "oracle" | "subject"): Row[] => [
    wholeScenario(status, oracle, subject, culprit),
  ];
  const soFar = (): Row[] => compareSoFar(oracleTrials, subjectTrials);

  if (oracle.outcome === "died") return whole("error", "oracle");
  if (subject.outcome === "died") return whole("error", "subject");
  if (oracle.outcome === "lacking") return whole("skipped", "oracle");
  if (oracle.outcome === "skipped") return [...soFar(), ...whole("skipped", "oracle")];
  if (subject.outcome === "skipped") return [...soFar(), ...whole("skipped", "subject")];
  if (oracle.outcome === "stalled") return whole("inconclusive", "oracle");
  if (oracle.outcome !== "completed") return whole("error", "oracle");
  if (subject.outcome === "stalled") return whole("inconclusive", "subject");
  if (subject.outcome !== "completed")
    return [...soFar(), ...whole(subject.outcome === "broken" ? "error" : "diverge", "subject")];

  const { shared, oneSided } = compareObservations(completed(oracleTrials), completed(subjectTrials));
  if (mayHaveChanged) return [...shared, ...oneSided.map((row) => ({ ...row, ...CHANGED }))];
  // Where a divergence sent the sides down different paths, what followed from it is not counted again.
  return shared.some(({ status }) => status === "diverge") ? shared : [...shared, ...oneSided];
}
