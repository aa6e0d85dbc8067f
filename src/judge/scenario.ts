import type { Step } from "../core/observation.ts";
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
  return [...names].flatMap((observation): Row[] => {
    const [ours, theirs] = [expected.get(observation) ?? [], actual.get(observation) ?? []];
    const { rule } = ours[0] ?? theirs[0] ?? {};
    if (!rule || rule.kind === "evidence" || (isSubjectCutShort && rule.kind === "distribution")) return [];
    const oracleSide = { value: ours[0]?.value, steps: stepsAt(oracle[0], ours[0]?.steps ?? []) };
    const subjectSide = { value: theirs[0]?.value, steps: stepsAt(subject[0], theirs[0]?.steps ?? []) };
    if (ours.length === 0 || theirs.length === 0) {
      const detail = `only the ${ours.length > 0 ? "oracle" : "subject"} led the scenario here`;
      return [{ observation, status: "diverge", oracle: oracleSide, subject: subjectSide, detail }];
    }
    const ruling = applyRule(
      rule,
      ours.map(({ value }) => value),
      theirs.map(({ value }) => value),
    );
    return [
      {
        ...ruling,
        observation,
        oracle: { ...oracleSide, value: ruling.oracle },
        subject: { ...subjectSide, value: ruling.subject },
      },
    ];
  });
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
