import { infoFields } from "../../../core/info.ts";
import type { Reply } from "../../../core/observation.ts";

export interface DatabaseSize {
  readonly database: number;
  /** Dead keys too. */
  readonly keys: number;
  readonly keysWithTtl: number;
  readonly hashesWithDeadlines: number;
}

/** What a server says of itself at one moment. */
export class Info {
  readonly fields: ReadonlyMap<string, string>;

  constructor(reply: Reply) {
    this.fields = infoFields(reply);
  }

  text(field: string): string {
    return this.fields.get(field) ?? "";
  }

  numberIfAny(field: string): number | undefined {
    return /^\d+$/.test(this.text(field)) ? Number(this.text(field)) : undefined;
  }

  /** 0 for a field that the server does not show. */
  count(field: string): number {
    return this.numberIfAny(field) ?? 0;
  }

  /** How many commands it has answered with this error code. */
  errors(code: string): number {
    return this.part(`errorstat_${code}`, "count");
  }

  /** The memory that is held against maxmemory. */
  get usedBytes(): number | undefined {
    const bytes = this.numberIfAny("used_memory");
    return bytes && bytes - this.count("mem_not_counted_for_evict");
  }

  get scriptBytes(): number {
    return this.count("used_memory_scripts");
  }

  get databases(): DatabaseSize[] {
    return [...this.fields.keys()]
      .filter((field) => /^db\d+$/.test(field))
      .map((field) => ({
        database: Number(field.slice(2)),
        keys: this.part(field, "keys"),
        keysWithTtl: this.part(field, "expires"),
        hashesWithDeadlines: this.part(field, "subexpiry") + this.part(field, "keys_with_volatile_items"),
      }));
  }

  private part(field: string, name: string): number {
    return Number(new RegExp(`(?:^|,)${name}=(\\d+)`).exec(this.text(field))?.[1] ?? 0);
  }
}
