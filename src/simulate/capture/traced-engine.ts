import type { Slice } from "../../../reference/base/slice.ts";
import { type Entry, NO_ENTRY } from "../../../reference/cache/entries.ts";
import { Engine } from "../../../reference/index.ts";
import { payloadOf } from "../../../reference/values/rdb/payload.ts";
import type { Patterns } from "../../snapshot/patterns.ts";
import { DatabaseSlots } from "../database-slots.ts";
import type { PermanentGroup, StoredValue } from "../script.ts";
import { START_MS } from "../setting.ts";
import type { Context } from "../trace/format.ts";
import { isEpochMs } from "../trace/times.ts";
import { loadIntoEngine, type WarmLoad } from "../warm/load.ts";
import { type Meeting, meetingOf } from "../warm/warm-start.ts";

/** A text this short may be an integer, which weighs less. */
const LONGEST_KEPT_TEXT = 20;

/** The server that a trace was taken from, as far as it can be known: the snapshot, and no limit on memory. */
export class TracedEngine {
  readonly engine: Engine;
  readonly slots: DatabaseSlots;
  /** The wall clock at the trace's first request. */
  readonly startMs: number;
  readonly meeting: Meeting | undefined;
  readonly warm: WarmLoad | undefined;

  /** To be made once the first request's time is known. */
  constructor({ profile, warm, sample, clock }: Context) {
    const isDated = isEpochMs(clock.startMs);
    this.startMs = isDated ? clock.startMs : START_MS;
    this.engine = new Engine({ profile, startMs: this.startMs, settings: { rdbcompression: "no" } });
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
      };
    if (this.warm) loadIntoEngine(this.engine, this.warm, this.startMs);
  }

  /** `NO_ENTRY` if the key is missing or has expired. */
  find(database: number, key: Slice): Entry {
    const { keyspace, loop } = this.engine.server.cache;
    const db = keyspace.database(database);
    const entry = db.find(key);
    loop.readClock();
    return entry !== NO_ENTRY && db.isExpired(entry) ? NO_ENTRY : entry;
  }

  /** 0 for none. */
  ttlMs(entry: Entry): number {
    const { entries, state } = this.engine.server.cache;
    const leftMs = entries.deadlineMs(entry) - state.nowMs;
    return leftMs < Number.MAX_SAFE_INTEGER / 2 ? Math.max(leftMs, 1) : 0;
  }

  valueOf(entry: Entry): StoredValue {
    const { cache } = this.engine.server;
    const collection = cache.values.collection(entry);
    if (collection) return Buffer.from(payloadOf(collection, cache), "latin1");
    const value = cache.values.string(entry);
    return value.length <= LONGEST_KEPT_TEXT && /^-?\d+$/.test(value.text()) ? value.text() : value.length;
  }

  /** Of the keys that it holds now. `isAtStake` gets each one that has no TTL. */
  permanentGroups(
    patterns: Patterns,
    isAtStake: (database: number, key: Slice, kind: string, bytes: number) => boolean,
  ): PermanentGroup[] {
    const { keyspace, entries, values } = this.engine.server.cache;
    const groups = new Map<string, PermanentGroup>();
    for (const db of keyspace.databases) {
      for (const entry of db.keys.all()) {
        if (db.hasDeadline(entry)) continue;
        const [key, type] = [entries.key(entry), values.type(entry)];
        const branch = patterns.find(key);
        if (!isAtStake(db.id, key, patterns.kindOf(branch), entries.weight(entry))) continue;
        const pattern = patterns.patternOf(branch);
        const id = `${type} ${pattern}`;
        groups.set(id, { pattern, type, keys: (groups.get(id)?.keys ?? 0) + 1 });
      }
    }
    return [...groups.values()].sort((a, b) => b.keys - a.keys);
  }
}
