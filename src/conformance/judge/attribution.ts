import { isDeepStrictEqual } from "node:util";
import { groupsOf } from "../../core/group-by.ts";
import { isErrorReply, type Value } from "../../core/observation.ts";
import {
  type Bearing,
  byLevel,
  type Difference,
  GENERAL_RULES,
  type Rule,
  rulesIn,
} from "../../core/rule.ts";
import { missingBreach, otherWords, plainFault, refusalBreach } from "./causes.ts";
import { differences, errorsIn, hasFields, rewording } from "./differences.ts";
import type { Breach, Comparison } from "./report.ts";
import type { Row } from "./scenario.ts";

export type Attribution = Pick<
  Comparison,
  "rule" | "about" | "upholds" | "breaches" | "sharedBreaches" | "undecided" | "status"
>;

/** Another observation that tries less. What goes as wrong there is not the fault of this one's rule. */
export interface SimplerCase extends Attribution {
  /** It lacks only the rule's part, so the differences that it does not explain still count. Any other explains all or none. */
  readonly isControl?: boolean;
  explains(breach: Breach, difference: Difference, about: readonly Rule[]): boolean;
}

interface Blame {
  readonly difference: Difference;
  readonly rule: Rule;
  readonly isEffect: boolean;
}

const { errorWording, keepsAnswering, setUpWorks } = GENERAL_RULES;

function blameFor(difference: Difference, { rule, fields = {}, effects = {} }: Bearing): Blame {
  for (let length = difference.path.length; length > 0; length--) {
    const name = difference.path.slice(0, length).join(".");
    const isEffect = Object.hasOwn(effects, name);
    if (isEffect || Object.hasOwn(fields, name))
      return { difference, rule: (isEffect ? effects : fields)[name] as Rule, isEffect };
  }
  return { difference, rule, isEffect: false };
}

/** A counter at 0 or an empty list looks the same on a server that has no such thing. */
function showsSomething(value: Value | undefined, field: string): boolean {
  const part = field.split(".").reduce((whole, name) => (hasFields(whole) ? whole[name] : undefined), value);
  return Array.isArray(part) ? part.length > 0 : Boolean(part);
}

const isRefusedByOne = ({ difference }: Blame): boolean =>
  isErrorReply(difference.oracle) !== isErrorReply(difference.subject);

/** Leaves out the differences that follow from others. */
function firstCauses(all: readonly Blame[]): Blame[] {
  const refusals = all.filter((blame) => !blame.isEffect && isRefusedByOne(blame));
  return all.filter((blame) => {
    const causes = refusals.length > 0 && !refusals.includes(blame) ? refusals : [];
    const earlier = blame.isEffect ? all.filter(({ isEffect }) => !isEffect) : [];
    return ![...causes, ...earlier].some(({ rule }) => byLevel(rule, blame.rule) <= 0);
  });
}

function breachOf({ difference, rule }: Blame, { topic }: Bearing, inherited?: Breach): Breach {
  return {
    rule: inherited?.rule ?? rule,
    cause: inherited?.cause ?? rule.symptom?.(difference, topic ?? "") ?? plainFault(rule),
    topics: topic ? [topic] : [],
    differences: [difference],
  };
}

const merged = (breaches: readonly Breach[]): Breach[] =>
  groupsOf(breaches, ({ rule, cause }) => `${rule.id} ${cause.id}`)
    .map((alike) => ({ ...alike[0], differences: alike.flatMap((breach) => breach.differences) }))
    .sort((a, b) => byLevel(a.rule, b.rule));

const lacksOf = (row: Row, ownRule?: Rule): Breach[] =>
  row.status !== "diverge"
    ? []
    : row.refused
      ? [refusalBreach(row.refused, ownRule)]
      : row.missing.map(missingBreach).sort((a, b) => byLevel(a.rule, b.rule));

/** A scenario that did not run to its end decides none of its rules. */
export function attributeEnding(row: Row, rules: readonly Rule[], ownRule?: Rule): Attribution {
  const breaches = lacksOf(row, ownRule);
  return {
    status: row.status,
    rule: breaches[0]?.rule ?? rules.toSorted(byLevel)[0] ?? setUpWorks,
    // A server that is gone, or silent, has not kept answering.
    about: row.status === "error" && row.detail.startsWith("subject:") ? [...rules, keepsAnswering] : rules,
    upholds: [],
    breaches,
    undecided: Object.fromEntries(rules.map(({ id }) => [id, row.detail])),
  };
}

/** Where the subject misses an expected value, apart from what is `found` to be its own fault. */
function sharedBlames({ check, subject }: Row, bearing: Bearing, found: readonly Difference[]): Blame[] {
  if (check.kind !== "expected") return [];
  return differences(check, undefined, subject.value)
    .filter((difference) => !found.some((own) => isDeepStrictEqual(own, difference)))
    .map((difference) => blameFor(difference, bearing));
}

/** Which of its rules an observation upholds, and which it breaks and how. */
export function attribute(row: Row, bearing: Bearing, simpler: readonly SimplerCase[]): Attribution {
  const about = rulesIn(bearing);
  const { undecided, status, check, oracle, subject } = row;
  const lacks = lacksOf(row);
  if (lacks.length > 0 || (status !== "agree" && status !== "diverge"))
    return { status, rule: lacks[0]?.rule ?? bearing.rule, about, upholds: [], breaches: lacks, undecided };

  const found = status === "agree" ? [] : differences(check, oracle.value, subject.value);
  // Medians may be equal where distributions are not.
  if (status === "diverge" && found.length === 0)
    found.push({ path: [], oracle: oracle.value, subject: subject.value });
  const blames = found.filter((it) => !rewording(it)).map((difference) => blameFor(difference, bearing));
  const causes = firstCauses(blames);
  const explanationIn = (cases: readonly SimplerCase[], difference: Difference): Breach | undefined =>
    cases.flatMap((it) => it.breaches.filter((breach) => it.explains(breach, difference, about)))[0];
  const asControls = simpler.filter(({ isControl }) => isControl);
  const inherited =
    found[0] &&
    explanationIn(
      simpler.filter(({ isControl }) => !isControl),
      found[0],
    );
  if (inherited) {
    const topics = inherited.topics.filter((topic) => topic === bearing.topic);
    const own = found.filter((it) => rewording(it) || causes.some(({ difference }) => difference === it));
    const breaches = [{ ...inherited, topics, differences: own }];
    return { status, rule: inherited.rule, about, upholds: [], breaches, undecided };
  }
  const ofControls = asControls
    .flatMap(({ breaches }) => breaches)
    .filter(({ rule }) => rule !== errorWording);
  const reworded = found.flatMap((difference): Breach[] => {
    const texts = rewording(difference);
    return texts
      ? [{ rule: errorWording, cause: otherWords(...texts), topics: [], differences: [difference] }]
      : [];
  });
  const breaches = merged([
    ...causes
      .filter(({ rule }) => !(rule.id in undecided))
      .map((blame) => breachOf(blame, bearing, explanationIn(asControls, blame.difference))),
    ...reworded,
  ]);

  const shared = sharedBlames(row, bearing, found).filter(({ rule }) => !(rule.id in undecided));

  // An expected value is usually empty, and any field may come to differ from it.
  const shown = (named: Bearing["fields"] = {}): Rule[] =>
    Object.entries(named).flatMap(([field, rule]) =>
      check.kind === "expected" || showsSomething(oracle.value, field) ? [rule] : [],
    );
  // Where the case goes wrong without the rule's part in it, an agreement may be chance.
  const isControlSound =
    asControls.every((control) => control.status !== "skipped") &&
    ofControls.every(({ rule }) => rule !== bearing.rule && about.includes(rule));
  const tried = blames.some(isRefusedByOne)
    ? []
    : [bearing.rule, ...shown(bearing.fields), ...shown(bearing.effects)].filter(
        (rule) =>
          !(rule.id in undecided) &&
          !(rule === bearing.rule && (bearing.isWeak || !isControlSound)) &&
          ![...blames, ...shared].some((blame) => blame.rule === rule),
      );
  const wanted = check.kind === "expected" ? check.value : oracle.value;
  const hasWords = check.kind !== "error-prefix" && errorsIn(wanted).length > 0 && found.length === 0;
  const general = tried.length > 0 ? [setUpWorks, keepsAnswering, ...(hasWords ? [errorWording] : [])] : [];
  return {
    status: breaches.length > 0 ? "diverge" : found.length > 0 && tried.length === 0 ? "skipped" : "agree",
    rule: breaches[0]?.rule ?? bearing.rule,
    about,
    upholds: [...new Set([...tried, ...general])],
    breaches,
    sharedBreaches: merged(shared.map((blame) => breachOf(blame, bearing))),
    undecided,
  };
}
