import { diffArrays } from "diff";
import { unknownName } from "../../core/features.ts";
import { figure } from "../../core/figures.ts";
import type { Step, Value } from "../../core/observation.ts";
import type { Difference } from "../../core/rule.ts";
import { mayBlock, replyText, spokenIn } from "../../core/transcript-text.ts";
import type { Breakdown } from "../record/format.ts";
import { type Breach, type Comparison, type ExampleStep, WHOLE_SCENARIO } from "./report.ts";

interface PairedStep extends Omit<ExampleStep, "answers"> {
  /** Undefined where only the subject was sent it. */
  readonly oracle: string | undefined;
  readonly subject: string;
}

/** Deadlines and waits are each side's own. */
const timeless = ([command]: Step): string => command.replace(/\d{10,}|(?<=^# .*)\d+/g, "N");

/** A scenario may send each side other commands, depending on its replies. */
type Path = "oracle" | "subject";

/** One side's steps, each with the other's reply to the same command. */
function pairedSteps({ oracle, subject }: Comparison, path: Path): PairedStep[] {
  const [expected, actual] = [[...oracle.steps], [...(subject.steps.length > 0 ? subject : oracle).steps]];
  const [own, other] = path === "subject" || expected.length === 0 ? [actual, expected] : [expected, actual];
  return diffArrays(other.map(timeless), own.map(timeless)).flatMap(({ added, removed, count }) => {
    const others = added ? [] : other.splice(0, count);
    return (removed ? [] : own.splice(0, count)).map(([command, reply, words], index) => {
      const otherReply = others[index]?.[1];
      return own === actual
        ? { command, words, oracle: otherReply, subject: reply }
        : { command, words, oracle: reply, subject: otherReply ?? reply };
    });
  });
}

function answer(value: Value | undefined): string {
  if (value === undefined) return "(none)";
  return typeof value === "number" && !Number.isInteger(value) ? figure(value) : replyText(value);
}

/** Long values are cut, unless that would hide where they differ. */
function answersOf({ oracle, subject }: Difference): [string, string] {
  const isHidden = answer(oracle) === answer(subject);
  return isHidden ? [JSON.stringify(oracle), JSON.stringify(subject)] : [answer(oracle), answer(subject)];
}

/** Replies also differ by the clock and by hash order, so a step is marked only if it gave a value that was compared. */
const shows = ({ oracle, subject }: PairedStep, difference: Difference): boolean =>
  oracle !== undefined &&
  oracle !== subject &&
  (oracle === answer(difference.oracle) || subject === answer(difference.subject));

const givesWholeValue = ({ subject }: PairedStep, difference: Difference): boolean =>
  difference.path.length === 0 && subject === answer(difference.subject);

const unmarked = ({ command, words }: PairedStep): ExampleStep => (words ? { command, words } : { command });

const isRefused = ({ subject }: PairedStep): boolean => subject.startsWith("(error)");

function usesOneOf(missing: readonly string[], { command, subject }: PairedStep): boolean {
  const words = spokenIn(command).command.toUpperCase().split(" ");
  const names = [...missing, unknownName(words, subject) ?? []].flat();
  return names.some((name) => name.split(" ").every((word) => words.includes(word)));
}

function upToRefusal(steps: readonly PairedStep[], refused: PairedStep): ExampleStep[] {
  const { oracle, subject } = refused;
  return [
    ...steps.slice(0, steps.indexOf(refused)).map(unmarked),
    { ...unmarked(refused), answers: [oracle && oracle !== subject ? oracle : "no error", subject] },
  ];
}

function upToBreakdown({ steps, ending }: Breakdown, isOracles: boolean): ExampleStep[] {
  const shown = steps.map(([command, , words]): ExampleStep => (words ? { command, words } : { command }));
  const last = shown.pop() ?? { command: "# the server" };
  return [
    ...shown,
    { ...last, answers: isOracles ? [`(${ending})`, "(not asked)"] : ["a reply", `(${ending})`] },
  ];
}

const isBlocked = ({ command: line }: PairedStep): boolean => {
  const { speaker, command } = spokenIn(line);
  return speaker !== "" && mayBlock(command);
};

/** The commands that show a breach's differences. One that no single reply shows is a remark at the end. */
export function exampleOf(
  row: Comparison,
  breach: Breach | undefined = row.breaches[0],
  path: Path = "subject",
): ExampleStep[] {
  if (row.breakdown) return upToBreakdown(row.breakdown, row.oracle.value !== undefined);
  return refusalIn(row, breach) ?? differencesIn(row, breach, pairedSteps(row, path));
}

/** For a row that is about a command which the subject would not take, or about how its scenario ended. */
function refusalIn(row: Comparison, breach: Breach | undefined): ExampleStep[] | undefined {
  if (row.missing.length === 0 && row.observation !== WHOLE_SCENARIO) return undefined;
  const steps = pairedSteps(row, "subject");
  const refused =
    row.missing.length > 0 &&
    steps.find((step) => isRefused(step) && step.oracle !== step.subject && usesOneOf(row.missing, step));
  if (refused) return upToRefusal(steps, refused);
  if (row.observation !== WHOLE_SCENARIO) return undefined;
  const last = steps.at(-1);
  if (!breach) return steps.map(unmarked);
  if (last && isRefused(last)) return upToRefusal(steps, last);
  const ending = row.detail || breach.cause.says(breach.topics.join(", "));
  return [...steps.map(unmarked), { command: "# the scenario", answers: ["ends", ending] }];
}

function differencesIn(
  row: Comparison,
  breach: Breach | undefined,
  steps: readonly PairedStep[],
): ExampleStep[] {
  const marked = new Map<PairedStep, ExampleStep["answers"]>();
  const isExpected = row.check.kind === "expected";
  const remarks: ExampleStep[] = [];
  for (const difference of breach?.differences ?? []) {
    const isShownBy = (step: PairedStep): boolean =>
      isExpected ? givesWholeValue(step, difference) && step === steps.at(-1) : shows(step, difference);
    const candidates = row.margin === undefined ? steps.filter(isShownBy) : [];
    const step =
      candidates.findLast(
        (it) =>
          !marked.has(it) &&
          it.subject === answer(difference.subject) &&
          it.oracle === answer(difference.oracle),
      ) ?? candidates.at(-1);
    if (step) marked.set(step, isExpected ? answersOf(difference) : [step.oracle ?? "", step.subject]);
    else
      remarks.push({
        command: `# ${difference.path.join(" ") || row.observation}`,
        answers: answersOf(difference),
      });
  }
  // A blocked command is answered by the steps that follow it.
  const isComplete = remarks.length === 0 && marked.size > 0 && ![...marked.keys()].some(isBlocked);
  const end = isComplete ? steps.findLastIndex((step) => marked.has(step)) + 1 : steps.length;
  const shown = steps
    .slice(0, end)
    .map(
      (step): ExampleStep =>
        marked.has(step) ? { ...unmarked(step), answers: marked.get(step) } : unmarked(step),
    );
  return [...shown, ...remarks];
}
