import type { Layout } from "../../../../reference/tools.ts";
import {
  MEMORY_MODELS,
  NOT_EMBEDDED,
  OBJECT_BYTES,
  paddingOf,
  sizeClass,
  TABLE_ENTRY_BYTES,
  TableShape,
} from "../../../../reference/tools.ts";
import type { Reply } from "../../../core/observation.ts";
import type { Command } from "../../../core/session.ts";
import type { Weighed } from "../../snapshot/census.ts";
import { isElsewhere, type Reader } from "./reader.ts";

export interface SeenKey extends Weighed {
  readonly name: Buffer;
  readonly deadlineMs: number;
  /** Of a hash with deadlines: those of some of its fields, how many fields each stands for, and what one takes. */
  readonly fields?: {
    readonly deadlinesMs: readonly number[];
    readonly weight: number;
    readonly bytes: number;
  };
}

interface Found {
  readonly name: Buffer;
  readonly type: string;
  readonly deadlineMs: number;
  /** The name and the value's object. */
  readonly headBytes: number;
  /** What MEMORY USAGE counts beyond them and the key's entry in the table. */
  readonly valueBytes: number;
}

const SIZE_COMMANDS = { hash: "HLEN", set: "SCARD", zset: "ZCARD" };
/** MEMORY USAGE weighs so many members of a collection. All of them could hold the server up. */
const MEMBERS_WEIGHED = 128;
const [FIELDS_READ, HASHES_A_BATCH] = [100, 20];
/** Stands in for the size of a member where the members cannot be counted. */
const USUAL_MEMBER_BYTES = 100;

const hasTable = (type: string): type is keyof typeof SIZE_COMMANDS => Object.hasOwn(SIZE_COMMANDS, type);

/** Asks what keys take and when they expire, with no command that counts as a use of a key. */
export class KeyWeigher {
  readonly batchKeys: number;
  /** Keys that SCAN showed, and that belong to another node while their slot moves. */
  keysElsewhere = 0;
  hasSkippedFields = false;
  private isUnnoticed: boolean | undefined;
  private readonly shapes: Readonly<Record<keyof typeof SIZE_COMMANDS, TableShape>>;

  /** Each kind of command takes memory on the server, so one that `isTight` gets only those that are needed. */
  constructor(
    private readonly reader: Reader,
    private readonly layout: Layout,
    private readonly isTight: boolean,
    private readonly serverNowMs: () => number,
  ) {
    this.batchKeys = isTight ? 50 : 200;
    const shapeOf = (type: keyof typeof SIZE_COMMANDS): TableShape => new TableShape(layout, type);
    this.shapes = { hash: shapeOf("hash"), set: shapeOf("set"), zset: shapeOf("zset") };
  }

  /** Leaves out the keys that have gone meanwhile. */
  async weigh(names: readonly Buffer[], mayHaveFieldDeadlines: boolean): Promise<SeenKey[]> {
    const found = await this.find(names);
    const kinds = await this.askEach(found, (key) => this.questionOn(key));
    const isTable = (index: number): boolean => kinds[index] === "hashtable" || kinds[index] === "skiplist";
    const mayExpire = (index: number): boolean =>
      mayHaveFieldDeadlines && found[index]?.type === "hash" && kinds[index] !== "listpack";
    const mayRead =
      found.some((_, index) => isTable(index) || mayExpire(index)) && (await this.goUnnoticed());
    this.hasSkippedFields ||= !mayRead && found.some((_, index) => mayExpire(index));
    const sizes = await this.askEach(found, ({ name, type }, index) =>
      mayRead && hasTable(type) && (isTable(index) || mayExpire(index))
        ? [SIZE_COMMANDS[type], name]
        : undefined,
    );
    const keys = found.map((key, index) =>
      this.weighed(key, kinds[index], isTable(index) ? Number(sizes[index]) : 0),
    );
    const hashes = mayRead ? keys.flatMap((_, index) => (mayExpire(index) ? index : [])) : [];
    for (let first = 0; first < hashes.length; first += HASHES_A_BATCH) {
      const some = hashes.slice(first, first + HASHES_A_BATCH);
      const all = await this.fieldDeadlines(some.map((index) => (keys[index] as SeenKey).name));
      for (const [place, index] of some.entries())
        keys[index] = withFields(keys[index] as SeenKey, all[place] ?? [], Number(sizes[index]));
    }
    return keys;
  }

  private async find(names: readonly Buffer[]): Promise<Found[]> {
    const { tables, memoryModel, absentCommands } = this.layout.profile;
    const model = MEMORY_MODELS[memoryModel];
    const knowsDeadlines = !this.isTight && !absentCommands.includes("pexpiretime");
    const replies = await this.reader.needAll(
      names.flatMap((name): Command[] => [
        ["TYPE", name],
        [knowsDeadlines ? "PEXPIRETIME" : "PTTL", name],
        ["MEMORY", "USAGE", name, "SAMPLES", MEMBERS_WEIGHED],
      ]),
    );
    const originMs = knowsDeadlines ? 0 : this.serverNowMs();
    return names.flatMap((name, index): Found[] => {
      const [type = null, time, usage] = replies.slice(3 * index, 3 * index + 3);
      if (isElsewhere(type)) this.keysElsewhere++;
      const timeMs = Number(time);
      const headBytes = model.headBytes(name.length, model.hasDeadlineSlots && timeMs >= 0, NOT_EMBEDDED);
      const valueBytes = Number(usage) - headBytes - (tables.kind === "chained" ? TABLE_ENTRY_BYTES : 0);
      const deadlineMs = timeMs < 0 ? Number.POSITIVE_INFINITY : originMs + timeMs;
      return typeof type === "string" && type !== "none" && timeMs >= -1 && Number(usage) > 0
        ? [{ name, type, deadlineMs, headBytes, valueBytes }]
        : [];
    });
  }

  /** What helps, beside MEMORY USAGE, to tell what a key adds to `used_memory`. Some hosted services withhold OBJECT. */
  private questionOn({ name, type, valueBytes }: Found): Command | undefined {
    if (this.isTight) return undefined;
    if (hasTable(type)) return ["OBJECT", "ENCODING", name];
    const { sharedIntegers } = MEMORY_MODELS[this.layout.profile.memoryModel];
    return type === "string" && valueBytes <= paddingOf(TABLE_ENTRY_BYTES) && sharedIntegers > 0
      ? ["OBJECT", "REFCOUNT", name]
      : undefined;
  }

  private async askEach<Item>(
    items: readonly Item[],
    questionOn: (item: Item, index: number) => Command | undefined,
  ): Promise<(Reply | undefined)[]> {
    const questions = items.map(questionOn);
    const answers = await this.reader.askAll(questions.filter((question) => question !== undefined));
    return questions.map((question) => question && answers.shift());
  }

  /** Any look inside a collection counts as a use, unless the server has agreed that this connection's do not. */
  private async goUnnoticed(): Promise<boolean> {
    const isPossible = !this.isTight && !this.layout.profile.absentCommands.includes("client|no-touch");
    this.isUnnoticed ??= isPossible && (await this.reader.askAll([["CLIENT", "NO-TOUCH", "ON"]]))[0] === "OK";
    return this.isUnnoticed;
  }

  /** For the first fields of each hash, with -1 for a field that has no deadline. */
  private async fieldDeadlines(names: readonly Buffer[]): Promise<number[][]> {
    const scans = await this.askEach(names, (name) => ["HSCAN", name, 0, "COUNT", FIELDS_READ, "NOVALUES"]);
    const times = await this.askEach(names, (name, index) => {
      const scan = scans[index];
      const fields = Array.isArray(scan) && Array.isArray(scan[1]) ? scan[1] : [];
      const wanted = fields.map((field: Reply) => Buffer.from(String(field), "latin1"));
      return wanted.length > 0 ? ["HPEXPIRETIME", name, "FIELDS", wanted.length, ...wanted] : undefined;
    });
    this.hasSkippedFields ||= [...scans, ...times].some((reply) => reply && !Array.isArray(reply));
    return times.map((reply) => (Array.isArray(reply) ? reply.map(Number) : []));
  }

  /** Valkey 8.0 gives each entry of a table its true size, where other releases give all the same. */
  private get countsEntries(): boolean {
    return this.layout.profile.memoryModel === "names in entries";
  }

  /** `members` is 0 for a value without a table, and NaN where they were not counted. */
  private weighed(key: Found, kind: Reply | undefined, members: number): SeenKey {
    const { name, type, deadlineMs, headBytes, valueBytes } = key;
    const shape = hasTable(type) ? this.shapes[type] : undefined;
    const isPacked = typeof kind === "string" && members === 0;
    const count = members || Math.max(Math.round(valueBytes / USUAL_MEMBER_BYTES), 1);
    let bytes = valueBytes;
    if (!shape) bytes = valueBytes - (Number(kind) > 1 ? OBJECT_BYTES : 0);
    else if (isPacked) bytes = sizeClass(valueBytes);
    else if (members > 0) bytes = this.tableBytes(key, shape, members);
    return {
      name,
      type: /^(string|hash|list|z?set|stream|array)$/.test(type) ? type : "module",
      deadlineMs,
      bytes: headBytes + bytes,
      doubtfulBytes: 0,
      paddingBytes: this.countsEntries
        ? -paddingOf(TABLE_ENTRY_BYTES)
        : shape && !isPacked
          ? shape.paddingBytes(count)
          : 0,
      allocations: shape && !isPacked ? count : 1,
    };
  }

  /** Redis counts a full entry for each member, even where its table needs few or none. */
  private tableBytes({ type, valueBytes }: Found, shape: TableShape, members: number): number {
    const { tables, collections } = this.layout.profile;
    const memberBytes =
      (valueBytes - collections.tableHeaderBytes - shape.arrayBytes(members)) / members - TABLE_ENTRY_BYTES;
    if (tables.kind === "wide buckets" || this.countsEntries || memberBytes <= 0) return valueBytes;
    // From 8.2 it also leaves out what the allocator adds to a member. Over many lengths, that is half a step.
    const isUnrounded = tables.kind === "lean chains" && type !== "zset";
    const roundingBytes = isUnrounded ? Math.max(3.5, memberBytes / 12) : 0;
    return shape.bytes(members) + members * (memberBytes + roundingBytes);
  }
}

function withFields(key: SeenKey, timesMs: readonly number[], size: number): SeenKey {
  const deadlinesMs = timesMs.filter((timeMs) => timeMs > 0);
  if (deadlinesMs.length === 0 || !(size > 0)) return key;
  // A scan that came back short has met the end, and the fields that it lacks are dead.
  const weight = timesMs.length < FIELDS_READ / 2 ? 1 : Math.max(size / timesMs.length, 1);
  return { ...key, fields: { deadlinesMs, weight, bytes: key.bytes / size } };
}
