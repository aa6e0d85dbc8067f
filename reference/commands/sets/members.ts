import { ReplyError, SYNTAX_ERROR } from "../../base/errors.ts";
import { randomBelow } from "../../base/random.ts";
import { type Reply, replyWith } from "../../base/resp/reply.ts";
import { NO_ENTRY } from "../../cache/entries.ts";
import type { Held } from "../../cache/held.ts";
import type { Client } from "../../server/client.ts";
import { command } from "../../server/command.ts";
import { SetValue } from "../../values/set.ts";
import { contents, create, forWriting, holding } from "../held.ts";
import { countAt } from "../parsing.ts";
import { parsePicks, pick } from "../random-picks.ts";
import { scanCollection } from "../scan.ts";

export function replySet(reply: Reply, members: readonly string[]): void {
  reply.set(members.length);
  for (const member of members) reply.text(member);
}

const anyMember = ({ cache }: Client, set: SetValue): string => set.at(randomBelow(cache.random, set.size));

function sadd(client: Client): void {
  const held = forWriting(client, SetValue) ?? create(client, SetValue);
  const added = client.args.texts(2).filter((member) => held.value.add(member)).length;
  if (added > 0) held.changed("sadd");
  client.reply.integer(added);
}

function srem(client: Client): void {
  const held = forWriting(client, SetValue);
  const removed = client.args.texts(2).filter((member) => held?.value.delete(member)).length;
  if (removed > 0) held!.changed("srem");
  client.reply.integer(removed);
}

function smove(client: Client): void {
  const { args, db, reply } = client;
  const [from, to, member] = [db.write(args.at(1)), db.write(args.at(2)), args.text(3)];
  const source = holding(client, args.at(1), from, SetValue);
  const existing = holding(client, args.at(2), source ? to : NO_ENTRY, SetValue);
  const isMember = source?.value.has(member) ?? false;
  if (source && isMember && from !== to) {
    source.value.delete(member);
    source.changed("srem");
    const target = existing ?? create(client, SetValue, 2);
    if (target.value.add(member)) target.changed("sadd");
  }
  reply.integer(Number(isMember));
}

function takeRandom(
  client: Client,
  { key, value: set }: Held<SetValue>,
  count: number | undefined,
): string[] {
  // Redis answers for the whole set by running SUNION on it, which counts as a hit.
  const whole = count !== undefined && count >= set.size ? set.words() : undefined;
  if (whole) client.db.read(key);
  return Array.from({ length: Math.min(count ?? 1, set.size) }, (_, index) => {
    const member = whole?.[index] ?? anyMember(client, set);
    set.delete(member);
    return member;
  });
}

function spop(client: Client): void {
  const { args, reply } = client;
  if (args.count > 3) throw new ReplyError(SYNTAX_ERROR);
  const count = args.count === 3 ? countAt(args, 2) : undefined;
  const held = forWriting(client, SetValue);
  const popped = held ? takeRandom(client, held, count) : [];
  if (popped.length > 0) {
    held!.changed("spop");
    client.propagateAs = () => [["SREM", args.text(1), ...popped]];
  }
  if (count === undefined) replyWith(reply, popped[0] ?? null);
  else replySet(reply, popped);
}

function srandmember(client: Client): void {
  const { args, reply, cache } = client;
  const request = args.count > 2 ? parsePicks(client) : undefined;
  const set = contents(client, SetValue);
  if (request)
    replyWith(
      reply,
      pick(cache.random, set.size, request.count).map((position) => set.at(position)),
    );
  else replyWith(reply, set.size > 0 ? anyMember(client, set) : null);
}

function membership(client: Client): number[] {
  const set = contents(client, SetValue);
  return client.args.texts(2).map((member) => Number(set.has(member)));
}

export const setMemberCommands = [
  command("sadd", -3, ["write", "denyoom", "fast"], sadd),
  command("srem", -3, ["write", "fast"], srem),
  command("smove", 4, ["write", "fast"], smove),
  command("spop", -2, ["write", "fast"], spop),
  command("srandmember", -2, ["readonly"], srandmember),
  command("scard", 2, ["readonly", "fast"], (client) =>
    client.reply.integer(contents(client, SetValue).size),
  ),
  command("sismember", 3, ["readonly", "fast"], (client) => client.reply.integer(membership(client)[0]!)),
  command("smismember", -3, ["readonly", "fast"], (client) => replyWith(client.reply, membership(client))),
  command("smembers", 2, ["readonly"], (client) =>
    replySet(client.reply, contents(client, SetValue).words()),
  ),
  command("sscan", -3, ["readonly"], (client) =>
    scanCollection(client, SetValue, (set) => set.words().map((member) => [member])),
  ),
];
