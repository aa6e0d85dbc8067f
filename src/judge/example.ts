import { diffArrays } from "diff";
import { figure } from "../core/figures.ts";
import type { Step, Value } from "../core/observation.ts";
import type { Difference } from "../core/rule.ts";
import { replyText } from "../core/transcript-text.ts";
import { type Comparison, WHOLE_SCENARIO } from "./report.ts";

/** A command, or a remark that starts with `#`. Only a step that differs has the two answers. */
export interface ExampleStep {
  readonly command: string;
  readonly answers?: readonly [oracle: string, subject: string];
}

interface PairedStep {
  readonly command: string;
  /** Undefined where only the subject was sent it. */
  readonly oracle: string | undefined;
  readonly subject: string;
}

export const UNKNOWN_COMMAND = /^\(error\) .*(?:unknown|unsupported) (sub)?command/i;

const BLOCKING = /^client \d+> (B[LRZ]|.* BLOCK )/;

/** Deadlines and waits are each side's own. */
const timeless = ([command]: Step): string => command.replace(/\d{10,}|(?<=^# .*)\d+/g, "N");

/** The subject's steps, each with the oracle's reply to the same command. */
function pairedSteps(oracle: readonly Step[], subject: readonly Step[]): PairedStep[] {
  const [expected, actual] = [[...oracle], [...subject]];
  return diffArrays(oracle.map(timeless), subject.map(timeless)).flatMap(({ added, removed, count }) => {
    const others = added ? [] : expected.splice(0, count);
    return (removed ? [] : actual.splice(0, count)).map(([command, reply], index) => ({
      command,
      oracle: others[index]?.[1],
      subject: reply,
    }));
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

/** The commands that show a row's differences. One that no single reply shows is a remark at the end. */
export function exampleOf(row: Comparison): ExampleStep[] {
  const steps = pairedSteps(
    row.oracle.steps,
    row.subject.steps.length > 0 ? row.subject.steps : row.oracle.steps,
  );
  const upTo = (last: number): ExampleStep[] =>
    steps
      .slice(0, last + 1)
      .map(({ command, oracle, subject }, index) =>
        index === last
          ? { command, answers: [oracle && oracle !== subject ? oracle : "no error", subject] }
          : { command },
      );
  const unknown = steps.findLastIndex(({ subject }) => UNKNOWN_COMMAND.test(subject));
  if (row.cause?.id.startsWith("missing ") && unknown >= 0) return upTo(unknown);
  if (row.observation === WHOLE_SCENARIO) {
    const commands = steps.map(({ command }) => ({ command }));
    if (!row.cause) return commands;
    if (steps.at(-1)?.subject.startsWith("(error)")) return upTo(steps.length - 1);
    return [...commands, { command: "# the scenario", answers: ["ends", row.cause.summary] }];
  }
  const marked = new Set<PairedStep>();
  const remarks: ExampleStep[] = [];
  for (const difference of row.differences) {
    const candidates = row.margin === undefined ? steps.filter((step) => shows(step, difference)) : [];
    const step =
      candidates.findLast(
        (it) =>
          !marked.has(it) &&
          it.subject === answer(difference.subject) &&
          it.oracle === answer(difference.oracle),
      ) ?? candidates.at(-1);
    if (step) marked.add(step);
    else
      remarks.push({
        command: `# ${difference.path.join(" ") || row.observation}`,
        answers: answersOf(difference),
      });
  }
  // A blocked command is answered by the steps that follow it.
  const isComplete =
    remarks.length === 0 && marked.size > 0 && ![...marked].some(({ command }) => BLOCKING.test(command));
  const end = isComplete ? steps.findLastIndex((step) => marked.has(step)) + 1 : steps.length;
  const shown = steps
    .slice(0, end)
    .map(
      (step): ExampleStep =>
        marked.has(step)
          ? { command: step.command, answers: [step.oracle ?? "", step.subject] }
          : { command: step.command },
    );
  return [...shown, ...remarks];
}
