import { figure } from "../core/figures.ts";
import { isErrorReply, type Step, type Value } from "../core/observation.ts";
import { printable } from "../core/text.ts";
import type { Comparison } from "../judge/report.ts";

/** A value in full, with text quoted so that `"1"` and `1` stay apart. */
export function valueText(value: Value | undefined): string {
  if (value === undefined) return "(not observed)";
  if (value === null) return "(nil)";
  if (typeof value === "number" && !Number.isInteger(value)) return figure(value);
  return printable(isErrorReply(value) ? `(error) ${value.error}` : JSON.stringify(value));
}

export const stepText = ([command, reply]: Step): string =>
  printable(reply ? `${command}  → ${reply}` : command);

export const needsAttention = ({ status }: Comparison): boolean =>
  status === "diverge" || status === "error" || status === "inconclusive";

/** The subject's steps, unless only the oracle has any to show. */
export const stepsOf = ({ oracle, subject }: Comparison): readonly Step[] =>
  subject.steps.length > 0 ? subject.steps : oracle.steps;

/** Both values, the commands and the rerun line. */
export function explanation(comparison: Comparison, maxSteps = Number.POSITIVE_INFINITY): string[] {
  const { oracle, subject, margin, detail, rerun } = comparison;
  const steps = stepsOf(comparison);
  const remarks = [detail, margin === undefined ? "" : `margin ${figure(margin)}`].filter(Boolean).join("; ");
  return [
    `oracle  ${oracle.name}: ${valueText(oracle.value)}`,
    `subject ${subject.name}: ${valueText(subject.value)}`,
    ...(remarks ? [remarks] : []),
    ...(steps.length > maxSteps ? ["  # …"] : []),
    ...steps.slice(-maxSteps).map((step) => `  ${stepText(step)}`),
    `rerun: ${rerun}`,
  ].map(printable);
}
