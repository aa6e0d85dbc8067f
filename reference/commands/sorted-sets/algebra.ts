import { ReplyError, SYNTAX_ERROR, WRONG_TYPE } from "../../base/errors.ts";
import { NO_ENTRY } from "../../cache/entries.ts";
import type { Client } from "../../server/client.ts";
import { type CommandSpec, command } from "../../server/command.ts";
import { SetValue } from "../../values/set.ts";
import { byRank, type Scored, SortedSetValue } from "../../values/sorted-set.ts";
import { lookUpSource } from "../held.ts";
import { atLeast, choiceAt, commandInErrors, doubleAt, indexesFrom } from "../parsing.ts";
import { replyMembers, storeMembers } from "./replies.ts";

type Operation = "union" | "inter" | "diff";
type Output = "reply" | "store" | "count";

/** Not a copy, so that a small operand beside a large one costs little. */
interface Operand {
  readonly size: number;
  members(): string[];
  score(member: string): number | undefined;
}

const NO_MEMBERS: Operand = { size: 0, members: () => [], score: () => undefined };

/** Infinities that cancel out give 0. */
const orZero = (score: number): number => (Number.isNaN(score) ? 0 : score);

/** Unlike `Math.min` and `Math.max`, these keep the first of 0 and -0, and pass over NaN. */
const AGGREGATES = {
  sum: (a: number, b: number): number => orZero(a + b),
  min: (a: number, b: number): number => (b - a < 0 ? b : a),
  max: (a: number, b: number): number => (b - a > 0 ? b : a),
};

interface Options {
  weights: readonly number[];
  aggregate: keyof typeof AGGREGATES;
  withScores: boolean;
  limit: number;
}

/** A plain set counts as one whose scores are all 1. */
function operand(client: Client, index: number, output: Output): Operand {
  const entry = lookUpSource(client, client.args.at(index), output === "store");
  if (entry === NO_ENTRY) return NO_MEMBERS;
  const value = client.cache.values.collection(entry);
  if (value instanceof SetValue)
    return {
      size: value.size,
      members: () => value.words(),
      score: (member) => (value.peek(member) ? 1 : undefined),
    };
  if (!(value instanceof SortedSetValue)) throw new ReplyError(WRONG_TYPE);
  return {
    size: value.size,
    members: () => value.slice().map(({ member }) => member),
    score: (member) => value.peek(member),
  };
}

function parseOptions(
  { args }: Client,
  first: number,
  keys: number,
  operation: Operation,
  output: Output,
): Options {
  const options: Options = { weights: [], aggregate: "sum", withScores: false, limit: 0 };
  const isWeighted = operation !== "diff" && output !== "count";
  for (let index = first; index < args.count; index++) {
    const takes = (word: string, values: number): boolean =>
      args.is(index, word) && index + values < args.count;
    if (isWeighted && takes("weights", keys)) {
      options.weights = Array.from({ length: keys }, () =>
        doubleAt(args, ++index, "ERR weight value is not a float"),
      );
    } else if (isWeighted && takes("aggregate", 1))
      options.aggregate = choiceAt(args, ++index, ["sum", "min", "max"]);
    else if (output === "reply" && takes("withscores", 0)) options.withScores = true;
    else if (output === "count" && takes("limit", 1)) {
      options.limit = atLeast(args, ++index, 0, "ERR LIMIT can't be negative");
    } else throw new ReplyError(SYNTAX_ERROR);
  }
  return options;
}

const isIn = (operand: Operand, member: string): boolean => operand.score(member) !== undefined;

function difference([first, ...others]: readonly Operand[]): Scored[] {
  const members = first!.members().filter((member) => !others.some((other) => isIn(other, member)));
  return members.map((member) => ({ member, score: first!.score(member)! }));
}

/** Smallest operand first, as Redis goes: the order shows in sums of doubles. */
function merge(
  operands: readonly Operand[],
  operation: Operation,
  { weights, aggregate }: Options,
): Scored[] {
  const weighted = operands.map((operand, index) => ({ operand, weight: weights[index] ?? 1 }));
  weighted.sort((a, b) => a.operand.size - b.operand.size);
  const isInAll = (member: string): boolean => operands.every((operand) => isIn(operand, member));
  const common = operation === "inter" ? weighted[0]!.operand.members().filter(isInAll) : undefined;
  const merged = new Map<string, number>();
  for (const { operand, weight } of weighted) {
    for (const member of common ?? operand.members()) {
      const [soFar, score] = [merged.get(member), operand.score(member)!];
      const term = soFar === undefined || operation === "union" ? orZero(score * weight) : score * weight;
      merged.set(member, soFar === undefined ? term : AGGREGATES[aggregate](soFar, term));
    }
  }
  return Array.from(merged, ([member, score]) => ({ member, score }));
}

function combine(client: Client, operation: Operation, output: Output): void {
  const { args, reply } = client;
  const first = output === "store" ? 3 : 2;
  const keys = args.integer(first - 1);
  if (keys < 1) throw new ReplyError(`ERR at least 1 input key is needed for ${commandInErrors(client)}`);
  if (first + keys > args.count) throw new ReplyError(SYNTAX_ERROR);
  const operands = indexesFrom(args, first, first + keys).map((index) => operand(client, index, output));
  const options = parseOptions(client, first + keys, keys, operation, output);
  const members = operation === "diff" ? difference(operands) : merge(operands, operation, options);
  members.sort(byRank);
  if (output === "store") storeMembers(client, members);
  else if (output === "reply") replyMembers(client, members, options.withScores);
  else reply.integer(Math.min(members.length, options.limit || Infinity));
}

const bothForms = (operation: Operation): CommandSpec[] => [
  command(`z${operation}`, -3, ["readonly"], (client) => combine(client, operation, "reply")),
  command(`z${operation}store`, -4, ["write", "denyoom"], (client) => combine(client, operation, "store")),
];

export const sortedSetAlgebraCommands = [
  ...bothForms("union"),
  ...bothForms("inter"),
  ...bothForms("diff"),
  command("zintercard", -3, ["readonly"], (client) => combine(client, "inter", "count")),
];
