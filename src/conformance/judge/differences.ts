import { isDeepStrictEqual } from "node:util";
import { type Check, exact, isErrorReply, type Value } from "../../core/observation.ts";
import type { Difference } from "../../core/rule.ts";

/** Applies `change` from the leaves up. */
function deeply(value: Value, change: (value: Value) => Value): Value {
  if (Array.isArray(value)) return change(value.map((item) => deeply(item, change)));
  if (typeof value !== "object" || value === null) return change(value);
  return change(
    Object.fromEntries(Object.entries(value).map(([field, item]) => [field, deeply(item, change)])),
  );
}

const inTextOrder = (a: Value, b: Value): number =>
  Buffer.compare(Buffer.from(JSON.stringify(a)), Buffer.from(JSON.stringify(b)));

export function canonical(check: Check, value: Value): Value {
  if (check.kind === "unordered")
    return deeply(value, (it) => (Array.isArray(it) ? it.toSorted(inTextOrder) : it));
  if (check.kind !== "error-prefix") return value;
  return deeply(value, (it) =>
    isErrorReply(it) ? { error: it.error.split(" ", check.words).join(" ") } : it,
  );
}

export const hasFields = (value: Value | undefined): value is Record<string, Value> =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !isErrorReply(value);

/** A list names several faults, so one that the oracle's list has in full is no further fault. */
function isExcusedBy(fault: Difference, excuse: Difference): boolean {
  const [own, excused] = [fault.subject, excuse.subject];
  const isListOfFaults =
    isDeepStrictEqual(fault.oracle ?? [], []) && isDeepStrictEqual(fault.path, excuse.path);
  return isListOfFaults && Array.isArray(own) && Array.isArray(excused)
    ? own.every((item) => excused.some((it) => isDeepStrictEqual(it, item)))
    : isDeepStrictEqual(fault, excuse);
}

/** Where a value is expected, it stands in the oracle's place. */
export function differences(
  check: Check,
  oracle: Value | undefined,
  subject: Value | undefined,
  path: readonly string[] = [],
): Difference[] {
  if (check.kind === "expected") {
    const excuses = oracle === undefined ? [] : differences(exact, check.value, oracle, path);
    return differences(exact, check.value, subject, path).filter(
      (fault) => !excuses.some((excuse) => isExcusedBy(fault, excuse)),
    );
  }
  if (hasFields(oracle) && hasFields(subject)) {
    return Object.keys({ ...oracle, ...subject }).flatMap((field) =>
      differences(check, oracle[field], subject[field], [...path, field]),
    );
  }
  const [left, right] = [oracle, subject].map((value) =>
    value === undefined ? value : canonical(check, value),
  );
  return isDeepStrictEqual(left, right) ? [] : [{ path, oracle, subject }];
}

export function errorsIn(value: Value | undefined): string[] {
  if (isErrorReply(value)) return [value.error];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(errorsIn) : [];
}

/** The two texts, if both sides refuse the same things and only the words differ. */
export function rewording({ oracle, subject }: Difference): [oracle: string, subject: string] | undefined {
  if (oracle === undefined || subject === undefined) return undefined;
  if (differences({ kind: "error-prefix", words: 0 }, oracle, subject).length > 0) return undefined;
  const others = errorsIn(subject);
  return errorsIn(oracle)
    .map((text, index): [string, string] => [text, others[index] ?? ""])
    .find(([text, other]) => text !== other);
}
