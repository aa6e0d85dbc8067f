import { isDeepStrictEqual } from "node:util";
import { featureNamed, withoutImplied } from "../../core/features.ts";
import { type Check, exact, type Observation, type Step, type Value } from "../../core/observation.ts";
import { type Bearing, rulesIn } from "../../core/rule.ts";
import type { Outcome } from "../record/format.ts";
import { applyCheck, type Ruling } from "./checks.ts";
import { type Comparison, type Side, type Status, WHOLE_SCENARIO } from "./report.ts";
import { byName, completed, type Trials } from "./trials.ts";

type Unnamed = Omit<Side, "name">;

export interface Row
  extends Pick<
    Comparison,
    "observation" | "check" | "status" | "margin" | "detail" | "missing" | "undecided" | "breakdown"
  > {
  readonly oracle: Unnamed;
  readonly subject: Unnamed;
  /** A row on a whole scenario has none. */
  readonly bearing?: Bearing<string>;
  /** Why the subject could not go on, where no missing command explains that. */
  readonly refused?: string;
}

export interface Circumstances {
  readonly oracleName?: string;
  /** One side was recorded by another release of keyfall, whose scenario may have asked for other things. */
  readonly mayHaveChanged?: boolean;
  /** The subject's side is the later record, so its word on the rules counts. */
  readonly isSubjectLater?: boolean;
}

interface Ending {
  readonly outcome: Outcome;
  readonly reason: string;
  readonly missing: readonly string[];
  readonly steps: readonly Step[];
}

type Seen = readonly Observation[];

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

const valuesOf = (seen: Seen): Value[] => seen.map(({ value }) => value);

const missingIn = (seen: Seen): string[] => withoutImplied(seen.flatMap(({ missing = [] }) => missing));

const unmetIn = (seen: Seen, side: string): [string, string][] =>
  seen.flatMap(({ unmet = {} }) =>
    Object.entries(unmet).map(([id, why]): [string, string] => [id, `${side}: ${why}`]),
  );

const inWords = (release: string): string =>
  release
    .replace(/^reference:(?=\d)/, "redis:")
    .replace(
      /^(?:reference:)?(redis|valkey):(\d+\.\d+).*/,
      (_, product, version) => `${product === "redis" ? "Redis" : "Valkey"} ${version}`,
    );

/** Why nothing can be learnt from an oracle that lacks these. */
function oracleLacks(missing: readonly string[], oracleName = "the oracle"): string {
  const [name = ""] = missing;
  const since = featureNamed(name)?.since;
  const oracle = inWords(oracleName);
  if (!since || oracle === oracleName) return `oracle: ${oracle} does not have ${name}`;
  const isSameProduct = oracle.split(" ")[0] === inWords(since).split(" ")[0];
  return `oracle: ${name} is ${isSameProduct ? "newer than" : "not in"} ${oracle}; ${inWords(since)} has it`;
}

/** How a scenario went on one side. A stalled trial is only one trial less, while others completed. */
function endingOf(trials: Trials): Ending {
  const [trial] = WORST_FIRST.flatMap((outcome) => trials.filter((it) => it.outcome === outcome));
  if (!trial)
    return { outcome: "died", reason: "not run, because the server was gone", missing: [], steps: [] };
  const { outcome, reason = "", missing = [] } = trial;
  return { outcome, reason, missing, steps: stepsAt(trial, trial.lastSteps) };
}

function wholeScenario(status: Status, oracle: Ending, subject: Ending, culprit: "oracle" | "subject"): Row {
  const side = ({ outcome, steps }: Ending): Unnamed => ({ value: outcome, steps });
  const isRefusal = status === "diverge" && subject.missing.length === 0;
  return {
    observation: WHOLE_SCENARIO,
    check: exact,
    status,
    oracle: side(oracle),
    subject: side(subject),
    detail: `${culprit}: ${{ oracle, subject }[culprit].reason}`,
    missing: status === "diverge" ? subject.missing : [],
    refused: isRefusal ? subject.reason : undefined,
    undecided: {},
  };
}

type Ruled = Omit<Ruling, "status"> & Pick<Row, "status" | "missing" | "refused" | "undecided">;

/** What a side lacks comes first: a value that was made without it says nothing about the rules. */
function compareObservation(
  check: Check,
  rules: readonly string[],
  ours: Seen,
  theirs: Seen,
  oracleName?: string,
): Ruled {
  const ruling = { ...applyCheck(check, valuesOf(ours), valuesOf(theirs)), missing: [] };
  const noneDecided = (status: Status, detail: string): Ruled => ({
    ...ruling,
    status,
    detail,
    undecided: Object.fromEntries(rules.map((id) => [id, detail])),
  });
  const refusalIn = (seen: Seen): string | undefined => seen.find(({ refused }) => refused)?.refused;
  if (missingIn(ours).length > 0) return noneDecided("skipped", oracleLacks(missingIn(ours), oracleName));
  if (refusalIn(ours)) return noneDecided("error", `oracle: ${refusalIn(ours)}`);

  const undecided = Object.fromEntries([...unmetIn(theirs, "subject"), ...unmetIn(ours, "oracle")]);
  if (rules.every((id) => id in undecided))
    return { ...ruling, status: "skipped", detail: undecided[rules[0] ?? ""] ?? "", undecided };
  const [missing, refused] = [missingIn(theirs), refusalIn(theirs)];
  if (missing.length > 0) {
    const detail = `subject: it needs ${missing.join(", ")}`;
    return { ...noneDecided(ruling.status === "agree" ? "skipped" : "diverge", detail), missing };
  }
  return refused ? { ...noneDecided("diverge", `subject: ${refused}`), refused } : { ...ruling, undecided };
}

/** Whether the subject can be held to an expected value, with no word from the oracle on the same experiment. */
function standsAlone(ours: Seen, theirs: Seen): boolean {
  const [own] = theirs;
  if (own?.check.kind !== "expected" || theirs.some(({ missing, refused }) => missing || refused))
    return false;
  return ours.every(
    ({ check, missing, unmet = {} }) =>
      missing || !isDeepStrictEqual(check, own.check) || Object.keys(unmet).some((id) => !own.unmet?.[id]),
  );
}

/** Rows for the observations that both sides made, those that need no oracle and have none, and the rest. */
function compareObservations(
  oracle: Trials,
  subject: Trials,
  { oracleName, isSubjectLater }: Circumstances,
): { shared: Row[]; alone: Row[]; oneSided: Row[] } {
  const [expected, actual] = [byName(oracle), byName(subject)];
  const shared: Row[] = [];
  const alone: Row[] = [];
  const oneSided: Row[] = [];
  for (const observation of new Set([...expected.keys(), ...actual.keys()])) {
    const [recorded, theirs] = [expected.get(observation) ?? [], actual.get(observation) ?? []];
    const isAlone = standsAlone(recorded, theirs);
    const ours = isAlone ? [] : recorded;
    const { check } = ours[0] ?? theirs[0] ?? {};
    const { rule, isWeak, fields, effects, control, topic, circumstances } =
      (isSubjectLater && theirs[0]) || ours[0] || theirs[0] || {};
    if (!check || !rule || [check, theirs[0]?.check].some((it) => it?.kind === "evidence")) continue;
    const bearing = {
      rule,
      // What the subject is held to by itself, it earns by itself.
      isWeak: theirs[0]?.isWeak || (check.kind !== "expected" && isWeak),
      fields,
      effects,
      control,
      topic,
      circumstances,
    };
    const row = (
      oracleValue?: Value,
      subjectValue?: Value,
    ): Pick<Row, "observation" | "check" | "bearing" | "oracle" | "subject"> => ({
      observation,
      check,
      bearing,
      oracle: { value: oracleValue, steps: stepsAt(oracle[0], ours[0]?.steps ?? []) },
      subject: { value: subjectValue, steps: stepsAt(subject[0], theirs[0]?.steps ?? []) },
    });
    if (isAlone || (ours.length > 0 && theirs.length > 0)) {
      const ruling = compareObservation(check, rulesIn(bearing), ours, theirs, oracleName);
      if (isAlone) alone.push({ ...ruling, ...row(undefined, ruling.subject) });
      else shared.push({ ...ruling, ...row(ruling.oracle, ruling.subject) });
    } else {
      const detail = `only the ${ours.length > 0 ? "oracle" : "subject"} led the scenario here`;
      oneSided.push({
        ...row(ours[0]?.value, theirs[0]?.value),
        status: "diverge",
        detail,
        missing: [],
        undecided: {},
      });
    }
  }
  return { shared, alone, oneSided };
}

const unstalled = (trials: Trials): Trials => trials.filter(({ outcome }) => outcome !== "stalled");

/** Holds one side to the values that are expected of it, as if there were no other. */
export const holdAlone = (trials: Trials): Row[] => compareObservations([], unstalled(trials), {}).alone;

/** Whether the scenario ran to its end, and had nothing to ask of an oracle. */
const needsNoOracle = (trials: Trials, rows: readonly Row[]): boolean =>
  endingOf(trials).outcome === "completed" &&
  rows.length > 0 &&
  [...byName(completed(trials))].every(
    ([name, [first]]) =>
      first?.check.kind === "evidence" ||
      rows.some((row) => row.observation === name && row.check.kind === "expected"),
  );

/** What both sides had seen when one of them stopped. Too few trials for a distribution decide nothing. */
function compareSoFar(oracle: Trials, subject: Trials, circumstances: Circumstances): Row[] {
  const alsoIn = (own: Trials, other: Trials): Trials =>
    own.filter(
      ({ trial, outcome }) =>
        outcome !== "stalled" && other.some((it) => it.trial === trial && it.outcome !== "stalled"),
    );
  const { shared } = compareObservations(alsoIn(oracle, subject), alsoIn(subject, oracle), circumstances);
  const { alone } = compareObservations(unstalled(oracle), unstalled(subject), circumstances);
  return [...shared.filter(({ status }) => status !== "inconclusive"), ...alone];
}

/** Compares one scenario's trials on the two sides. */
export function compareScenario(
  oracleTrials: Trials,
  subjectTrials: Trials,
  circumstances: Circumstances = {},
): Row[] {
  const [oracle, subject] = [endingOf(oracleTrials), endingOf(subjectTrials)];
  const whole = (status: Status, culprit: "oracle" | "subject"): Row[] => [
    wholeScenario(status, oracle, subject, culprit),
  ];
  const soFar = (): Row[] => compareSoFar(oracleTrials, subjectTrials, circumstances);

  if (oracle.outcome === "died") return whole("error", "oracle");
  if (subject.outcome === "died") return whole("error", "subject");
  if (oracle.outcome === "lacking" || oracle.outcome === "skipped") {
    const rows = soFar();
    if (needsNoOracle(subjectTrials, rows)) return rows;
    const skip = wholeScenario("skipped", oracle, subject, "oracle");
    const detail =
      oracle.outcome === "lacking" ? oracleLacks(oracle.missing, circumstances.oracleName) : skip.detail;
    return [...rows, { ...skip, detail }];
  }
  if (subject.outcome === "skipped") return [...soFar(), ...whole("skipped", "subject")];
  if (oracle.outcome === "stalled") return whole("inconclusive", "oracle");
  if (oracle.outcome !== "completed") return whole("error", "oracle");
  if (subject.outcome === "stalled") return whole("inconclusive", "subject");
  if (subject.outcome !== "completed")
    return [...soFar(), ...whole(subject.outcome === "broken" ? "error" : "diverge", "subject")];

  const { shared, alone, oneSided } = compareObservations(
    completed(oracleTrials),
    completed(subjectTrials),
    circumstances,
  );
  const judged = [...shared, ...alone];
  if (circumstances.mayHaveChanged) return [...judged, ...oneSided.map((row) => ({ ...row, ...CHANGED }))];
  // Where a divergence or a lack sent the sides down different paths, what followed from it is not counted again.
  const isForked =
    alone.length > 0 && oracleTrials.some(({ observations }) => missingIn(observations).length > 0);
  return isForked || judged.some(({ status }) => status === "diverge" || status === "skipped")
    ? judged
    : [...judged, ...oneSided];
}
