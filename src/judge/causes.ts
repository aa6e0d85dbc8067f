import { isDeepStrictEqual } from "node:util";
import { diffWordsWithSpace } from "diff";
import { groupBy } from "../core/group-by.ts";
import type { Step } from "../core/observation.ts";
import { COMMANDS_EXIST, type Difference, ERROR_WORDING, type Rule } from "../core/rule.ts";
import { differences, errorsIn, hasFields, rewording } from "./differences.ts";
import { UNKNOWN_COMMAND } from "./example.ts";
import { type Cause, WHOLE_SCENARIO } from "./report.ts";
import { byLevel, type ScenarioRules } from "./rulebook.ts";
import type { Row } from "./scenario.ts";

export interface Attribution {
  readonly rule: Rule;
  readonly checked: readonly Rule[];
  readonly cause?: Cause;
  readonly differences: readonly Difference[];
}

const LONGEST_ERROR = 500;

/** An error without the names and numbers of one case. */
const template = (error: string): string =>
  error
    .slice(0, LONGEST_ERROR)
    .replace(/(?<!\w)(['`"]).*?\1/g, "'…'")
    .replace(/\b[\da-f]{40}\b|\d+/g, "N");

/** Words that are only added or left out, such as a prefix, are one cause in every message. Otherwise each message is. */
function rewordingOf(oracle: string, subject: string): string {
  const changes = diffWordsWithSpace(template(oracle), template(subject)).filter(
    (it) => it.added || it.removed,
  );
  const [only] = changes;
  return only && changes.length === 1 ? `${only.added} ${only.value.trim()}` : template(oracle);
}

function unknownCommands(steps: readonly Step[]): string[] {
  return steps.flatMap(([command, reply]) => {
    const match = UNKNOWN_COMMAND.exec(reply);
    const words = command.replace(/^[a-z][a-z\d ]*> /, "").split(" ", match?.[1] ? 2 : 1);
    return match ? [words.join(" ").toUpperCase()] : [];
  });
}

function missingCommand({ oracle, subject }: Row): Cause | undefined {
  const [ofOracle, ofSubject] = [unknownCommands(oracle.steps), unknownCommands(subject.steps)];
  const missing = ofSubject.findLast((name) => !ofOracle.includes(name));
  if (missing) return { id: `missing ${missing}`, summary: `${missing} is missing.` };
  const extra = ofOracle.findLast((name) => !ofSubject.includes(name));
  return extra
    ? { id: `extra ${extra}`, summary: `The subject has ${extra}, and the oracle does not.` }
    : undefined;
}

/** A scenario that stopped early: all that stopped on the same refusal have one cause. */
function ending({ detail, subject }: Row): Cause {
  const reason = detail.replace(/^subject: /, "");
  const [command = "", reply = ""] = subject.steps.findLast((step) => step[1].startsWith("(error)")) ?? [];
  return {
    id: `ending ${reason.endsWith(reply) && reply ? `${command.split(" ")[0]} ${template(reply)}` : template(reason)}`,
    summary: `A scenario cannot go on: ${reason}.`,
  };
}

/** Of several differences in one value, the reply and the keys come before what follows from them. */
function worstDifference(row: Row, rules: ScenarioRules): Omit<Attribution, "checked"> {
  const home = rules.of(row.observation);
  const all = differences(row.check, row.oracle.value, row.subject.value).map((difference) => {
    const texts = rewording(difference);
    const owner = rules.of(row.observation, difference.path.join("."));
    if (!texts || byLevel(owner, ERROR_WORDING) > 0) return { difference, rule: owner };
    const cause = {
      id: `wording ${rewordingOf(...texts)}`,
      summary: `"${texts[0]}" is worded "${texts[1]}".`,
    };
    return { difference, rule: ERROR_WORDING, cause };
  });
  const [worst] = all.toSorted(
    (a, b) => byLevel(a.rule, b.rule) || Number(b.rule === home) - Number(a.rule === home),
  );
  const rule = worst?.rule ?? home;
  const own = all.filter((it) => it.rule === rule).map(({ difference }) => difference);
  const id = `${rule.id} ${rule.symptom?.(row.observation, own) ?? ""}`;
  return { rule, cause: worst?.cause ?? { id, summary: rule.says }, differences: own };
}

/** The rule that a row keeps or breaks, and the cause of a divergence. */
export function attribute(row: Row, rules: ScenarioRules): Attribution {
  const isWhole = row.observation === WHOLE_SCENARIO;
  const home = isWhole ? rules.worst : rules.of(row.observation);
  const { value } = row.oracle;
  const fields = hasFields(value) ? Object.keys(value).map((field) => rules.of(row.observation, field)) : [];
  const checked = isWhole
    ? []
    : [...new Set([home, ...fields, COMMANDS_EXIST, ...(errorsIn(value).length > 0 ? [ERROR_WORDING] : [])])];
  if (row.status !== "diverge") {
    const found =
      row.status === "inconclusive" && !isWhole ? differences(row.check, value, row.subject.value) : [];
    return { rule: home, checked, differences: found };
  }
  const found = isWhole ? { rule: home, cause: ending(row), differences: [] } : worstDifference(row, rules);
  const isUnknown = errorsIn(row.subject.value).some((text) => UNKNOWN_COMMAND.test(`(error) ${text}`));
  const missing = (found.rule !== ERROR_WORDING || isUnknown) && missingCommand(row);
  if (!missing) return { ...found, checked };
  // Nothing was learnt about the rule itself.
  const rule = home.level === "contract" ? COMMANDS_EXIST : home;
  return { ...found, rule, cause: missing, checked: [rule] };
}

const pathsOf = (attribution: Attribution): unknown => attribution.differences.map(({ path }) => path);

/** Gives a divergence the cause of its rule's control, where that differs in the same way. */
export function withControls<T extends Attribution & Pick<Row, "observation">>(rows: readonly T[]): T[] {
  const byName = groupBy(
    rows.filter(({ cause }) => cause),
    ({ observation }) => observation,
  );
  return rows.map((own) => {
    const controls = own.cause && byName.get(own.rule.control?.(own.observation) ?? "");
    const control = controls?.find(
      (it) => it.rule.level === own.rule.level && isDeepStrictEqual(pathsOf(it), pathsOf(own)),
    );
    return control ? { ...own, rule: control.rule, cause: control.cause, checked: [control.rule] } : own;
  });
}
