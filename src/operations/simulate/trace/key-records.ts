/** What the trace has not shown. Every field of a new record holds it. */
export const UNKNOWN = -1;

export const Field = {
  keyBytes: 0,
  valueBytes: 1,
  /** The last TTL that it was given; 0 for none. */
  ttlMs: 2,
  /** 1 once the trace has shown whether the key exists. */
  isShown: 3,
  /** Reads that came while its size was unknown, and that no write has explained. */
  blindReads: 4,
  past: 5,
} as const;

/** Whether a key has only been read so far, or a cache with no limit would have held it by now. */
export const Past = { read: 0, held: 1 } as const;

type Field = (typeof Field)[keyof typeof Field];

const FIELDS = Object.keys(Field).length;

/** What is known of each key, side by side: a request then costs one cache miss and not six. */
export class KeyRecords {
  private values = new Float64Array(1024 * FIELDS);

  /** Keys are numbered without gaps. */
  create(key: number): void {
    if (key * FIELDS === this.values.length) {
      const grown = new Float64Array(2 * this.values.length);
      grown.set(this.values);
      this.values = grown;
    }
    this.values.fill(UNKNOWN, key * FIELDS, (key + 1) * FIELDS);
  }

  get(key: number, field: Field): number {
    return this.values[key * FIELDS + field] as number;
  }

  set(key: number, field: Field, value: number): void {
    this.values[key * FIELDS + field] = value;
  }
}
