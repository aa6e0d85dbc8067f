import { HashValue } from "../collections/hash.ts";
import { Held } from "../commands/held.ts";
import { Events } from "../keyspace/events.ts";
import type { Server } from "../server.ts";
import type { Entry } from "../storage/entries.ts";

const FIELDS_PER_SECOND = 10_000;

/** Deletes fields because their time has come, and the hash with its last field. */
export function expireFields(held: Held<HashValue>, fields: ReadonlySet<string>): void {
  if (fields.size === 0) return;
  const { server, db, key, value } = held;
  for (const field of fields) {
    value.delete(field);
    if (server.propagation.isActive) server.propagation.send(db.id, ["HDEL", key.text(), field]);
  }
  server.stats.expiredFields += fields.size;
  db.signalModified(key);
  db.notify(Events.hash, "hexpired", key);
  held.settle();
}

/** The part of each tick that removes expired hash fields which nobody reads. */
export class FieldSweep {
  /** Entries that have held a hash with deadlines. The sweep drops those that no longer do. */
  private readonly candidates = new Set<Entry>();

  constructor(private readonly server: Server) {
    server.hooks.tick.push(() => this.run());
  }

  track(entry: Entry): void {
    this.candidates.add(entry);
  }

  private run(): void {
    const { server, candidates } = this;
    if (candidates.size === 0 || !server.cycle.isEnabled || server.isReplica) return;
    const { databases } = server.keyspace;
    const budgets = databases.map(() => Math.floor(FIELDS_PER_SECOND / server.ticker.hz));
    for (const entry of candidates) {
      const hash = server.values.collection(entry);
      if (!(hash instanceof HashValue && hash.hasDeadlines)) {
        candidates.delete(entry);
        continue;
      }
      const expired = hash.expiredFields(server.nowMs);
      if (expired.length === 0) continue;
      const key = server.entries.key(entry).copy();
      const db = databases.find((database) => database.find(key) === entry)!;
      const taken = new Set(expired.slice(0, budgets[db.id]));
      budgets[db.id]! -= taken.size;
      expireFields(new Held(server, db, key, entry, hash), taken);
    }
  }
}
