import { DATABASE_COUNT } from "../../profiles/settings.ts";
import type { Entry } from "../entries.ts";
import type { ExpiryCycle } from "../expiry/cycle.ts";
import { DeadlineQueue, type QueueParts } from "../expiry/deadline-queue.ts";
import { EntryHeap } from "../expiry/entry-heap.ts";

/**
 * Stands in for the cycle while nobody is there and few keys are due, when nearly every cycle would find nothing.
 * A key goes when the cursor would have come by: some part of a sweep after its deadline.
 */
export class StandIn {
  private readonly waiting: DeadlineQueue;
  /** Keys that are past their deadline, by when the cursor reaches them. */
  private readonly due = new EntryHeap();
  private readonly dueOnShelf = new Int32Array(DATABASE_COUNT);
  private readonly endings: (() => void)[];
  /** Deadlines set or cleared since it last took a tick. */
  upkeep = 0;

  constructor(
    private readonly parts: QueueParts,
    private readonly cycle: ExpiryCycle,
  ) {
    const { events, entries } = parts;
    const forget = (entry: Entry): void => {
      this.upkeep++;
      if (this.due.delete(entry)) this.dueOnShelf[entries.shelf(entry)]!--;
    };
    this.waiting = new DeadlineQueue(parts);
    this.endings = [this.waiting.close, events.deadlineSet.on(forget), events.deadlineCleared.on(forget)];
  }

  /** The last millisecond in which it has nothing to do. */
  get nextMs(): number {
    return this.cycle.isActive ? Math.min(this.waiting.firstMs, this.due.firstMs) : Infinity;
  }

  close(): void {
    for (const end of this.endings) end();
  }

  /** False if so many keys are due that a cycle would find some, and so has to run. */
  takeTick(periodMs: number): boolean {
    const { waiting, due, dueOnShelf, cycle } = this;
    const { keyspace, entries, state } = this.parts;
    this.upkeep = 0;
    if (!cycle.isActive) return true;
    const sweepMs = (entry: Entry): number =>
      (keyspace.holderOf(entry).deadlines.size / cycle.keysPerRound) * periodMs;
    while (waiting.firstMs < state.nowMs) {
      const entry = waiting.first;
      waiting.delete(entry);
      due.set(entry, state.nowMs + (sweepMs(entry) * (entries.hash(entry) >>> 0)) / 2 ** 32);
      dueOnShelf[entries.shelf(entry)]!++;
    }
    if (
      keyspace.databases.some(
        ({ shelf, deadlines }) => dueOnShelf[shelf]! * cycle.keysPerRound >= Math.max(deadlines.size, 1),
      )
    )
      return false;
    while (due.firstMs < state.nowMs) {
      const { first: entry, firstMs } = due;
      const lateMs = state.nowMs - firstMs;
      // Real cycles ran when its turn came, and did not reach it.
      if (lateMs > 2 * periodMs)
        due.set(entry, firstMs + Math.ceil(lateMs / sweepMs(entry)) * sweepMs(entry));
      else keyspace.holderOf(entry).expire(entry);
    }
    return true;
  }
}
