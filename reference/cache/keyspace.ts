import { NO_SUCH_DATABASE, ReplyError } from "../base/errors.ts";
import type { Int64 } from "../base/int64.ts";
import { DATABASE_COUNT } from "../profiles/settings.ts";
import { Database, type DatabaseParts } from "./database.ts";
import type { Entry } from "./entries.ts";
import type { KeyTable } from "./tables/key-table.ts";

const MOVE_BUDGET_MS = 1;
const STEPS_PER_CLOCK_CHECK = 100;

/**
 * All the databases.
 * In Redis: `server.db`. `resizeTables` is `tryResizeHashTables` and `incrementallyRehash` (server.c).
 */
export class Keyspace {
  readonly databases: readonly Database[];

  constructor(private readonly parts: DatabaseParts) {
    this.databases = Array.from({ length: DATABASE_COUNT }, (_, id) => new Database(parts, id));
  }

  database(id: Int64): Database {
    const database = this.databases[Number(id)];
    if (!database) throw new ReplyError(NO_SUCH_DATABASE);
    return database;
  }

  holderOf(entry: Entry): Database {
    const shelf = this.parts.entries.shelf(entry);
    return this.databases.find((database) => database.shelf === shelf)!;
  }

  flush(lazily = false): void {
    for (const database of this.databases) database.flush(lazily);
  }

  /** Each tick starts shrinking the sparse tables, and helps one table with its move. False if there was none to help. */
  resizeTables(): boolean {
    const { state, settings } = this.parts;
    if (state.hasChildProcess) return false;
    let moving: KeyTable | undefined;
    for (const { keys, deadlines } of this.databases) {
      keys.shrinkIfSparse();
      deadlines.shrinkIfSparse();
      if (keys.isResizing) moving ??= keys;
      if (deadlines.isResizing) moving ??= deadlines;
    }
    if (!moving || !settings.activerehashing) return false;
    this.moveForAWhile(moving);
    return true;
  }

  private moveForAWhile(table: KeyTable): void {
    const { clock, profile } = this.parts;
    const endMs = clock.now() + MOVE_BUDGET_MS;
    for (table.move(STEPS_PER_CLOCK_CHECK); table.isResizing; table.move(STEPS_PER_CLOCK_CHECK)) {
      clock.spend((STEPS_PER_CLOCK_CHECK * profile.costs.rehashBucketUs) / 1000);
      if (clock.now() > endMs) return;
    }
  }
}
