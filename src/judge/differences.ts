import { isDeepStrictEqual } from "node:util";
import { type Check, isErrorReply, type Value } from "../core/observation.ts";
import type { Difference } from "../core/rule.ts";
import { canonical } from "./checks.ts";

export const hasFields = (value: Value | undefined): value is Record<string, Value> =>
  typeof value === "object" && value !== null && !Array.isArray(value) && !isErrorReply(value);

export function differences(
  check: Check,
  oracle: Value | undefined,
  subject: Value | undefined,
  path: readonly string[] = [],
): Difference[] {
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
