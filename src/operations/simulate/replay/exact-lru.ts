import type { VictimChooser, VictimParts } from "../../../../reference/index.ts";
import { END, RecencyList } from "./recency-list.ts";

/** Always evicts the least recently used key, which Redis only approximates. */
export class ExactLru implements VictimChooser {
  private readonly list = new RecencyList();
  private isInOrder = false;

  constructor(private readonly parts: VictimParts) {
    parts.events.removing.on((entry) => this.list.remove(entry));
    parts.events.used.on((entry) => this.list.use(entry));
  }

  evictOne(): boolean {
    if (!this.isInOrder) this.orderByAge();
    const { oldest } = this.list;
    if (oldest !== END) this.parts.keyspace.holderOf(oldest).evict(oldest);
    return oldest !== END;
  }

  /** A snapshot's keys come in no order, each with its idle time. */
  private orderByAge(): void {
    const { list } = this;
    const entries: number[] = [];
    for (let entry = list.oldest; entry !== END; entry = list.oldest) {
      entries.push(entry);
      list.remove(entry);
    }
    const { access } = this.parts;
    for (const entry of entries.sort((a, b) => access.idleSeconds(b) - access.idleSeconds(a)))
      list.use(entry);
    this.isInOrder = true;
  }
}
