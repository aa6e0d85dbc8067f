import { type Entry, NO_ENTRY, type OpenEngine, Slice } from "../../../../reference/tools.ts";
import { ByGroup } from "../key-groups.ts";
import type { Script, Step } from "../script.ts";
import { KeyIndex } from "../trace/key-index.ts";
import { LONGEST_LIFE_MS, stepOf } from "./horizon.ts";
import { type Flow, type Ledger, newLedger, STRETCHES } from "./ledger.ts";

/** A table has one to two pointers for each key. */
const BUCKET_BYTES = 12;
const NEVER = Number.POSITIVE_INFINITY;

interface Booked {
  readonly ledger: Ledger;
  bytes: number;
  deadlineMs: number;
}

/** Books every change of a key in its group's ledger, while a trace plays with no limit on memory. */
export class GrowthWatch {
  private readonly ledgers: ByGroup<Ledger>;
  private readonly names = new KeyIndex();
  /** By entry. */
  private readonly booked: (Booked | undefined)[] = [];
  /** By a step's key. */
  private readonly readLedgers: (Ledger | undefined)[] = [];
  private readonly changed = new Set<Entry>();
  private stretch = 0;

  constructor(
    private readonly engine: OpenEngine,
    script: Script,
    private readonly durationMs: number,
  ) {
    this.ledgers = new ByGroup(script, newLedger);
    const { events, keyspace } = engine.cache;
    for (const db of keyspace.databases) for (const entry of db.keys.all()) this.open(entry, false);
    this.sample(0);
    events.modified.on((database, key) => {
      const entry = keyspace.database(database).find(key);
      if (entry !== NO_ENTRY) this.changed.add(entry);
    });
    events.removing.on((entry) => this.close(entry));
  }

  beforeStep({ timeMs, role, key, command, keyAt }: Step): void {
    const stretch = Math.min(Math.floor((STRETCHES * timeMs) / Math.max(this.durationMs, 1)), STRETCHES - 1);
    while (this.stretch < stretch) this.sample(++this.stretch);
    if (role !== "hit" && role !== "miss") return;
    while (this.readLedgers.length <= key) this.readLedgers.push(undefined);
    this.readLedgers[key] ??= this.ledgers.of(Slice.of(command[keyAt] as string | Buffer));
    this.flowOf(this.readLedgers[key]).reads++;
  }

  afterStep({ role }: Step): void {
    for (const entry of this.changed) {
      const booked = this.booked[entry];
      if (booked) this.update(entry, booked);
      else {
        const { ledger, bytes } = this.open(entry, true);
        const flow = this.flowOf(ledger);
        flow.newKeys++;
        flow.newBytes += bytes;
        if (role === "refill" || role === "hit") flow.refills++;
      }
    }
    this.changed.clear();
  }

  finish(): Ledger[] {
    while (this.stretch < STRETCHES) this.sample(++this.stretch);
    for (const booked of this.booked)
      if (booked && booked.deadlineMs !== NEVER)
        (booked.ledger.left[stepOf(this.leftMs(booked))] as number) += booked.bytes;
    return [...this.ledgers.items.values()];
  }

  private sample(at: number): void {
    for (const ledger of this.ledgers.items.values()) {
      ledger.lastingSeries[at] = ledger.lastingBytes;
      ledger.editedSeries[at] = ledger.editedBytes;
    }
  }

  private flowOf({ halves }: Ledger): Flow {
    return halves[2 * this.stretch < STRETCHES ? 0 : 1];
  }

  private leftMs({ deadlineMs }: Booked): number {
    return Math.max(deadlineMs - this.engine.cache.state.nowMs, 0);
  }

  /** A key from the snapshot is not new, and so no part of the flow. */
  private open(entry: Entry, isNew: boolean): Booked {
    const { entries, keyspace } = this.engine.cache;
    const booked = { ledger: this.ledgers.of(entries.key(entry)), bytes: 0, deadlineMs: NEVER };
    const known = this.names.size;
    if (this.names.numberOf(entries.key(entry), keyspace.holderOf(entry).id) === known) booked.ledger.keys++;
    while (this.booked.length <= entry) this.booked.push(undefined);
    this.booked[entry] = booked;
    this.weigh(entry, booked);
    this.book(booked, 1, isNew);
    if (isNew) this.noteDeadline(booked, NEVER);
    return booked;
  }

  private update(entry: Entry, booked: Booked): void {
    const { ledger, bytes, deadlineMs } = booked;
    this.book(booked, -1, true);
    this.weigh(entry, booked);
    this.book(booked, 1, true);
    this.noteDeadline(booked, deadlineMs);
    const addedBytes = booked.bytes - bytes;
    if (deadlineMs !== NEVER) ledger.editedBytes += addedBytes;
    if (addedBytes === 0 || !this.engine.cache.values.collection(entry)) return;
    this.flowOf(ledger).newBytes += Math.max(addedBytes, 0);
    if (booked.deadlineMs === NEVER) ledger.buildings++;
  }

  private close(entry: Entry): void {
    const booked = this.booked[entry];
    this.changed.delete(entry);
    if (!booked) return;
    this.book(booked, -1, true);
    this.booked[entry] = undefined;
  }

  private weigh(entry: Entry, booked: Booked): void {
    const { entries, keyspace, state } = this.engine.cache;
    const deadlineMs = entries.deadlineMs(entry);
    const hasTtl = deadlineMs !== NEVER;
    booked.ledger.hasTtls ||= hasTtl;
    booked.bytes = keyspace.holderOf(entry).memoryOf(entry) + BUCKET_BYTES * (hasTtl ? 2 : 1);
    booked.deadlineMs = deadlineMs - state.nowMs > LONGEST_LIFE_MS ? NEVER : deadlineMs;
  }

  private noteDeadline(booked: Booked, earlierMs: number): void {
    const { ledger, deadlineMs } = booked;
    if (deadlineMs === earlierMs || deadlineMs === NEVER) return;
    if (earlierMs !== NEVER) this.flowOf(ledger).renewals++;
    ledger.shortestTtlMs = Math.min(ledger.shortestTtlMs, this.leftMs(booked));
    ledger.longestTtlMs = Math.max(ledger.longestTtlMs, this.leftMs(booked));
  }

  private book(booked: Booked, sign: 1 | -1, isFlow: boolean): void {
    const { ledger, deadlineMs } = booked;
    const bytes = sign * booked.bytes;
    if (deadlineMs === NEVER) {
      ledger.lastingBytes += bytes;
      return;
    }
    ledger.expiringBytes += bytes;
    const leftMs = this.leftMs(booked);
    if (!isFlow || leftMs === 0) return;
    const [flow, step] = [this.flowOf(ledger), stepOf(leftMs)];
    flow.mortals += sign;
    flow.keyMs += sign * leftMs;
    (flow.bytes[step] as number) += bytes;
    (flow.byteMs[step] as number) += bytes * leftMs;
    (ledger.byteMsSeries[this.stretch] as number) += bytes * leftMs;
  }
}
