import { sum } from "simple-statistics";
import type { Profile } from "../../../reference/index.ts";
import type { Slice } from "../../../reference/tools.ts";
import { defaultLayout, TableShape } from "../../../reference/tools.ts";
import { Deadlines, type ExpiringKey } from "./deadlines.ts";
import { movingAmong } from "./moving-tables.ts";
import type { NameSketch } from "./name-sketch.ts";
import type { Branch, Patterns } from "./patterns.ts";

/** What is known of one key, beside its name. */
export interface Weighed {
  readonly type: string;
  readonly bytes: number;
  readonly doubtfulBytes: number;
  readonly paddingBytes: number;
  readonly allocations: number;
}

export const COUNTS = [
  "keys",
  "bytes",
  "keysWithoutTtl",
  "bytesWithoutTtl",
  "deadKeys",
  "deadBytes",
  "keysFarOff",
  "keysWithFieldTtl",
  "deadFields",
  "deadFieldBytes",
  "keysVariance",
  "bytesVariance",
] as const;

/** The variances are those of sampling, and 0 where every key was seen. */
export type Counts = Record<(typeof COUNTS)[number], number>;

export const noCounts = (): Counts => ({
  keys: 0,
  bytes: 0,
  keysWithoutTtl: 0,
  bytesWithoutTtl: 0,
  deadKeys: 0,
  deadBytes: 0,
  keysFarOff: 0,
  keysWithFieldTtl: 0,
  deadFields: 0,
  deadFieldBytes: 0,
  keysVariance: 0,
  bytesVariance: 0,
});

export function totalOf(all: Iterable<Counts>): Counts {
  const total = noCounts();
  for (const counts of all) for (const name of COUNTS) total[name] += counts[name];
  return total;
}

/** The keys of one database, branch and type. */
export interface Group {
  readonly database: number;
  readonly branch: Branch;
  readonly type: string;
  readonly counts: Counts;
  largestBytes: number;
}

const BYTE_COUNTS = ["bytes", "bytesWithoutTtl", "deadBytes"] as const;

/** Bytes that the keys take only if `used_memory` bears that out. */
type Extra = Record<(typeof BYTE_COUNTS)[number], number>;
type Tally = Group & Readonly<Record<"doubts" | "padding", Extra>>;

const noExtra = (): Extra => ({ bytes: 0, bytesWithoutTtl: 0, deadBytes: 0 });

export interface LargeKey {
  readonly database: number;
  readonly branchId: number;
  readonly name: string;
  readonly type: string;
  readonly bytes: number;
  readonly hasTtl: boolean;
}

export const MAX_LARGEST = 10;
const MAX_NAME_BYTES = 200;
const FAR_OFF_MS = 2 * 365 * 86_400_000;
/** Padding counts only where it explains the spare memory to within this share and these bytes. */
const [PADDING_SLACK, UNSURE_BYTES] = [0.15, 2 ** 20];

export interface Tables {
  readonly keys: number;
  readonly deadlines: number;
}

/** Counts one server's keys, in memory that does not grow with their number. */
export class Census {
  readonly deadlines: Deadlines;
  /** Those of hash fields. */
  fieldDeadlines: Deadlines | undefined;
  /** Largest first. */
  readonly largest: LargeKey[] = [];
  /** Of the keys that will expire, the one that takes longest to free. */
  slowestToFree: ExpiringKey | undefined;
  /** What the tables hold for all the keys that have a deadline. `finish` works it out. */
  tableBytesOfDeadlines = 0;
  private readonly tallies = new Map<number, Map<Branch, Tally[]>>();
  /** By the branch's id. Most branches have one type, so this spares most keys the search. */
  private readonly lastTallies: Tally[] = [];
  private database = 0;
  private branch: Branch;
  private hasFieldTtl = false;

  constructor(
    private readonly patterns: Patterns,
    private readonly nowMs: number,
    readonly sketch?: NameSketch,
  ) {
    this.branch = patterns.tree[0] as Branch;
    this.deadlines = new Deadlines(nowMs);
  }

  /** A key is counted by this call, then one of `addField` for each field with a deadline, and then `add`. */
  begin(database: number, name: Slice): void {
    this.database = database;
    this.branch = this.patterns.add(name);
    this.hasFieldTtl = false;
    this.sketch?.add(name);
  }

  /** `weight` is how many fields it stands for. */
  addField(deadlineMs: number, bytes: number, weight = 1): void {
    this.hasFieldTtl = true;
    this.fieldDeadlines ??= new Deadlines(this.nowMs);
    this.fieldDeadlines.add(deadlineMs, this.database, bytes, 1, this.branch.id, weight);
    if (deadlineMs >= this.nowMs) return;
    const { counts } = this.tallyOf("hash");
    counts.deadFields += weight;
    counts.deadFieldBytes += weight * bytes;
  }

  /** `weight` is how many keys it stands for. */
  add(name: Slice, deadlineMs: number, key: Weighed, weight = 1): void {
    const { database, branch, largest } = this;
    const { type, bytes, doubtfulBytes, paddingBytes, allocations } = key;
    const [tally, hasTtl] = [this.tallyOf(type), deadlineMs !== Number.POSITIVE_INFINITY];
    this.count(tally.counts, deadlineMs, bytes, weight);
    if (doubtfulBytes > 0) this.countExtra(tally.doubts, deadlineMs, weight * doubtfulBytes);
    if (paddingBytes !== 0) this.countExtra(tally.padding, deadlineMs, weight * paddingBytes);
    if (bytes > tally.largestBytes) tally.largestBytes = bytes;
    if (bytes > (largest[MAX_LARGEST - 1]?.bytes ?? 0)) {
      const text = name.view().toString("utf8", 0, MAX_NAME_BYTES);
      largest.push({ database, branchId: branch.id, name: text, type, bytes, hasTtl });
      largest.sort((a, b) => b.bytes - a.bytes).splice(MAX_LARGEST);
    }
    if (!hasTtl) return;
    this.deadlines.add(deadlineMs, database, bytes, allocations, branch.id, weight);
    if (allocations > 1 && allocations > (this.slowestToFree?.allocations ?? 1))
      this.slowestToFree = { deadlineMs, database, bytes, allocations, branchId: branch.id };
  }

  /** The sizes of each database's two tables. */
  tables(): Map<number, Tables> {
    const sizes = [...this.tallies].map(([database, byBranch]) => {
      const { keys, keysWithoutTtl } = totalOf([...byBranch.values()].flat().map(({ counts }) => counts));
      return [database, { keys: Math.round(keys), deadlines: Math.round(keys - keysWithoutTtl) }] as const;
    });
    return new Map(sizes);
  }

  /**
   * Gives each key its share of the tables. What is doubtful counts as far as `availableBytes`, the most that
   * the server can have used for its keys, has room for it. To be called once.
   */
  finish(profile: Profile, slots: readonly Tables[], availableBytes: number): Group[] {
    const shape = new TableShape(defaultLayout(profile), "keyspace");
    const all = [...this.tallies.values()].flatMap((byBranch) => [...byBranch.values()].flat());
    const spareBytes = (): number => availableBytes - totalOf(all.map(({ counts }) => counts)).bytes;
    const addTable = (database: number, table: keyof Tables, bytes: number, size: number): void => {
      const each = bytes / Math.max(size, 1);
      for (const { counts } of [...(this.tallies.get(database)?.values() ?? [])].flat()) {
        const withoutTtl = table === "keys" ? counts.keysWithoutTtl : 0;
        counts.bytes += each * (counts.keys - counts.keysWithoutTtl + withoutTtl);
        counts.bytesWithoutTtl += each * withoutTtl;
        counts.deadBytes += each * counts.deadKeys;
        this.tableBytesOfDeadlines += each * (counts.keys - counts.keysWithoutTtl);
      }
    };
    const tables = [...this.tables()].flatMap(([database, sizes]) =>
      (["keys", "deadlines"] as const).map((table) => ({ database, table, size: sizes[table] })),
    );
    const slotBytes = (table: keyof Tables): number =>
      sum(slots.map((slot) => slot[table] && shape.bytes(slot[table]))) /
      Math.max(sum(slots.map((slot) => slot[table])), 1);
    const inSlots = { keys: slotBytes("keys"), deadlines: slotBytes("deadlines") };
    for (const { database, table, size } of tables)
      addTable(database, table, slots.length > 0 ? size * inSlots[table] : shape.bytes(size), size);

    const extraBytes = (kind: "doubts" | "padding"): number => sum(all.map((tally) => tally[kind].bytes));
    const addExtra = (kind: "doubts" | "padding", share: number): void => {
      for (const tally of all)
        for (const name of BYTE_COUNTS) tally.counts[name] += share * tally[kind][name];
    };
    // Nothing records which jemalloc a server was built on.
    const paddingBytes = extraBytes("padding") + sum(tables.map(({ size }) => shape.paddingBytes(size)));
    const mayAlsoBytes =
      extraBytes("doubts") +
      sum(tables.map(({ size }) => (shape.mayBeMoving(size) ? shape.oldArrayBytes(size) : 0)));
    const beyondBytes = spareBytes() - paddingBytes;
    const slackBytes = PADDING_SLACK * paddingBytes;
    if (
      beyondBytes > -slackBytes &&
      beyondBytes < slackBytes + mayAlsoBytes + Math.min(UNSURE_BYTES, paddingBytes)
    ) {
      addExtra("padding", 1);
      for (const { database, table, size } of tables)
        addTable(database, table, shape.paddingBytes(size), size);
    }
    addExtra("doubts", Math.min(Math.max(spareBytes(), 0) / Math.max(extraBytes("doubts"), 1), 1));

    const moving = slots.length > 0 ? [] : movingAmong(tables, shape, spareBytes());
    for (const { database, table, size, oldBytes } of moving) addTable(database, table, oldBytes, size);
    return all;
  }

  private count(counts: Counts, deadlineMs: number, bytes: number, weight: number): void {
    counts.keys += weight;
    counts.bytes += weight * bytes;
    if (deadlineMs === Number.POSITIVE_INFINITY) {
      counts.keysWithoutTtl += weight;
      counts.bytesWithoutTtl += weight * bytes;
    } else if (deadlineMs < this.nowMs) {
      counts.deadKeys += weight;
      counts.deadBytes += weight * bytes;
    } else if (deadlineMs > this.nowMs + FAR_OFF_MS) counts.keysFarOff += weight;
    if (this.hasFieldTtl) counts.keysWithFieldTtl += weight;
    if (weight === 1) return;
    counts.keysVariance += weight * (weight - 1);
    counts.bytesVariance += weight * (weight - 1) * bytes ** 2;
  }

  private countExtra(extra: Extra, deadlineMs: number, bytes: number): void {
    extra.bytes += bytes;
    if (deadlineMs === Number.POSITIVE_INFINITY) extra.bytesWithoutTtl += bytes;
    else if (deadlineMs < this.nowMs) extra.deadBytes += bytes;
  }

  private tallyOf(type: string): Tally {
    const last = this.lastTallies[this.branch.id];
    return last?.type === type && last.database === this.database ? last : this.otherTallyOf(type);
  }

  private otherTallyOf(type: string): Tally {
    const { database, branch } = this;
    const byBranch = this.tallies.get(database) ?? new Map<Branch, Tally[]>();
    const ofBranch = byBranch.get(branch) ?? [];
    let tally = ofBranch.find((each) => each.type === type);
    if (!tally) {
      tally = {
        database,
        branch,
        type,
        largestBytes: 0,
        counts: noCounts(),
        doubts: noExtra(),
        padding: noExtra(),
      };
      this.tallies.set(database, byBranch.set(branch, [...ofBranch, tally]));
    }
    this.lastTallies[branch.id] = tally;
    return tally;
  }
}
