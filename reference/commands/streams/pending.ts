import { ReplyError, SYNTAX_ERROR } from "../../base/errors.ts";
import { replyWith, type Structure } from "../../base/resp/reply.ts";
import type { Held } from "../../cache/held.ts";
import type { Client } from "../../server/client.ts";
import { command } from "../../server/command.ts";
import { byName, type Group, type Pending } from "../../values/stream/group.ts";
import { formatId, type StreamId } from "../../values/stream/id.ts";
import { StreamValue } from "../../values/stream/stream.ts";
import { commandTimeMs } from "../deadlines.ts";
import { forReading, holding } from "../held.ts";
import { atLeast } from "../parsing.ts";
import { boundIn, idIn, parseId, shown } from "./ids.ts";
import { Membership, noSuchGroup } from "./membership.ts";
import { noteBookkeeping } from "./writes.ts";

/** XAUTOCLAIM looks at this many pending entries for each that it may claim. */
const ATTEMPTS_PER_CLAIM = 10;
const BAD_COUNT = "ERR COUNT must be > 0";

function groupOf({ args }: Client, held: Held<StreamValue> | undefined): Group {
  const group = held?.value.groups.get(args.text(2));
  if (!group) throw noSuchGroup(args.text(1), args.text(2));
  return group;
}

function xack(client: Client): void {
  const held = forReading(client, StreamValue);
  const group = held?.value.groups.get(client.args.text(2));
  const ids = group ? client.args.texts(3).map((text) => idIn(text)) : [];
  const acknowledged = ids.filter((id) => group!.acknowledge(id)).length;
  if (acknowledged > 0) noteBookkeeping(client, held!);
  client.reply.integer(acknowledged);
}

function summarize(client: Client): void {
  const { reply } = client;
  const { pending, consumers } = groupOf(client, forReading(client, StreamValue));
  const [first] = pending.range();
  const busy = byName(consumers).flatMap(([name, each]) =>
    each.pending.size > 0 ? [[name, `${each.pending.size}`]] : [],
  );
  reply.array(4);
  reply.integer(pending.size);
  for (const edge of [first, pending.last]) replyWith(reply, edge ? formatId(edge.id) : null);
  if (first) replyWith(reply, busy);
  else reply.nilArray();
}

function listPending(client: Client): void {
  const { args, reply, cache } = client;
  if (args.count < 6 || args.count > 9) throw new ReplyError(SYNTAX_ERROR);
  const start = args.is(3, "idle") ? 5 : 3;
  const minIdleMs = start === 5 ? args.integer(4) : 0;
  if (args.count < start + 3) throw new ReplyError(SYNTAX_ERROR);
  const count = args.integer(start + 2);
  const [first, last] = [boundIn(args.text(start), "start"), boundIn(args.text(start + 1), "end")];
  const group = groupOf(client, forReading(client, StreamValue));
  const owner = args.count > start + 3 ? group.consumers.get(args.text(start + 3)) : group;
  const rows: Structure[] = [];
  for (const { id, consumer, deliveredMs, deliveries } of owner?.pending.range(first, last) ?? []) {
    if (rows.length >= count) break;
    const idleMs = Math.max(commandTimeMs(cache) - deliveredMs, 0);
    if (idleMs >= minIdleMs) rows.push([formatId(id), consumer.name, idleMs, deliveries]);
  }
  replyWith(reply, rows);
}

interface Claim {
  readonly minIdleMs: number;
  onlyIds: boolean;
  isForced?: boolean;
  deliveredMs?: number;
  deliveries?: number;
}

function joinToClaim(client: Client, held: Held<StreamValue>, group: Group): Membership {
  const membership = new Membership(client, held, group, client.args.text(2), client.args.text(3));
  if (client.cache.profile.streams.tracksActivity) membership.appear();
  return membership;
}

/** Returns the entry's part of the reply, if it changed hands. From 7.0 a deleted entry is dropped instead. */
function claim({ cache }: Client, membership: Membership, id: StreamId, terms: Claim): Structure | undefined {
  const { group, held, nowMs } = membership;
  const entry = held.value.get(id);
  const old = group.pending.get(id);
  if (old && !entry && cache.profile.streams.countsEntries) membership.drop(old);
  else if (old ? Math.max(nowMs - old.deliveredMs, 0) >= terms.minIdleMs : entry && terms.isForced) {
    const { deliveredMs = nowMs, deliveries = (old?.deliveries ?? 1) + Number(!terms.onlyIds) } = terms;
    membership.take({ id, deliveredMs, deliveries });
    return terms.onlyIds ? formatId(id) : entry ? shown(entry) : null;
  }
  return undefined;
}

function xclaim(client: Client): void {
  const { args, reply, cache } = client;
  const held = forReading(client, StreamValue);
  const group = groupOf(client, held);
  const nowMs = commandTimeMs(cache);
  const terms: Claim = {
    minIdleMs: args.integer(4, "ERR Invalid min-idle-time argument for XCLAIM"),
    onlyIds: false,
  };
  const ids: StreamId[] = [];
  let [index, lastId] = [5, 0n];
  for (; index < args.count && parseId(args.text(index)) !== undefined; index++)
    ids.push(idIn(args.text(index)));
  for (; index < args.count; index++) {
    const option = args.text(index).toUpperCase();
    const takes = (name: string): boolean => option === name && index + 1 < args.count;
    const number = (): number => args.integer(++index, `ERR Invalid ${option} option argument for XCLAIM`);
    const past = (atMs: number): number => (atMs < 0 || atMs > nowMs ? nowMs : atMs);
    if (option === "FORCE") terms.isForced = true;
    else if (option === "JUSTID") terms.onlyIds = true;
    else if (takes("IDLE")) terms.deliveredMs = past(nowMs - number());
    else if (takes("TIME")) terms.deliveredMs = past(number());
    else if (takes("RETRYCOUNT")) terms.deliveries = [number()].find((count) => count >= 0);
    else if (takes("LASTID")) lastId = idIn(args.text(++index));
    else throw new ReplyError(`ERR Unrecognized XCLAIM option '${args.text(index)}'`);
  }
  const membership = joinToClaim(client, held!, group);
  if (lastId > group.lastId) group.lastId = lastId;
  const claimed = ids.map((id) => claim(client, membership, id, terms)).filter((part) => part !== undefined);
  const effects = membership.finish();
  client.propagateAs = () => effects;
  replyWith(reply, claimed);
}

function xautoclaim(client: Client): void {
  const { args, reply, cache } = client;
  const entry = client.db.read(args.at(1));
  const terms: Claim = {
    minIdleMs: args.integer(4, "ERR Invalid min-idle-time argument for XAUTOCLAIM"),
    onlyIds: false,
  };
  const first = boundIn(args.text(5), "start");
  let count = 100;
  for (let index = 6; index < args.count; index++) {
    if (args.is(index, "count") && index + 1 < args.count) count = atLeast(args, ++index, 1, BAD_COUNT);
    else if (args.is(index, "justid")) terms.onlyIds = true;
    else throw new ReplyError(SYNTAX_ERROR);
    if (count >= 2 ** 59) throw new ReplyError(BAD_COUNT);
  }
  const held = holding(client, args.at(1), entry, StreamValue);
  const membership = joinToClaim(client, held!, groupOf(client, held));
  const claimed: Structure[] = [];
  const dropped: string[] = [];
  let attempts = count * ATTEMPTS_PER_CLAIM;
  let next: Pending | undefined;
  for (const pending of membership.group.pending.range(first)) {
    if (attempts-- === 0 || claimed.length + dropped.length === count) {
      next = pending;
      break;
    }
    const part = claim(client, membership, pending.id, terms);
    if (part !== undefined) claimed.push(part);
    else if (!membership.group.pending.get(pending.id)) dropped.push(formatId(pending.id));
  }
  const effects = membership.finish();
  client.propagateAs = () => effects;
  replyWith(reply, [
    formatId(next?.id ?? 0n),
    claimed,
    ...(cache.profile.streams.countsEntries ? [dropped] : []),
  ]);
}

export const streamPendingCommands = [
  command("xack", -4, ["write", "fast"], xack),
  command("xpending", -3, ["readonly"], (client) =>
    (client.args.count === 3 ? summarize : listPending)(client),
  ),
  command("xclaim", -6, ["write", "fast"], xclaim),
  command("xautoclaim", -6, ["write", "fast"], xautoclaim),
];
