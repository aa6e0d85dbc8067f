import type { Observation, Step, Value } from "../core/observation.ts";
import type { Outcome } from "../record/format.ts";
import { type Comparison, type Side, type Status, WHOLE_SCENARIO } from "./report.ts";
import { applyRule } from "./rules.ts";
import { byName, completed, type Trials } from "./trials.ts";

type Unnamed = Omit<Side, "name">;

export interface Row extends Pick<Comparison, "observation" | "status" | "margin" | "detail"> {
  readonly oracle: Unnamed;
  readonly subject: Unnamed;
}

interface Ending {
  readonly outcome: Outcome;
  readonly reason: string;
  readonly steps: readonly Step[];
}

const WORST_FIRST: readonly Outcome[] = ["died", "skipped", "broken", "refused", "completed", "stalled"];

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
  return { observation: WHOLE_SCENARIO, status, oracle: side(oracle), subject: side(subject), detail };
}

function compareObservations(oracle: Trials, subject: Trials, isSubjectCutShort: boolean): Row[] {
  const [expected, actual] = [byName(oracle), byName(subject)];
  const names = isSubjectCutShort ? actual.keys() : new Set([...expected.keys(), ...actual.keys()]);
  const compared: Row[] = [];
  const oneSided: Row[] = [];
  for (const observation of names) {
    const [ours, theirs] = [expected.get(observation) ?? [], actual.get(observation) ?? []];
    const { rule } = ours[0] ?? theirs[0] ?? {};
    if (!rule || rule.kind === "evidence" || (isSubjectCutShort && rule.kind === "distribution")) continue;
    const row = (oracleValue?: Value, subjectValue?: Value): Omit<Row, "status" | "detail"> => ({
      observation,
      oracle: { value: oracleValue, steps: stepsAt(oracle[0], ours[0]?.steps ?? []) },
      subject: { value: subjectValue, steps: stepsAt(subject[0], theirs[0]?.steps ?? []) },
    });
    if (ours.length > 0 && theirs.length > 0) {
      const ruling = applyRule(rule, valuesOf(ours), valuesOf(theirs));
      compared.push({ ...ruling, ...row(ruling.oracle, ruling.subject) });
    } else {
      const detail = `only the ${ours.length > 0 ? "oracle" : "subject"} led the scenario here`;
      oneSided.push({ ...row(ours[0]?.value, theirs[0]?.value), status: "diverge", detail });
    }
  }
  // Where a divergence sent the sides down different paths, what followed from it is not counted again.
  return compared.some(({ status }) => status === "diverge") ? compared : [...compared, ...oneSided];
}

/** Compares one scenario's trials on the two sides. */
export function compareScenario(oracleTrials: Trials, subjectTrials: Trials): Row[] {
  const [oracle, subject] = [endingOf(oracleTrials), endingOf(subjectTrials)];
  const whole = (status: Status, culprit: "oracle" | "subject"): Row =>
    wholeScenario(status, oracle, subject, culprit);

  if (oracle.outcome === "died") return [whole("error", "oracle")];
  if (subject.outcome === "died") return [whole("error", "subject")];
  if (oracle.outcome === "skipped") return [whole("skipped", "oracle")];
  if (subject.outcome === "skipped") return [whole("skipped", "subject")];
  if (oracle.outcome === "stalled") return [whole("inconclusive", "oracle")];
  if (oracle.outcome !== "completed") return [whole("error", "oracle")];
  if (subject.outcome === "stalled") return [whole("inconclusive", "subject")];
  if (subject.outcome === "completed")
    return compareObservations(completed(oracleTrials), completed(subjectTrials), false);

  const cutShort = subjectTrials.filter(({ outcome }) => outcome === subject.outcome).slice(0, 1);
  const sameTrial = completed(oracleTrials).filter(({ trial }) => trial === cutShort[0]?.trial);
  const soFar = sameTrial.length > 0 ? compareObservations(sameTrial, cutShort, true) : [];
  return [...soFar, whole(subject.outcome === "refused" ? "diverge" : "error", "subject")];
}
