import { NO_SUCH_DATABASE, ReplyError } from "../errors.ts";
import type { Server } from "../server.ts";
import type { Table } from "../storage/table.ts";
import type { Int64 } from "../support/int64.ts";
import { Database } from "./database.ts";

export const DATABASE_COUNT = 16;
const REHASH_BUDGET_MS = 1;
const BUCKETS_PER_CLOCK_CHECK = 100;

/** All the databases. */
export class Keyspace {
  readonly databases: readonly Database[];

  constructor(private readonly server: Server) {
    this.databases = Array.from({ length: DATABASE_COUNT }, (_, id) => new Database(server, id));
  }

  database(id: Int64): Database {
    const database = this.databases[Number(id)];
    if (!database) throw new ReplyError(NO_SUCH_DATABASE);
    return database;
  }

  flush(): void {
    for (const database of this.databases) database.flush();
  }

  /** The memory of keys that have expired but are still held. It visits every deadline. */
  deadBytes(): number {
    const nowMs = Math.floor(this.server.clock.now());
    let bytes = 0;
    for (const database of this.databases) {
      for (const entry of database.deadlines.all()) {
        if (nowMs > this.server.entries.deadlineMs(entry)) bytes += database.memoryOf(entry);
      }
    }
    return bytes;
  }

  /** Each tick starts shrinking the sparse tables, and helps one table with its move. */
  resizeTables(): void {
    if (this.server.hasChildProcess) return;
    let moving: Table | undefined;
    for (const { keys, deadlines } of this.databases) {
      keys.shrinkIfSparse();
      deadlines.shrinkIfSparse();
      if (keys.isRehashing) moving ??= keys;
      if (deadlines.isRehashing) moving ??= deadlines;
    }
    if (moving && this.server.settings.activerehashing) this.rehashForAWhile(moving);
  }

  private rehashForAWhile(table: Table): void {
    const { clock, profile } = this.server;
    const endMs = clock.now() + REHASH_BUDGET_MS;
    for (table.rehash(BUCKETS_PER_CLOCK_CHECK); table.isRehashing; table.rehash(BUCKETS_PER_CLOCK_CHECK)) {
      clock.spend((BUCKETS_PER_CLOCK_CHECK * profile.costs.rehashBucketUs) / 1000);
      if (clock.now() > endMs) return;
    }
  }
}
