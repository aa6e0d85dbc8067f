import type { Slice } from "../../../../reference/tools.ts";
import { type Entry, NO_ENTRY, OpenEngine, payloadOf } from "../../../../reference/tools.ts";
import { Patterns } from "../../snapshot/patterns.ts";
import { DatabaseSlots } from "../database-slots.ts";
import { CacheNames, UnsampledKeys } from "../key-groups.ts";
import type { Script, StoredValue } from "../script.ts";
import { START_MS } from "../setting.ts";
import type { Context } from "../trace/format.ts";
import { isEpochMs } from "../trace/times.ts";
import { BULKY_BYTES } from "../warm/ballast.ts";
import { loadIntoEngine, type WarmLoad } from "../warm/load.ts";
import { type Meeting, meetingOf } from "../warm/warm-start.ts";

/** A text this short may be an integer, which weighs less. */
const LONGEST_KEPT_TEXT = 20;

/** The server that a trace was taken from, as far as it can be known: the snapshot, and no limit on memory. */
export class TracedEngine {
  readonly engine: OpenEngine;
  readonly slots: DatabaseSlots;
  /** The wall clock at the trace's first request. */
  readonly startMs: number;
  readonly meeting: Meeting | undefined;
  readonly patterns: Patterns;
  readonly cache: CacheNames;
  readonly unsampled: UnsampledKeys;
  /** The collections for which a weight is enough in a replay. A command that needs the members of one takes it out. */
  readonly bulky: Set<string>;
  private readonly warm: WarmLoad | undefined;

  /** To be made once the first request's time is known. */
  constructor(private readonly context: Context) {
    const { profile, warm, sample, clock } = context;
    this.patterns = warm?.patterns ?? new Patterns();
    this.bulky = new Set(warm?.bulky);
    this.cache = new CacheNames(context.cache);
    this.unsampled = new UnsampledKeys(this.patterns, this.cache);
    const isDated = isEpochMs(clock.startMs);
    this.startMs = isDated ? clock.startMs : START_MS;
    this.engine = new OpenEngine({ profile, startMs: this.startMs, settings: { rdbcompression: "no" } });
    this.slots = new DatabaseSlots(warm?.tables.keys() ?? []);
    this.meeting = warm && meetingOf(warm, isDated ? clock.startMs : undefined);
    this.warm = warm &&
      this.meeting && {
        path: warm.path,
        keys: warm.keys,
        bytes: warm.bytes,
        tables: warm.tables,
        originMs: this.meeting.originMs,
        sample,
        bulky: this.bulky,
      };
    if (this.warm)
      loadIntoEngine(this.engine, { ...this.warm, bulky: new Set() }, this.startMs, (key, hasTtl) =>
        this.unsampled.note(key, hasTtl, false),
      );
  }

  /** `NO_ENTRY` if the key is missing or has expired. */
  find(database: number, key: Slice): Entry {
    const { keyspace, loop } = this.engine.cache;
    const db = keyspace.database(database);
    const entry = db.find(key);
    loop.readClock();
    return entry !== NO_ENTRY && db.isExpired(entry) ? NO_ENTRY : entry;
  }

  /** 0 for none. */
  ttlMs(entry: Entry): number {
    const { entries, state } = this.engine.cache;
    const leftMs = entries.deadlineMs(entry) - state.nowMs;
    return leftMs < Number.MAX_SAFE_INTEGER / 2 ? Math.max(leftMs, 1) : 0;
  }

  valueOf(entry: Entry): StoredValue {
    const { cache } = this.engine;
    const collection = cache.values.collection(entry);
    if (collection && collection.memoryBytes() >= BULKY_BYTES) return collection.memoryBytes();
    if (collection) return Buffer.from(payloadOf(collection, cache), "latin1");
    const value = cache.values.string(entry);
    return value.length <= LONGEST_KEPT_TEXT && /^-?\d+$/.test(value.text()) ? value.text() : value.length;
  }

  /** Lets go of the keys, and gives what a replay needs of this server. */
  finish(): Omit<Script, "habits" | "overheadBytes"> {
    const { startMs, warm, patterns, context } = this;
    this.engine.close();
    // That names every branch, before the workers get their copies.
    patterns.patternOf(0);
    return {
      startMs,
      warm,
      patterns: patterns.tree,
      cache: context.cache,
      unsampled: this.unsampled.groups(),
    };
  }
}
