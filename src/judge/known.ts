import { groupBy } from "../core/group-by.ts";
import type { Value } from "../core/observation.ts";
import { isWithin } from "../core/rule.ts";
import { shortened } from "../core/text.ts";
import type { KnownDivergence, KnownObservation, KnownRule, RecordedTarget, Run } from "../record/format.ts";
import { goesBy } from "../record/recording.ts";
import { evenlySpaced } from "../record/schema.ts";
import { applyCheck } from "./checks.ts";
import { type Comparison, WHOLE_SCENARIO } from "./report.ts";

const SHOWN_VALUE = 200;

export interface JudgedPair {
  readonly oracle: RecordedTarget;
  readonly subject: RecordedTarget;
  readonly comparisons: readonly Comparison[];
}

/** A subject that hangs on a command can be known for it. A dead server or a broken oracle cannot. */
export const canBeKnown = ({ status, oracle, subject }: Comparison): boolean =>
  status === "diverge" || (status === "error" && oracle.value === "completed" && subject.value === "broken");

const isAbout = (entry: KnownDivergence, oracle: RecordedTarget): boolean =>
  !entry.oracle || goesBy(oracle, entry.oracle);

const placeOf = ({ scenario, observation }: Pick<Comparison, "scenario" | "observation">): string =>
  `${scenario}\n${evenlySpaced(observation)}`;

/** A pinned value is held to the observation's own check, so a measurement may move within its margin. */
export function hasValue({ check, subject }: Comparison, value: Value): boolean {
  const asOneTrial = check.kind === "distribution" ? { ...check, kind: "within" as const } : check;
  return subject.value !== undefined && applyCheck(asOneTrial, [value], [subject.value]).status === "agree";
}

const asKnown = (row: Comparison, { reason }: KnownDivergence): Comparison => ({
  ...row,
  status: "known",
  detail: reason,
});

const asChanged = (row: Comparison, remark: string): Comparison => ({
  ...row,
  detail: [remark, row.detail].filter(Boolean).join("; "),
});

function underObservation(row: Comparison, entries: readonly KnownObservation[]): Comparison {
  const [first] = entries;
  const isUndecided = row.status === "inconclusive" && row.observation !== WHOLE_SCENARIO;
  if (!first || !(canBeKnown(row) || (isUndecided && first.intermittent))) return row;
  const entry = entries.find(({ value }) => value === undefined || hasValue(row, value));
  if (entry) return asKnown(row, entry);
  return asChanged(
    row,
    `it is known with another value, ${shortened(JSON.stringify(first.value), SHOWN_VALUE)}`,
  );
}

function underRule(rows: readonly Comparison[], entry: KnownRule): Comparison[] {
  const covered = new Set(rows.filter((row) => row.rule.id === entry.rule && canBeKnown(row)));
  const hasGrown = covered.size > (entry.observations ?? Number.POSITIVE_INFINITY);
  return rows.map((row) => {
    if (!covered.has(row)) return row;
    return hasGrown
      ? asChanged(row, `its rule is known for ${entry.observations}, not ${covered.size}`)
      : asKnown(row, entry);
  });
}

export function withKnown(pair: JudgedPair, known: readonly KnownDivergence[]): JudgedPair {
  const own = known.filter((entry) => isAbout(entry, pair.oracle));
  const byPlace = groupBy(
    own.filter((entry) => "scenario" in entry),
    placeOf,
  );
  const rows = pair.comparisons.map((row) => underObservation(row, byPlace.get(placeOf(row)) ?? []));
  return { ...pair, comparisons: own.filter((entry) => "rule" in entry).reduce(underRule, rows) };
}

/** Whether the entry's divergence occurred, had its chance and did not, or had none. */
type Chance = "occurred" | "missed" | "none";

function chanceOfObservation(
  { level = "internals" }: Run,
  entry: KnownObservation,
  rows: readonly Comparison[],
): Chance {
  const own = rows.find((row) => placeOf(row) === placeOf(entry));
  if (own && own.status !== "agree") return own.status === "known" ? "occurred" : "none";
  if (!own && rows.some(({ observation }) => observation === WHOLE_SCENARIO)) return "none";
  return (own ? isWithin(own.rule.level, level) : level === "internals") ? "missed" : "none";
}

/** Only a run of every scenario can show that a rule is kept. */
function chanceOfRule(
  { isWhole, level = "internals" }: Run,
  entry: KnownRule,
  rows: readonly Comparison[],
): Chance {
  const own = rows.filter(({ rule }) => rule.id === entry.rule);
  if (own.some(({ status }) => status !== "agree" && status !== "skipped")) return "occurred";
  const wasChecked = rows.some(
    ({ status, checked }) =>
      status === "agree" && checked.some((rule) => rule.id === entry.rule && isWithin(rule.level, level)),
  );
  return isWhole && wasChecked ? "missed" : "none";
}

/** Entries that had their chance to occur and did not. One whose scenario was skipped or left undecided had none. */
export function staleEntries(run: Run, pairs: readonly JudgedPair[]): KnownDivergence[] {
  const indexed = pairs.map((pair) => ({
    ...pair,
    byScenario: groupBy(pair.comparisons, ({ scenario }) => scenario),
  }));
  return run.known.filter((entry) => {
    const chances = indexed
      .filter(({ oracle }) => isAbout(entry, oracle))
      .map(({ comparisons, byScenario }) =>
        "rule" in entry
          ? chanceOfRule(run, entry, comparisons)
          : chanceOfObservation(run, entry, byScenario.get(entry.scenario) ?? []),
      );
    return !entry.intermittent && chances.includes("missed") && !chances.includes("occurred");
  });
}
