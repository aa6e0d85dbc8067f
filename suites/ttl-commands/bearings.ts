import { type Bearing, type Rule, rulesIn } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";

interface Traits extends Pick<Bearing, "isWeak" | "control" | "topic"> {
  /** Its reply is about the deadline, and so is whether the key is still there. */
  readonly answersForDeadline?: boolean;
  /** Its reply says whether it did anything, so a wrong reply explains what became of the keys. */
  readonly isConditional?: boolean;
  /** No key had a deadline that could have removed it. */
  readonly isTimeless?: boolean;
}

/** Gives a part of each inspected key, such as `.ttl`, to one rule. */
export const partOf = (roles: readonly string[], part: string, owner: Rule): Record<string, Rule> =>
  Object.fromEntries(roles.map((role) => [`${role}${part}`, owner]));

/** For a `reply` and the keys inspected after it: their deadlines are `own`'s, and their contents are ordinary. */
export function onKeys(own: Rule, roles: readonly string[], traits: Traits = {}): Bearing {
  const { answersForDeadline, isConditional, isTimeless, ...rest } = traits;
  const ordinary = (part: string): Record<string, Rule> => partOf(roles, part, rule.ordinaryReplies);
  const answers = { ...ordinary(".type"), ...(answersForDeadline ? {} : { reply: rule.ordinaryReplies }) };
  const results = {
    ...partOf(roles, "", isTimeless && !answersForDeadline ? rule.ordinaryReplies : own),
    ...partOf(roles, ".ttl", own),
  };
  return {
    rule: own,
    fields: { ...answers, ...(isConditional ? {} : results) },
    effects: { ...ordinary(".holds"), ...(isConditional ? results : {}) },
    ...rest,
  };
}

export const withEffects = (bearing: Bearing, effects: Bearing["effects"]): Bearing => ({
  ...bearing,
  effects: { ...bearing.effects, ...effects },
});

/** A scenario's `rules`. */
export const rulesOf = (bearings: readonly Bearing[]): Rule[] => [...new Set(bearings.flatMap(rulesIn))];

/** A line's command and options, without its arguments. */
export const topicOf = (line: string): string =>
  line
    .split(" ")
    .filter(
      (word) =>
        /^[A-Z_]+$/.test(word) &&
        !/^(LEFT|RIGHT|AFTER|MAX|OR|STREAMS|FIELDS|FROMLONLAT|BYRADIUS)$/.test(word),
    )
    .join(" ");
