import type { Collection } from "../collection.ts";
import { HashValue } from "../hash.ts";
import type { Layout } from "../layout.ts";
import { ListValue } from "../list.ts";
import { SetValue } from "../set.ts";
import { packedScore, SortedSetValue } from "../sorted-set.ts";
import type { StreamValue } from "../stream/stream.ts";
import { intsetOf, listpackOf, ziplistOf } from "./packs.ts";
import { writeStream } from "./streams.ts";
import { PACKED_NODE, RdbType, STREAM_TYPES } from "./types.ts";
import { littleEndian, type RdbWriter } from "./writer.ts";

const usesZiplists = ({ profile }: Layout): boolean => profile.collections.packName === "ziplist";

function writePacked(writer: RdbWriter, elements: readonly string[], layout: Layout): void {
  writer.string((usesZiplists(layout) ? ziplistOf : listpackOf)(elements));
}

function writeList(writer: RdbWriter, list: ListValue, layout: Layout): number {
  const perNode = list.encoding === "listpack" ? list.size : list.itemsPerNode();
  const starts = Array.from({ length: Math.ceil(list.size / perNode) }, (_, node) => node * perNode);
  writer.counted(starts, (start) => {
    if (!usesZiplists(layout)) writer.length(PACKED_NODE);
    writePacked(writer, list.slice(start, start + perNode), layout);
  });
  return usesZiplists(layout) ? RdbType.listOfZiplists : RdbType.listOfListpacks;
}

function writeSet(writer: RdbWriter, set: SetValue): number {
  const members = set.words();
  if (set.encoding === "hashtable") writer.counted(members, (member) => writer.string(member));
  else writer.string(set.encoding === "intset" ? intsetOf(members, set.integerBytes) : listpackOf(members));
  return { hashtable: RdbType.set, intset: RdbType.setIntset, listpack: RdbType.setListpack }[set.encoding];
}

function writeSortedSet(writer: RdbWriter, set: SortedSetValue, layout: Layout): number {
  if (set.encoding !== "skiplist") {
    const elements = set.slice().flatMap(({ member, score }) => [member, packedScore(score, layout)]);
    writePacked(writer, elements, layout);
    return usesZiplists(layout) ? RdbType.sortedSetZiplist : RdbType.sortedSetListpack;
  }
  const bytes = Buffer.allocUnsafe(8);
  writer.counted(set.slice().reverse(), ({ member, score }) => {
    writer.string(member);
    writer.raw(bytes.toString("latin1", 0, bytes.writeDoubleLE(score)));
  });
  return RdbType.sortedSet;
}

function writeHashWithDeadlines(writer: RdbWriter, hash: HashValue, { profile }: Layout): number {
  const fields = hash.entries().map(([name, value]) => ({ name, value, atMs: hash.deadlineMs(name) }));
  const earliestMs = hash.earliestDeadlineMs;
  if (!profile.fields.packsDeadlines) {
    writer.counted(fields, ({ name, value, atMs }) => {
      for (const text of [name, value]) writer.string(text);
      writer.raw(littleEndian(atMs === Infinity ? -1 : atMs, 8));
    });
    return RdbType.valkeyHashWithDeadlines;
  }
  writer.raw(littleEndian(earliestMs === Infinity ? 0 : earliestMs, 8));
  if (hash.encoding === "hashtable") {
    writer.counted(fields, ({ name, value, atMs }) => {
      writer.length(atMs === Infinity ? 0 : Number(atMs) - earliestMs + 1);
      for (const text of [name, value]) writer.string(text);
    });
    return RdbType.hashWithDeadlines;
  }
  // Redis's sweep expects the earliest first.
  fields.sort((a, b) => Number(a.atMs > b.atMs) - Number(a.atMs < b.atMs));
  writer.string(
    listpackOf(fields.flatMap(({ name, value, atMs }) => [name, value, `${atMs === Infinity ? 0 : atMs}`])),
  );
  return RdbType.hashListpackWithDeadlines;
}

function writeHash(writer: RdbWriter, hash: HashValue, layout: Layout): number {
  if (hash.encoding === "listpackex" || hash.earliestDeadlineMs < Infinity)
    return writeHashWithDeadlines(writer, hash, layout);
  if (hash.encoding !== "hashtable") {
    writePacked(writer, hash.words(), layout);
    return usesZiplists(layout) ? RdbType.hashZiplist : RdbType.hashListpack;
  }
  writer.length(hash.size);
  for (const word of hash.words()) writer.string(word);
  return RdbType.hash;
}

/** Writes a value as this server's release does, and returns the type that goes before it. */
export function writeValue(writer: RdbWriter, value: string | Collection, layout: Layout): number {
  if (typeof value === "string") {
    writer.string(value);
    return RdbType.string;
  }
  if (value instanceof ListValue) return writeList(writer, value, layout);
  if (value instanceof SetValue) return writeSet(writer, value);
  if (value instanceof SortedSetValue) return writeSortedSet(writer, value, layout);
  if (value instanceof HashValue) return writeHash(writer, value, layout);
  const { streamLayout } = layout.profile.rdb;
  writeStream(writer, value as StreamValue, streamLayout);
  return STREAM_TYPES[streamLayout - 1]!;
}
