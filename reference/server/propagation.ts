import { Signal } from "../base/signal.ts";
import type { Slice } from "../base/slice.ts";
import type { Cache } from "../cache/cache.ts";
import type { Change } from "./persistence/disk.ts";

export const [TO_LOG, TO_REPLICAS, EVERYONE] = [1, 2, 3];

/** The stream of changes that the log and replicas follow. A command is a list of binary strings. */
export class Propagation {
  readonly changes = new Signal<Change, number>();
  /** A script may keep its changes from the log or from replicas. */
  audience: number = EVERYONE;

  constructor({ events, settings, profile }: Pick<Cache, "events" | "settings" | "profile">) {
    const deleted = (databaseId: number, key: Slice, lazily: boolean): void => {
      if (this.isActive) this.send(databaseId, [lazily ? "UNLINK" : "DEL", key.text()], EVERYONE);
    };
    events.expired.on((databaseId, key) => deleted(databaseId, key, settings["lazyfree-lazy-expire"]));
    events.evicted.on((databaseId, key) => deleted(databaseId, key, settings["lazyfree-lazy-eviction"]));
    events.fieldsExpired.on((databaseId, key, fields, wasAsked) => {
      if (!this.isActive || (wasAsked && profile.fields.passesOnAsNamed)) return;
      for (const field of fields) this.send(databaseId, ["HDEL", key.text(), field], EVERYONE);
    });
  }

  /** Ask before building a command: usually nobody is listening. */
  get isActive(): boolean {
    return this.changes.isHeard;
  }

  send(databaseId: number, command: readonly string[], audience = this.audience): void {
    this.changes.emit({ databaseId, command }, audience);
  }
}
