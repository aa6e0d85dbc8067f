import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../../core/group-by.ts";
import type { Value } from "../../core/observation.ts";
import { GENERAL_RULES, type Rule } from "../../core/rule.ts";
import { shortened } from "../../core/text.ts";
import type {
  KnownEntry,
  KnownFinding,
  KnownObservation,
  KnownRule,
  RecordedTarget,
} from "../record/format.ts";
import { formerRuleOf } from "../record/former-rules.ts";
import { goesBy } from "../record/recording.ts";
import { evenlySpaced } from "../record/schema.ts";
import { isAboutMissing } from "./causes.ts";
import { applyCheck } from "./checks.ts";
import { hasFields } from "./differences.ts";
import { causeMark, isOfFinding, marksIn, nameMark, valueMarks } from "./marks.ts";
import { type Breach, type Comparison, WHOLE_SCENARIO } from "./report.ts";

const SHOWN_VALUE = 200;

export interface JudgedPair {
  readonly oracle: RecordedTarget;
  readonly subject: RecordedTarget;
  readonly comparisons: readonly Comparison[];
  /** Of every level. */
  readonly rules: readonly Rule[];
}

/** A subject that hangs on a command can be known for it. A dead server or a broken oracle cannot. */
export const canBeKnown = ({ status, oracle, subject }: Comparison): boolean =>
  status === "diverge" || (status === "error" && oracle.value === "completed" && subject.value === "broken");

export const isAbout = (entry: KnownEntry, oracle: RecordedTarget): boolean =>
  !entry.oracle || goesBy(oracle, entry.oracle);

export const placeOf = ({ scenario, observation }: Pick<Comparison, "scenario" | "observation">): string =>
  `${scenario}\n${evenlySpaced(observation)}`;

/** The causes of a row's findings, which stay the same while its keys and counts vary. */
export const waysOf = ({ breaches }: Comparison): string[] =>
  breaches.map(({ rule, cause }) => (cause.id ? `${rule.id}: ${cause.id}` : rule.id));

/** A pinned value is held to the observation's own check, so a measurement may move within its margin. */
export function hasValue(row: Comparison, value: Value): boolean {
  const { check, subject, observation } = row;
  // Earlier releases called it a refusal when a scenario met a missing command.
  if (observation === WHOLE_SCENARIO && value === "refused" && subject.value === "lacking") return true;
  if (check.kind === "expected") {
    const ways = hasFields(value) && value.breaks;
    return Array.isArray(ways)
      ? waysOf(row).every((way) => ways.includes(way))
      : isDeepStrictEqual(value, subject.value);
  }
  const asOneTrial = check.kind === "distribution" ? { ...check, kind: "within" as const } : check;
  return subject.value !== undefined && applyCheck(asOneTrial, [value], [subject.value]).status === "agree";
}

/** A row is known once all its breaches are. */
export function withStatusOfBreaches(row: Comparison): Comparison {
  const [first] = row.breaches;
  const isCovered = row.breaches.every(({ known }) => known !== undefined);
  return first?.known !== undefined && isCovered ? { ...row, status: "known", detail: first.known } : row;
}

function excused(row: Comparison, reasonFor: (breach: Breach) => string | undefined): Comparison {
  const breaches = row.breaches.map((breach) => ({ ...breach, known: breach.known ?? reasonFor(breach) }));
  return withStatusOfBreaches({ ...row, breaches });
}

const asKnown = (row: Comparison, { reason }: KnownEntry): Comparison => ({
  ...excused(row, () => reason),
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

const { commandsExist, toolsExist, errorWording } = GENERAL_RULES;

export function fallsUnder(row: Comparison, { rule, isFormer }: KnownRule): boolean {
  if (row.rule.id === rule) return true;
  if (!isFormer) return row.breaches.some((breach) => breach.rule.id === rule);
  const wasOneRule = rule === commandsExist.id && row.rule === toolsExist;
  return wasOneRule || formerRuleOf(row.scenario, row.observation) === rule;
}

/** An entry of format 2 is held only to the observations that had its rule then, and still have it. */
function countsFor(row: Comparison, { rule, isFormer }: KnownRule): boolean {
  if (!isFormer) return true;
  const former = formerRuleOf(row.scenario, row.observation);
  return (
    row.rule.id === rule &&
    (former === rule || rule === row.scenario || (former !== undefined && row.rule === errorWording))
  );
}

/** How many observations count towards a rule's entry. */
export const countUnder = (rows: readonly Comparison[], entry: KnownRule): number =>
  rows.filter((row) => canBeKnown(row) && fallsUnder(row, entry) && countsFor(row, entry)).length;

function underRule(rows: readonly Comparison[], entry: KnownRule): Comparison[] {
  const covered = new Set(rows.filter((row) => canBeKnown(row) && fallsUnder(row, entry)));
  const counted = countUnder(rows, entry);
  const hasGrown = counted > (entry.observations ?? Number.POSITIVE_INFINITY);
  return rows.map((row) => {
    if (!covered.has(row)) return row;
    if (hasGrown) return asChanged(row, `its rule is known for ${entry.observations}, not ${counted}`);
    if (entry.isFormer || row.breaches.length === 0) return asKnown(row, entry);
    return excused(row, ({ rule }) => (rule.id === entry.rule ? entry.reason : undefined));
  });
}

/** A mark counts in whichever entry it stands, because a part of a run may blame a difference on another cause. */
function underFindings(rows: readonly Comparison[], entries: readonly KnownFinding[]): Comparison[] {
  const marked = groupBy(entries.flatMap(marksIn), ({ scenario, name }) => `${scenario} ${name}`);
  const anywhere = entries.filter((entry) => entry.anywhere);
  return rows.map((row) => {
    if (entries.length === 0 || row.status !== "diverge") return row;
    const own = marked.get(`${row.scenario} ${nameMark(row.observation)}`) ?? [];
    const holder = (mark: string): KnownFinding | undefined => own.find((it) => it.mark === mark)?.entry;
    const judged = excused(row, (breach) => {
      const holders = valueMarks(row, breach).map(holder);
      const entry = holders.every(Boolean) ? holders[0] : holder(causeMark(row, breach));
      return (entry ?? anywhere.find((it) => isOfFinding(breach, it)))?.reason;
    });
    const hasChanged = judged.breaches.some(
      (breach) => breach.known === undefined && own.some(({ entry }) => isOfFinding(breach, entry)),
    );
    return hasChanged ? asChanged(judged, "it is known with another value") : judged;
  });
}

export const isRuleEntry = (entry: KnownEntry): entry is KnownRule => "rule" in entry && !("seen" in entry);

/** An entry for a command covers its options too. */
export const covers = (known: string, name: string): boolean =>
  `${name} `.toUpperCase().startsWith(`${known} `.toUpperCase());

/** A command is known to be missing by its own entry, or by one for an observation that it spoils. */
function underMissing(rows: readonly Comparison[], entries: readonly KnownEntry[]): Comparison[] {
  const reasons = new Map([
    ...rows
      .flatMap(({ breaches }) => breaches.filter(isAboutMissing))
      .flatMap(({ topics, known }) =>
        known === undefined ? [] : topics.map((name) => [name, known] as const),
      ),
    ...entries.flatMap((entry) =>
      "missing" in entry ? entry.missing.map((name) => [name, entry.reason] as const) : [],
    ),
  ]);
  const reasonFor = (breach: Breach): string | undefined =>
    isAboutMissing(breach)
      ? [...reasons].find(([known]) => covers(known, breach.topics[0] ?? ""))?.[1]
      : undefined;
  return rows.map((row) => (row.missing.length > 0 ? excused(row, reasonFor) : row));
}

export function withKnown(pair: JudgedPair, known: readonly KnownEntry[]): JudgedPair {
  const own = known.filter((entry) => isAbout(entry, pair.oracle));
  const byPlace = groupBy(
    own.filter((entry) => "scenario" in entry),
    placeOf,
  );
  const rows = pair.comparisons.map((row) => underObservation(row, byPlace.get(placeOf(row)) ?? []));
  const findings = own.filter((entry) => "seen" in entry);
  const underRules = own.filter(isRuleEntry).reduce(underRule, underFindings(rows, findings));
  return { ...pair, comparisons: underMissing(underRules, own) };
}
