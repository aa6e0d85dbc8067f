import type { Collection, Slice } from "../../../../reference/tools.ts";
import { NO_ENTRY, type OpenEngine } from "../../../../reference/tools.ts";

/** From this weight on, the members of a collection are held by the traced server alone. */
export const BULKY_BYTES = 2 ** 20;

/**
 * Stands in for a bulky collection in a replay, with its weight and no members. A command on it counts as a hit and as
 * a use, and then fails for the wrong type. The steps bring the weights that the real one had.
 */
export class Ballast implements Collection {
  readonly type = "stream";
  readonly encoding = "stream";
  readonly size = 1;

  constructor(
    public bytes: number,
    readonly allocations: number,
  ) {}

  words(): string[] {
    return [];
  }

  memoryBytes(): number {
    return this.bytes;
  }

  clone(): Ballast {
    return new Ballast(this.bytes, this.allocations);
  }
}

/** Gives a key that is ballast the weight that a write left on the traced server; 0 if it emptied the collection. */
export function reweigh(engine: OpenEngine, database: number, name: Slice, keyBytes: number): void {
  const { keyspace, entries, values } = engine.cache;
  const db = keyspace.database(database);
  const entry = db.find(name);
  const ballast = entry === NO_ENTRY ? undefined : values.collection(entry);
  if (!(ballast instanceof Ballast)) return;
  if (keyBytes === 0) db.remove(entry, false);
  else {
    ballast.bytes += keyBytes - entries.weight(entry);
    values.recount(entry);
  }
  db.signalModified(name);
}
