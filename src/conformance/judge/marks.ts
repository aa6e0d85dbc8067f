import { createHash } from "node:crypto";
import { groupsOf } from "../../core/group-by.ts";
import type { Value } from "../../core/observation.ts";
import type { KnownFinding } from "../record/format.ts";
import { evenlySpaced } from "../record/schema.ts";
import { canonical } from "./differences.ts";
import type { Breach, Comparison } from "./report.ts";

// A mark stands for one observation of a finding in a known file: a digest of its name, then one of its value.
// Users' files hold them, so what goes into a digest must never change.

const NAME_DIGITS = 5;
const VALUE_DIGITS = 3;
const CAUSE_DIGITS = 6;
const INTERMITTENT = "?";
const LONG_NUMBER = /(?<![\d.])\d{3,}/g;

export interface Marked {
  readonly entry: KnownFinding;
  readonly scenario: string;
  readonly mark: string;
  /** The mark's first part. */
  readonly name: string;
  readonly isIntermittent: boolean;
}

const digest = (text: string, digits: number): string =>
  createHash("sha256")
    .update(text)
    .digest()
    .readUIntBE(0, 6)
    .toString(36)
    .padStart(digits, "0")
    .slice(-digits);

const nameMarks = new Map<string, string>();

export function nameMark(observation: string): string {
  const mark = nameMarks.get(observation) ?? digest(evenlySpaced(observation), NAME_DIGITS);
  nameMarks.set(observation, mark);
  return mark;
}

export const causeOf = ({ rule, cause }: Breach): string => digest(`${rule.id} ${cause.id}`, CAUSE_DIGITS);

export const isOfFinding = (breach: Breach, { rule, cause }: KnownFinding): boolean =>
  breach.rule.id === rule && causeOf(breach) === cause;

/** Holds for any value that has the same cause. */
export const causeMark = ({ observation }: Comparison, breach: Breach): string =>
  nameMark(observation) + digest(causeOf(breach), VALUE_DIGITS);

/** A long number where the oracle has nothing like it is often a time, which differs in each run. Two of its digits count. */
function steadied(subject: Value, oracle: Value): string {
  const expected = (JSON.stringify(oracle).match(LONG_NUMBER) ?? []).map(Number);
  return JSON.stringify(subject).replace(LONG_NUMBER, (digits) =>
    expected.some((it) => Math.abs(it - Number(digits)) <= it / 100) ? digits : Number(digits).toPrecision(2),
  );
}

/** One for each place in which the value differs. Where no oracle is needed, keys and counts vary, and only the cause counts. */
export function valueMarks(row: Comparison, breach: Breach): string[] {
  const { check, observation } = row;
  if (check.kind === "expected" || breach.differences.length === 0) return [causeMark(row, breach)];
  return breach.differences.map(({ path, oracle = null, subject }) => {
    const value = subject === undefined ? "" : steadied(canonical(check, subject), oracle);
    return nameMark(observation) + digest(`${JSON.stringify(path)} ${value}`, VALUE_DIGITS);
  });
}

export const marksIn = (entry: KnownFinding): Marked[] =>
  Object.entries(entry.seen).flatMap(([scenario, marks]) =>
    marks.split(" ").map((text) => ({
      entry,
      scenario,
      mark: text.slice(0, NAME_DIGITS + VALUE_DIGITS),
      name: text.slice(0, NAME_DIGITS),
      isIntermittent: text.endsWith(INTERMITTENT),
    })),
  );

export const seenOf = (
  marks: readonly (Pick<Marked, "scenario" | "mark"> & Partial<Marked>)[],
): KnownFinding["seen"] =>
  Object.fromEntries(
    groupsOf(marks, ({ scenario }) => scenario).map((own) => [
      own[0].scenario,
      [...new Set(own.map(({ mark, isIntermittent }) => mark + (isIntermittent ? INTERMITTENT : "")))].join(
        " ",
      ),
    ]),
  );
