import type { Database } from "../keyspace/database.ts";
import type { Server } from "../server.ts";
import { type Entry, NO_ENTRY } from "../storage/entries.ts";
import { Slice } from "../support/slice.ts";

const LIVE_KEYS_PER_TICK = 4;

/** The keys that got their deadline on a writable replica. The primary will never delete them, so it does. */
export class OwnKeys {
  private readonly keys = new Map<Database, Set<string>>();

  constructor(private readonly server: Server) {
    const { hooks } = server;
    hooks.deadlineSet.push((database, entry) => this.remember(database, entry));
    hooks.flushing.push((database) => this.keys.delete(database));
    hooks.tick.push(() => {
      if (!server.isReplica) this.keys.clear();
      else if (server.cycle.isEnabled) for (const [database, keys] of this.keys) this.sweep(database, keys);
    });
  }

  private remember(database: Database, entry: Entry): void {
    const { isReplica, currentClient, entries } = this.server;
    if (!isReplica || currentClient?.isPrimary) return;
    const keys = this.keys.get(database) ?? new Set();
    this.keys.set(database, keys.add(entries.key(entry).text()));
  }

  /** Goes on until a few keys have turned out to be alive. Those move to the back of the line. */
  private sweep(database: Database, keys: Set<string>): void {
    let liveKeys = 0;
    for (const key of keys) {
      keys.delete(key);
      const entry = database.find(Slice.of(key));
      if (entry === NO_ENTRY || !database.hasDeadline(entry)) continue;
      if (database.isExpired(entry)) database.expire(entry);
      else {
        keys.add(key);
        if (++liveKeys === LIVE_KEYS_PER_TICK) return;
      }
    }
  }
}
