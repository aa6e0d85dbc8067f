import { RankedList } from "../../base/ranked-list.ts";
import { MAX_ID, type StreamId } from "./id.ts";

/** An entry that was delivered and not yet acknowledged. */
export interface Pending {
  readonly id: StreamId;
  readonly consumer: Consumer;
  deliveredMs: number;
  deliveries: number;
}

export interface Consumer {
  readonly name: string;
  readonly pending: PendingList;
  seenMs: number;
  /** When it last got an entry; -1 for never. */
  activeMs: number;
}

export class PendingList {
  private readonly ranked = new RankedList<Pending>(
    (a, b) => a.id < b.id,
    ({ id }) => Number(id),
  );

  get size(): number {
    return this.ranked.size;
  }

  get last(): Pending | undefined {
    return this.ranked.slice(this.size - 1, this.size)[0];
  }

  get(id: StreamId): Pending | undefined {
    const pending = this.from(id);
    return pending?.id === id ? pending : undefined;
  }

  /** The oldest, up to `count` of them. */
  head(count: number): Pending[] {
    return this.ranked.slice(0, count);
  }

  /** In order. The list may change meanwhile. */
  *range(first = 0n, last = MAX_ID): Generator<Pending> {
    for (let next = this.from(first); next && next.id <= last; next = this.from(next.id + 1n)) yield next;
  }

  add(pending: Pending): void {
    this.ranked.add(pending);
  }

  delete(pending: Pending): void {
    this.ranked.delete(pending);
  }

  private from(first: StreamId): Pending | undefined {
    return this.ranked.after(({ id }) => id < first);
  }
}

export const UNKNOWN = -1;

export class Group {
  readonly pending = new PendingList();
  readonly consumers = new Map<string, Consumer>();

  constructor(
    public lastId: StreamId,
    /** How many of the entries ever added lie up to `lastId`, or `UNKNOWN`. */
    public entriesRead: number,
  ) {}

  addConsumer(name: string, seenMs: number, activeMs = -1): Consumer {
    const consumer = { name, pending: new PendingList(), seenMs, activeMs };
    this.consumers.set(name, consumer);
    return consumer;
  }

  /** Takes the entry from whoever had it. */
  assign(pending: Pending): void {
    this.acknowledge(pending.id);
    this.pending.add(pending);
    pending.consumer.pending.add(pending);
  }

  /** Whether it was pending. */
  acknowledge(id: StreamId): boolean {
    const pending = this.pending.get(id);
    if (!pending) return false;
    this.pending.delete(pending);
    pending.consumer.pending.delete(pending);
    return true;
  }

  clone(): Group {
    const copy = new Group(this.lastId, this.entriesRead);
    for (const { name, seenMs, activeMs, pending } of this.consumers.values()) {
      const consumer = copy.addConsumer(name, seenMs, activeMs);
      for (const each of pending.range()) copy.assign({ ...each, consumer });
    }
    return copy;
  }
}

/** Redis keeps groups and consumers in the order of their names. */
export const byName = <Item>(items: ReadonlyMap<string, Item>): [string, Item][] =>
  [...items].sort(([a], [b]) => (a < b ? -1 : 1));
