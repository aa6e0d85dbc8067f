/** No key has this number. */
export const END = 0;

/** Numbers from 1 on, in the order in which they were last used. */
export class RecencyList {
  /** A ring from `END` through the oldest to the newest: for each number, the newer and the older neighbour. */
  private links = new Int32Array(2048).fill(-1, 2);

  /** `END` if it is empty. */
  get oldest(): number {
    return this.links[2 * END] as number;
  }

  has(number: number): boolean {
    return 2 * number < this.links.length && (this.links[2 * number] as number) >= 0;
  }

  use(number: number): void {
    if (2 * number >= this.links.length) {
      const grown = new Int32Array(4 * number).fill(-1);
      grown.set(this.links);
      this.links = grown;
    }
    this.remove(number);
    this.join(this.links[2 * END + 1] as number, number);
    this.join(number, END);
  }

  remove(number: number): void {
    if (!this.has(number)) return;
    this.join(this.links[2 * number + 1] as number, this.links[2 * number] as number);
    this.links[2 * number] = -1;
  }

  private join(older: number, newer: number): void {
    this.links[2 * older] = newer;
    this.links[2 * newer + 1] = older;
  }
}
