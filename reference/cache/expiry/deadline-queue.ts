import type { Entries, Entry } from "../entries.ts";
import type { CacheEvents } from "../events.ts";
import type { Keyspace } from "../keyspace.ts";
import type { State } from "../state.ts";
import { EntryHeap } from "./entry-heap.ts";

export interface QueueParts {
  readonly keyspace: Keyspace;
  readonly entries: Entries;
  readonly events: CacheEvents;
  readonly state: State;
}

/** Keys in the order of their deadlines, which Redis's own tables do not know. It follows the keys until it is closed. */
export class DeadlineQueue extends EntryHeap {
  readonly close: () => void;

  /** It takes the deadlines that are set while `admits` holds, and those that exist if it holds now. */
  constructor(
    private readonly parts: QueueParts,
    admits: (isCarried: boolean) => boolean = () => true,
  ) {
    super();
    const { keyspace, entries, events } = parts;
    const add = (entry: Entry, isCarried: boolean): void => {
      if (admits(isCarried)) this.set(entry, entries.deadlineMs(entry));
      else this.delete(entry);
    };
    for (const { deadlines } of keyspace.databases)
      deadlines.all().forEach((entry) => void add(entry, false));
    const endings = [events.deadlineSet.on(add), events.deadlineCleared.on((entry) => this.delete(entry))];
    this.close = () => endings.map((end) => end());
  }

  /** Returns how many keys went. */
  expireDue(): number {
    const { keyspace, state } = this.parts;
    const { size } = this;
    while (this.firstMs < state.nowMs) keyspace.holderOf(this.first).expire(this.first);
    return size - this.size;
  }
}
