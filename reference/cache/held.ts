import type { Slice } from "../base/slice.ts";
import { Events } from "../profiles/event-classes.ts";
import type { Collection } from "../values/collection.ts";
import type { Database } from "./database.ts";
import type { Entry } from "./entries.ts";
import type { Values } from "./values.ts";

/**
 * A collection together with the key that holds it.
 * In Redis: the last lines of each command on a collection, such as `listElementsRemoved` (t_list.c).
 */
export class Held<Value extends Collection> {
  constructor(
    private readonly values: Values,
    readonly db: Database,
    readonly key: Slice,
    readonly entry: Entry,
    readonly value: Value,
  ) {}

  /** To be called after each change. A collection that has become empty goes, with its deadline. */
  changed(event: string): void {
    this.db.changed(this.key, Events[this.value.type], event);
    this.settle();
  }

  /** Counts the memory again, or deletes the key if nothing is left. Only a stream may be empty. */
  settle(): void {
    if (this.value.size > 0 || this.value.type === "stream") {
      this.values.recount(this.entry);
      return;
    }
    this.db.remove(this.entry);
    this.db.signalModified(this.key);
    this.db.notify(Events.generic, "del", this.key);
  }
}
