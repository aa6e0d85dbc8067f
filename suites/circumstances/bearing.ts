import { type Bearing, loneName, type Rule } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { rulesOf, topicOf } from "../ttl-commands/bearings.ts";
import { type Circumstances, EXPIRED, MISSING, PERMANENT } from "./axes.ts";
import { type Case, controlOf } from "./cases.ts";
import type { Call } from "./rows.ts";
import { givesLifetime } from "./wording.ts";

export const labelsOf = (under: Circumstances): Record<string, string> =>
  Object.fromEntries(Object.entries(under).flatMap(([axis, level]) => (level ? [[axis, level.label]] : [])));

export const nameOf = ({ call, under }: Case): string =>
  `${call.line}, with ${Object.values(labelsOf(under)).sort().join("; ")}`;

export const nameOfLone = ({ under }: Case): string =>
  loneName(Object.values(labelsOf(under))[0] ?? "a deadline");

/** Which of an outcome's fields comes first. Where a command gives no lifetime, a wrong value explains a wrong deadline. */
function onLiveKey(call: Call): Bearing {
  const { rule: own, answersForDeadline } = call;
  const reply: Record<string, Rule> = answersForDeadline ? {} : { reply: rule.ordinaryReplies };
  const [contents, isExact] = [rule.ordinaryReplies, call.isOnField ? own : rule.exactDeadlines];
  return answersForDeadline || givesLifetime(call)
    ? { rule: own, fields: reply, effects: { contents, isExact } }
    : { rule: own, fields: { ...reply, contents }, effects: { deadlines: own, isExact } };
}

const ON_EXPIRED_KEY: Bearing = {
  rule: rule.expiredReadsAsMissing,
  effects: { isExact: rule.exactDeadlines },
};

export function bearingOf(tried: Case): Bearing {
  const { call, under } = tried;
  const topic = topicOf(call.line.replace(/[{}]/g, ""));
  if (under.lifetime === MISSING) return { ...onLiveKey(call), isWeak: true, topic };
  const named = { topic, circumstances: labelsOf(under) };
  if (under.lifetime === EXPIRED) {
    const { lifetime, ...circumstances } = named.circumstances;
    return { ...ON_EXPIRED_KEY, control: nameOf(controlOf(tried)), topic, circumstances };
  }
  if (under.occupant?.isExpired) {
    // Where the value arrives, the expired key did not stand in its way.
    const effects = { deadlines: call.rule, ...ON_EXPIRED_KEY.effects };
    return { ...ON_EXPIRED_KEY, effects, isWeak: true, ...named };
  }
  const isWeak = call.isIdle || (under.lifetime === PERMANENT && !givesLifetime(call));
  return { ...onLiveKey(call), ...(isWeak && { isWeak }), ...named };
}

/** A scenario's `rules`, without generating its cases. */
export const rulesOfCalls = (calls: readonly Call[], states: readonly Circumstances[] = [{}]): Rule[] =>
  rulesOf(calls.flatMap((call) => states.map((under) => bearingOf({ call, under }))));
