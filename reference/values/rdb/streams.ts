import { integerOf } from "../../base/numbers.ts";
import type { Layout } from "../layout.ts";
import { byName, Group, type Pending, UNKNOWN } from "../stream/group.ts";
import { formatId, msOf, type StreamId, sequenceOf, streamId } from "../stream/id.ts";
import { DELETED_FLAG, SAME_NAMES_FLAG, StreamNode } from "../stream/node.ts";
import { Progress } from "../stream/progress.ts";
import { StreamValue } from "../stream/stream.ts";
import { listpackOf, readListpack } from "./packs.ts";
import { check, type RdbReader } from "./reader.ts";
import { bigEndian, littleEndian, type RdbWriter } from "./writer.ts";

/** The layouts that added each part. */
export const [WITH_COUNTS, WITH_ACTIVITY, WITH_PRODUCERS, WITH_RELEASED] = [2, 3, 4, 5];
export const ID_BYTES = 16;
/** Redis's defaults for idempotent producers, then their number and two counters. */
const NO_PRODUCERS = [100, 100, 0, 0, 0];

const readId = (reader: RdbReader): StreamId => streamId(reader.longLength(), reader.longLength());
const idIn = (bytes: Buffer): StreamId => streamId(bytes.readBigUInt64BE(), bytes.readBigUInt64BE(8));

function readNode(reader: RdbReader): StreamNode {
  const key = reader.blob();
  check(key.length === ID_BYTES, "a stream's node has no id");
  const firstId = idIn(key);
  const elements = readListpack(reader.blob());
  let at = 0;
  const take = (count: number): string[] => {
    check(count >= 0 && at + count <= elements.length, "a stream's node ends early");
    at += count;
    return elements.slice(at - count, at);
  };
  const integer = (): bigint => {
    const value = integerOf(take(1)[0]!);
    check(value !== undefined, "a stream's node has text for a number");
    return BigInt(value);
  };
  const count = integer() + integer();
  const names = take(Number(integer()));
  const node = new StreamNode(firstId, names);
  for (take(1); at < elements.length; take(1)) {
    const flags = Number(integer());
    const [ms, sequence] = [msOf, sequenceOf].map((part) => BigInt.asUintN(64, part(firstId) + integer()));
    const id = streamId(ms!, sequence);
    const fields =
      flags & SAME_NAMES_FLAG
        ? take(names.length).flatMap((value, index) => [names[index]!, value])
        : take(2 * Number(integer()));
    check(id > (node.entries.at(-1)?.id ?? firstId - 1n), "a stream's entries are out of order");
    node.add({ id, fields, isDeleted: (flags & DELETED_FLAG) !== 0 });
  }
  check(count > 0n && node.entries.length === Number(count), "a stream's node has the wrong count");
  return node;
}

function readGroup(reader: RdbReader, version: number, progress: Progress): Group {
  const lastId = readId(reader);
  const entriesRead =
    version < WITH_COUNTS ? progress.positionOf(lastId) : Number(BigInt.asIntN(64, reader.longLength()));
  const group = new Group(lastId, Math.max(entriesRead, UNKNOWN));
  const readPendingId = (): StreamId => idIn(reader.take(ID_BYTES));
  const unowned = new Map(
    reader.repeat(
      reader.length(),
      () => [formatId(readPendingId()), { deliveredMs: reader.time(), deliveries: reader.length() }] as const,
    ),
  );
  const takeDelivery = (id: StreamId, problem: string): Pick<Pending, "deliveredMs" | "deliveries"> => {
    const delivery = unowned.get(formatId(id));
    check(delivery && unowned.delete(formatId(id)), problem);
    return delivery;
  };
  reader.repeat(reader.length(), () => {
    const [name, seenMs] = [reader.string(), reader.time()];
    check(!group.consumers.has(name), "a group has a consumer twice");
    const consumer = group.addConsumer(name, seenMs, version < WITH_ACTIVITY ? seenMs : reader.time());
    for (const id of reader.repeat(reader.length(), readPendingId)) {
      group.assign({ id, consumer, ...takeDelivery(id, "a consumer has an entry that is not pending") });
    }
  });
  // XNACK leaves an entry pending without a consumer. The engine has no such state, so it goes to one with no name.
  for (const id of version < WITH_RELEASED ? [] : reader.repeat(reader.length(), readPendingId)) {
    const delivery = takeDelivery(id, "a released entry is not pending");
    group.assign({ id, consumer: group.consumers.get("") ?? group.addConsumer("", 0), ...delivery });
  }
  check(unowned.size === 0, "a pending entry has no consumer");
  return group;
}

export function skipProducers(reader: RdbReader): void {
  reader.repeat(2, () => reader.length());
  for (let producers = reader.length(); producers > 0; producers--) {
    reader.skipBlob();
    for (let entries = reader.length(); entries > 0; entries--) {
      reader.skipBlob();
      readId(reader);
    }
  }
  reader.repeat(2, () => reader.length());
}

export function readStream(reader: RdbReader, version: number, layout: Layout): StreamValue {
  const stream = new StreamValue(layout);
  for (const node of reader.repeat(reader.length(), () => readNode(reader))) {
    check(
      node.firstId > (stream.nodes.at(-1)?.entries.at(-1)?.id ?? -1n),
      "a stream's nodes are out of order",
    );
    stream.addNode(node);
  }
  // Some files of Redis 5 give a wrong length, and Redis loads them.
  reader.length();
  stream.lastId = readId(reader);
  stream.entriesAdded = stream.size;
  if (version >= WITH_COUNTS) {
    readId(reader);
    stream.maxDeletedId = readId(reader);
    stream.entriesAdded = reader.length();
  }
  const progress = new Progress(stream, layout.profile.streams);
  reader.repeat(reader.length(), () => {
    const name = reader.string();
    check(!stream.groups.has(name), "a stream has a group twice");
    stream.groups.set(name, readGroup(reader, version, progress));
  });
  if (version >= WITH_PRODUCERS) skipProducers(reader);
  return stream;
}

const bytesOf = (id: StreamId): string => bigEndian(msOf(id), 8) + bigEndian(sequenceOf(id), 8);

function writeLengths(writer: RdbWriter, ...lengths: (number | bigint)[]): void {
  for (const length of lengths) writer.length(length);
}

const partsOf = (id: StreamId): bigint[] => [msOf(id), sequenceOf(id)];

function writeGroup(writer: RdbWriter, group: Group, version: number): void {
  writeLengths(writer, ...partsOf(group.lastId));
  if (version >= WITH_COUNTS) writer.length(group.entriesRead);
  writer.counted([...group.pending.range()], ({ id, deliveredMs, deliveries }) => {
    writer.raw(bytesOf(id) + littleEndian(deliveredMs, 8));
    writer.length(deliveries);
  });
  writer.counted(byName(group.consumers), ([name, { seenMs, activeMs, pending }]) => {
    writer.string(name);
    writer.raw(littleEndian(seenMs, 8) + (version >= WITH_ACTIVITY ? littleEndian(activeMs, 8) : ""));
    writer.counted([...pending.range()], ({ id }) => writer.raw(bytesOf(id)));
  });
  if (version >= WITH_RELEASED) writer.length(0);
}

export function writeStream(writer: RdbWriter, stream: StreamValue, version: number): void {
  writer.counted(stream.nodes, (node) => {
    writer.string(bytesOf(node.firstId));
    writer.string(listpackOf(node.elements()));
  });
  writeLengths(writer, stream.size, ...partsOf(stream.lastId));
  if (version >= WITH_COUNTS)
    writeLengths(writer, ...partsOf(stream.firstId), ...partsOf(stream.maxDeletedId), stream.entriesAdded);
  writer.counted(byName(stream.groups), ([name, group]) => {
    writer.string(name);
    writeGroup(writer, group, version);
  });
  if (version >= WITH_PRODUCERS) writeLengths(writer, ...NO_PRODUCERS);
}
