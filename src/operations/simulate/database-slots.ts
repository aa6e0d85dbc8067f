import { DATABASE_COUNT } from "../../../reference/tools.ts";
import { UsageError } from "../../core/exit.ts";

/** Gives each of a server's databases one of the engine's. It keeps its own number where that is free. */
export class DatabaseSlots {
  private readonly slots = new Map<number, number>();

  constructor(first: Iterable<number>) {
    for (const database of first) this.of(database);
  }

  of(database: number): number {
    const known = this.slots.get(database);
    if (known !== undefined) return known;
    const taken = new Set(this.slots.values());
    const slot = [
      database,
      ...Array.from({ length: DATABASE_COUNT }, (_, index) => DATABASE_COUNT - 1 - index),
    ].find((number) => number < DATABASE_COUNT && !taken.has(number));
    if (slot === undefined)
      throw new UsageError(
        `more than ${DATABASE_COUNT} databases are in use, which is all that the engine has.`,
      );
    this.slots.set(database, slot);
    return slot;
  }
}
