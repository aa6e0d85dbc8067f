import { ReplyError, SYNTAX_ERROR, wrongArity } from "../../base/errors.ts";
import { formatDouble } from "../../base/numbers.ts";
import type { Arguments } from "../../base/resp/arguments.ts";
import { replyWith } from "../../base/resp/reply.ts";
import type { Client } from "../../server/client.ts";
import { command } from "../../server/command.ts";
import { type Scored, SortedSetValue } from "../../values/sorted-set.ts";
import { contents, create, forWriting } from "../held.ts";
import { doubleAt, indexesFrom } from "../parsing.ts";
import { parsePicks, pick } from "../random-picks.ts";
import { scanCollection } from "../scan.ts";
import { replyMembers, replyScore } from "./replies.ts";

const ADD_OPTIONS = ["nx", "xx", "gt", "lt", "ch", "incr"] as const;
type AddOption = (typeof ADD_OPTIONS)[number];
type AddOptions = ReadonlySet<AddOption>;

/** Those that follow the key, and the index behind them. */
export function parseAddOptions(args: Arguments, known: readonly AddOption[]): [Set<AddOption>, number] {
  const options = new Set<AddOption>();
  for (let index = 2; ; index++) {
    const option = args.oneOf(index, known);
    if (!option) return [options, index];
    options.add(option);
  }
}

function parseAdd({ args }: Client, isIncrement: boolean): [AddOptions, Scored[]] {
  const [options, first] = parseAddOptions(args, ADD_OPTIONS);
  if (isIncrement) options.add("incr");
  const pairs = (args.count - first) / 2;
  if (pairs === 0 || !Number.isInteger(pairs)) throw new ReplyError(SYNTAX_ERROR);
  if (options.has("nx") && options.has("xx")) {
    throw new ReplyError("ERR XX and NX options at the same time are not compatible");
  }
  if ((["gt", "lt", "nx"] as const).filter((option) => options.has(option)).length > 1) {
    throw new ReplyError("ERR GT, LT, and/or NX options at the same time are not compatible");
  }
  if (options.has("incr") && pairs > 1) {
    throw new ReplyError("ERR INCR option supports a single increment-element pair");
  }
  const scored = (index: number): Scored => ({ score: doubleAt(args, index), member: args.text(index + 1) });
  return [options, indexesFrom(args, first, args.count, 2).map(scored)];
}

/** The score that a member gets, or undefined if the options leave it alone. */
function nextScore(options: AddOptions, old: number | undefined, given: number): number | undefined {
  if (old === undefined) return options.has("xx") ? undefined : given;
  if (options.has("nx")) return undefined;
  const score = options.has("incr") ? old + given : given;
  if (Number.isNaN(score)) throw new ReplyError("ERR resulting score is not a number (NaN)");
  return (options.has("gt") && score <= old) || (options.has("lt") && score >= old) ? undefined : score;
}

export function addMembers(client: Client, options: AddOptions, members: readonly Scored[]): void {
  const held =
    forWriting(client, SortedSetValue) ?? (options.has("xx") ? undefined : create(client, SortedSetValue));
  let [added, changed] = [0, 0];
  let score: number | undefined;
  for (const { member, score: given } of members) {
    const old = held?.value.score(member);
    score = nextScore(options, old, given);
    if (score === undefined || score === old) continue;
    held!.value.set(member, score);
    changed++;
    if (old === undefined) added++;
  }
  if (changed > 0) held!.changed(options.has("incr") ? "zincr" : "zadd");
  if (options.has("incr")) replyScore(client, score);
  else client.reply.integer(options.has("ch") ? changed : added);
}

function zrem(client: Client): void {
  const held = forWriting(client, SortedSetValue);
  const removed = client.args.texts(2).filter((member) => held?.value.delete(member)).length;
  if (removed > 0) held!.changed("zrem");
  client.reply.integer(removed);
}

function zscore(client: Client): void {
  replyScore(client, contents(client, SortedSetValue).score(client.args.text(2)));
}

function zmscore(client: Client): void {
  const set = contents(client, SortedSetValue);
  client.reply.array(client.args.count - 2);
  for (const member of client.args.texts(2)) replyScore(client, set.score(member));
}

function zrank(client: Client, isReversed: boolean): void {
  const { args, reply } = client;
  if (args.count > 4) throw new ReplyError(wrongArity(client.command!.name));
  const withScore = args.count === 4;
  if (withScore && !args.is(3, "withscore")) throw new ReplyError(SYNTAX_ERROR);
  const set = contents(client, SortedSetValue);
  const rank = set.rank(args.text(2));
  if (rank === undefined) {
    if (withScore) reply.nilArray();
    else reply.nil();
    return;
  }
  if (withScore) reply.array(2);
  reply.integer(isReversed ? set.size - 1 - rank : rank);
  if (withScore) replyScore(client, set.score(args.text(2)));
}

function zrandmember(client: Client): void {
  const request = client.args.count > 2 ? parsePicks(client, "withscores") : undefined;
  const set = contents(client, SortedSetValue);
  const picked = pick(client.cache.random, set.size, request?.count ?? 1).flatMap((rank) =>
    set.slice(rank, rank + 1),
  );
  if (request) replyMembers(client, picked, request.withValues);
  else replyWith(client.reply, picked[0]?.member ?? null);
}

function zscan(client: Client): void {
  const { doubles } = client.cache.profile.replies;
  scanCollection(client, SortedSetValue, (set) => {
    const format = set.encoding === "skiplist" ? "17 digits" : doubles;
    return set.slice().map(({ member, score }) => [member, formatDouble(score, format)]);
  });
}

export const sortedSetMemberCommands = [
  command("zadd", -4, ["write", "denyoom", "fast"], (client) =>
    addMembers(client, ...parseAdd(client, false)),
  ),
  command("zincrby", 4, ["write", "denyoom", "fast"], (client) =>
    addMembers(client, ...parseAdd(client, true)),
  ),
  command("zrem", -3, ["write", "fast"], zrem),
  command("zcard", 2, ["readonly", "fast"], (client) =>
    client.reply.integer(contents(client, SortedSetValue).size),
  ),
  command("zscore", 3, ["readonly", "fast"], zscore),
  command("zmscore", -3, ["readonly", "fast"], zmscore),
  command("zrank", -3, ["readonly", "fast"], (client) => zrank(client, false)),
  command("zrevrank", -3, ["readonly", "fast"], (client) => zrank(client, true)),
  command("zrandmember", -2, ["readonly"], zrandmember),
  command("zscan", -3, ["readonly"], zscan),
];
