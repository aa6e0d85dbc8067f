import type { Rule } from "../../../src/core/index.ts";
import { rule } from "../../rules/index.ts";

/** What a command does to the deadline of a live key. */
export interface Handling {
  readonly rule: Rule;
  /** Its reply is about the deadline, and so is whether the key is still there. */
  readonly answersForDeadline?: boolean;
  /** A server that breaks the rule with other commands would still get this one right. */
  readonly isIdle?: boolean;
  /** Its reply says whether it did anything. */
  readonly isConditional?: boolean;
  readonly needsMissingKey?: boolean;
  /** It can leave an expired key behind. */
  readonly mayBeHeld?: boolean;
  /** For a reply that has a rule of its own. */
  readonly reply?: Rule;
}

export interface Row extends Handling {
  readonly line: string;
}

type Traits = Omit<Handling, "rule">;

export const IDLE: Traits = { isIdle: true };
/** Its condition holds for the live key. */
export const IF_MET: Traits = { isConditional: true };
export const IF_UNMET: Traits = { isConditional: true, isIdle: true };
export const IF_MISSING: Traits = { ...IF_UNMET, needsMissingKey: true };

/** Makes rows from lines with commas or line breaks between them. */
const handling =
  (own: Rule, usual: Traits = {}) =>
  (text: string, traits: Traits = {}): Row[] =>
    text
      .trim()
      .split(/\s*[,\n]\s*/)
      .map((line) => ({ line, rule: own, ...usual, ...traits }));

const ANSWERS: Traits = { answersForDeadline: true };

/** It reads the key, or finds nothing to do. */
export const leaves = handling(rule.editKeepsDeadline, IDLE);
export const deletes = handling(rule.editKeepsDeadline, IDLE);
export const showsEncoding = handling(rule.editKeepsDeadline, { ...IDLE, reply: rule.encodings });
export const keeps = handling(rule.editKeepsDeadline);
export const keepsIfTold = handling(rule.setKeepttl);
export const clears = handling(rule.overwriteClearsDeadline);
export const carries = handling(rule.deadlineFollowsValue);
export const setsWithValue = handling(rule.setWithLifetime);
export const setsOnRead = handling(rule.getex);
export const restores = handling(rule.restoreSetsDeadline);
export const refusesLifetime = handling(rule.validLifetimes, { ...ANSWERS, ...IDLE });
export const reports = handling(rule.timeLeft, ANSWERS);
export const sets = handling(rule.expireSetsDeadline, ANSWERS);
export const setsIf = handling(rule.expireConditions, { ...ANSWERS, ...IF_MET });
export const removes = handling(rule.persist, ANSWERS);
export const ends = handling(rule.pastDeadlineDeletes, ANSWERS);
/** Like `ends`, but some releases store the key first, and leave it to a lookup or the cycle. */
export const endsOnWrite = handling(rule.pastDeadlineDeletes, { ...ANSWERS, mayBeHeld: true });
