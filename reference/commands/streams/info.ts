import { NO_SUCH_KEY, ReplyError } from "../../base/errors.ts";
import { replyWith, type Structure } from "../../base/resp/reply.ts";
import type { StreamProfile } from "../../profiles/profile.ts";
import type { Client } from "../../server/client.ts";
import { command, container } from "../../server/command.ts";
import { byName, type Group, type Pending, type PendingList, UNKNOWN } from "../../values/stream/group.ts";
import { formatId, MAX_ID } from "../../values/stream/id.ts";
import { Progress } from "../../values/stream/progress.ts";
import { StreamValue } from "../../values/stream/stream.ts";
import { commandTimeMs } from "../deadlines.ts";
import { forReading } from "../held.ts";
import { unknownForm } from "../parsing.ts";
import { namedGroup } from "./groups.ts";
import { shown } from "./ids.ts";

type Fields = Record<string, Structure>;

const ID_BYTES = 16;
const DEFAULT_COUNT = 10;
/** The engine has no idempotent producers, so these stay as they start. */
const IDEMPOTENCE = {
  "idmp-duration": 100,
  "idmp-maxsize": 100,
  "pids-tracked": 0,
  "iids-tracked": 0,
  "iids-added": 0,
  "iids-duplicates": 0,
};

function streamAt(client: Client): StreamValue {
  const held = forReading(client, StreamValue, 2);
  if (!held) throw new ReplyError(NO_SUCH_KEY);
  return held.value;
}

/** In a radix tree of these ids, where a run of bytes that they share is one node. */
function treeNodes(ids: readonly bigint[], depth = 0, isInRun = false): number {
  if (depth === ID_BYTES || ids.length === 0) return 1;
  const branches = new Map<bigint, bigint[]>();
  for (const id of ids) {
    const prefix = id >> BigInt(8 * (ID_BYTES - 1 - depth));
    if (!branches.get(prefix)?.push(id)) branches.set(prefix, [id]);
  }
  if (branches.size === 1) return Number(!isInRun) + treeNodes(ids, depth + 1, true);
  return [...branches.values()].reduce((sum, branch) => sum + treeNodes(branch, depth + 1), 1);
}

const position = (stream: StreamValue, group: Group, profile: StreamProfile): Fields => ({
  "last-delivered-id": formatId(group.lastId),
  ...(profile.countsEntries && {
    "entries-read": group.entriesRead === UNKNOWN ? null : group.entriesRead,
    lag: new Progress(stream, profile).lag(group),
  }),
});

function details(stream: StreamValue, profile: StreamProfile, count: number): Fields {
  const rows = (list: PendingList, owner: (pending: Pending) => string[]): Structure =>
    list.head(count).map((each) => [formatId(each.id), ...owner(each), each.deliveredMs, each.deliveries]);
  const groups = byName(stream.groups).map(([name, group]) => ({
    name,
    ...position(stream, group, profile),
    "pel-count": group.pending.size,
    ...(profile.hasStrategies && { "nacked-count": 0 }),
    pending: rows(group.pending, ({ consumer }) => [consumer.name]),
    consumers: byName(group.consumers).map(([, { name, seenMs, activeMs, pending }]) => ({
      name,
      "seen-time": seenMs,
      ...(profile.tracksActivity && { "active-time": activeMs }),
      "pel-count": pending.size,
      pending: rows(pending, () => []),
    })),
  }));
  return { entries: stream.range(0n, MAX_ID, count).map(shown), groups };
}

function outline(stream: StreamValue): Fields {
  const edge = (isLast: boolean): Structure => stream.range(0n, MAX_ID, 1, isLast).map(shown)[0] ?? null;
  return { groups: stream.groups.size, "first-entry": edge(false), "last-entry": edge(true) };
}

function describeStream(client: Client): void {
  const { args, reply, cache } = client;
  const { streams: profile } = cache.profile;
  const stream = streamAt(client);
  const hasCount = args.count === 6 && args.is(4, "count");
  if (args.count > 3 && !(args.is(3, "full") && (args.count === 4 || hasCount))) throw unknownForm(client);
  const count = hasCount && args.integer(5) >= 0 ? args.integer(5) || Infinity : DEFAULT_COUNT;
  replyWith(reply, {
    length: stream.size,
    "radix-tree-keys": stream.nodes.length,
    "radix-tree-nodes": treeNodes(stream.nodes.map(({ firstId }) => firstId)),
    "last-generated-id": formatId(stream.lastId),
    ...(profile.countsEntries && {
      "max-deleted-entry-id": formatId(stream.maxDeletedId),
      "entries-added": stream.entriesAdded,
      "recorded-first-entry-id": formatId(stream.firstId),
    }),
    ...(profile.hasStrategies && IDEMPOTENCE),
    ...(args.count > 3 ? details(stream, profile, count) : outline(stream)),
  });
}

function describeGroups(client: Client): void {
  const stream = streamAt(client);
  const groups = byName(stream.groups).map(([name, group]) => ({
    name,
    consumers: group.consumers.size,
    pending: group.pending.size,
    ...position(stream, group, client.cache.profile.streams),
  }));
  replyWith(client.reply, groups);
}

function describeConsumers(client: Client): void {
  const { cache, reply } = client;
  const since = (atMs: number): number => Math.max(commandTimeMs(cache) - atMs, 0);
  const consumers = byName(namedGroup(client, streamAt(client)).consumers).map(
    ([name, { pending, seenMs, activeMs }]) => ({
      name,
      pending: pending.size,
      idle: since(seenMs),
      ...(cache.profile.streams.tracksActivity && { inactive: activeMs < 0 ? -1 : since(activeMs) }),
    }),
  );
  replyWith(reply, consumers);
}

export const streamInfoCommands = [
  container("xinfo", [
    command("stream", -3, ["readonly"], describeStream),
    command("groups", 3, ["readonly"], describeGroups),
    command("consumers", 4, ["readonly"], describeConsumers),
  ]),
];
