import type { Slice } from "../../../../reference/tools.ts";
import { NO_ENTRY } from "../../../../reference/tools.ts";
import { argumentOf } from "../capture/commands.ts";
import { TracedEngine } from "../capture/traced-engine.ts";
import type { Script, Step } from "../script.ts";
import { type Address, stepsOfRows } from "../steps-of-rows.ts";
import type { Batch } from "../trace/batch.ts";
import type { Context } from "../trace/format.ts";
import { foreignSnapshot, type Gap, isForeign } from "../trace/gaps.ts";

export interface HeldKey {
  readonly valueBytes: number;
  /** 0 for none. */
  readonly ttlMs: number;
}

/** Joins a trace of rows, which names no database, to the keys of a snapshot. */
export class WarmRows {
  private readonly traced: TracedEngine;
  private readonly addresses: Address[] = [];
  private found = 0;
  /** The fullest first. */
  private readonly databases: number[];

  constructor(private readonly context: Context) {
    this.traced = new TracedEngine(context);
    const all = this.traced.engine.cache.keyspace.databases;
    this.databases = all.toSorted((a, b) => b.keys.size - a.keys.size).map(({ id }) => id);
  }

  get notes(): readonly string[] {
    return this.traced.meeting?.notes ?? [];
  }

  get gaps(): Gap[] {
    const { found, addresses, context } = this;
    const snapshotKeys = (context.warm?.keys ?? 0) * context.sample.share;
    return snapshotKeys > 0 && isForeign(snapshotKeys, found, addresses.length - found)
      ? [foreignSnapshot(found, addresses.length)]
      : [];
  }

  /** A row does not always show its key's TTL, so it may have one. */
  noteUnsampled(name: Slice): void {
    this.traced.unsampled.note(name, true, true);
  }

  /** To be called for each new key, in the order of their numbers. */
  meet(name: Slice): HeldKey | undefined {
    const { traced, databases } = this;
    const { values, entries } = traced.engine.cache;
    const database = databases.find((id) => traced.find(id, name) !== NO_ENTRY);
    this.addresses.push({ database: database ?? databases[0] ?? 0, name: argumentOf(name.text()) });
    if (database === undefined) {
      traced.patterns.add(name);
      return undefined;
    }
    this.found++;
    const entry = traced.find(database, name);
    return {
      valueBytes: values.collection(entry)?.memoryBytes() ?? entries.valueLength(entry),
      ttlMs: traced.ttlMs(entry),
    };
  }

  stepsOf(batch: Batch): Step[] {
    return stepsOfRows(batch, (key) => this.addresses[key] as Address);
  }

  finish(): Script {
    return { ...this.traced.finish(), habits: [], overheadBytes: 0 };
  }
}
