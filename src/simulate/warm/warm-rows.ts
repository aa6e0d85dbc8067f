import type { Slice } from "../../../reference/base/slice.ts";
import { NO_ENTRY } from "../../../reference/cache/entries.ts";
import type { Branch, Patterns } from "../../snapshot/patterns.ts";
import { argumentOf } from "../capture/commands.ts";
import { TracedEngine } from "../capture/traced-engine.ts";
import type { Script, Step } from "../script.ts";
import { type Address, stepsOfRows } from "../steps-of-rows.ts";
import type { Batch } from "../trace/batch.ts";
import type { Context } from "../trace/format.ts";

export interface HeldKey {
  readonly valueBytes: number;
  /** 0 for none. */
  readonly ttlMs: number;
}

/** Joins a trace of rows, which names no database, to the keys of a snapshot. */
export class WarmRows {
  private readonly traced: TracedEngine;
  private readonly addresses: Address[] = [];
  private readonly branchOfKey: Branch[] = [];
  private readonly read = new Set<Branch>();
  /** The fullest first. */
  private readonly databases: number[];

  constructor(
    context: Context,
    private readonly patterns: Patterns,
  ) {
    this.traced = new TracedEngine(context);
    const all = this.traced.engine.server.cache.keyspace.databases;
    this.databases = all.toSorted((a, b) => b.keys.size - a.keys.size).map(({ id }) => id);
  }

  get notes(): readonly string[] {
    return this.traced.meeting?.notes ?? [];
  }

  /** To be called for each new key, in the order of their numbers. */
  meet(name: Slice): HeldKey | undefined {
    const { traced, databases } = this;
    const { values, entries } = traced.engine.server.cache;
    const database = databases.find((id) => traced.find(id, name) !== NO_ENTRY);
    this.addresses.push({ database: database ?? databases[0] ?? 0, name: argumentOf(name.text()) });
    this.branchOfKey.push(this.patterns.find(name));
    if (database === undefined) return undefined;
    const entry = traced.find(database, name);
    return {
      valueBytes: values.collection(entry)?.memoryBytes() ?? entries.valueLength(entry),
      ttlMs: traced.ttlMs(entry),
    };
  }

  stepsOf(batch: Batch): Step[] {
    const steps = stepsOfRows(batch, (key) => this.addresses[key] as Address);
    for (const { role, key, ownRefill } of steps)
      if (role === "hit" && ownRefill?.ttlMs === 0) this.read.add(this.branchOfKey[key] as Branch);
    return steps;
  }

  /** Every read that misses is refilled, so only what the trace never reads can be lost for good. */
  finish(): Script {
    const { traced, patterns } = this;
    const refilled = new Set([...this.read].map((branch) => patterns.kindOf(branch)));
    const permanent = traced.permanentGroups(patterns, (_database, _key, kind) => !refilled.has(kind));
    traced.engine.close();
    return {
      startMs: traced.startMs,
      warm: traced.warm,
      habits: [],
      permanent,
      patterns: patterns.tree,
      overheadBytes: 0,
    };
  }
}
