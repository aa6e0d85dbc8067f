/** Doubly linked lists of key numbers, in one array. A key is in at most one of them. */
export class Rings {
  /** The next and the previous member of each key, and after the keys, of each ring's end marker. */
  private readonly links: Uint32Array;

  constructor(
    private readonly keys: number,
    rings: number,
  ) {
    this.links = new Uint32Array(2 * (keys + rings));
    for (let end = keys; end < keys + rings; end++) this.join(end, end);
  }

  first(ring: number): number | undefined {
    return this.after(this.keys + ring);
  }

  after(key: number): number | undefined {
    const next = this.links[2 * key] as number;
    return next < this.keys ? next : undefined;
  }

  append(ring: number, key: number): void {
    const end = this.keys + ring;
    this.join(this.links[2 * end + 1] as number, key);
    this.join(key, end);
  }

  /** `after(key)` still works, so a walk may remove the key that it is on. */
  remove(key: number): void {
    this.join(this.links[2 * key + 1] as number, this.links[2 * key] as number);
  }

  private join(before: number, after: number): void {
    this.links[2 * before] = after;
    this.links[2 * after + 1] = before;
  }
}
