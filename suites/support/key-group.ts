import type { Argument, Client, Command } from "../../src/core/index.ts";

/** Small enough for a request to fit the server's query buffer, which counts as used memory. */
const BYTES_PER_REQUEST = 12_000;

/** Keys that an experiment treats alike, so that their survival can be counted. */
export class KeyGroup {
  readonly keys: readonly string[];

  constructor(name: string, size: number) {
    this.keys = Array.from({ length: size }, (_, index) => `${name}:${index}`);
  }

  get size(): number {
    return this.keys.length;
  }

  async write(redis: Client, value: string): Promise<void> {
    await redis.sendAll(
      this.inBatches("MSET", (key) => [key, value]),
      1,
    );
  }

  async use(redis: Client, times = 1): Promise<void> {
    const commands = this.inBatches("TOUCH", (key) => Array<string>(times).fill(key));
    await redis.sendAll(commands, 1);
  }

  /** EXISTS does not count as a use, so this leaves the order of eviction as it is. */
  async countHeld(redis: Client): Promise<number> {
    const counts = await redis.sendAll(
      this.inBatches("EXISTS", (key) => [key]),
      1,
    );
    return counts.reduce<number>((total, count) => total + Number(count), 0);
  }

  async shareHeld(redis: Client): Promise<number> {
    return (await this.countHeld(redis)) / this.size;
  }

  private *inBatches(name: string, argumentsFor: (key: string) => string[]): Generator<Command> {
    const lastKey = this.keys.at(-1) ?? "";
    const framingBytes = 8;
    const bytesPerKey = argumentsFor(lastKey).reduce((total, text) => total + text.length + framingBytes, 0);
    const keysPerBatch = Math.max(1, Math.floor(BYTES_PER_REQUEST / bytesPerKey));
    for (let from = 0; from < this.size; from += keysPerBatch) {
      yield [name, ...this.keys.slice(from, from + keysPerBatch).flatMap(argumentsFor)];
    }
  }
}

/** A group, with the options of the SET that writes its key number `index`. */
export type GroupWithOptions = readonly [group: KeyGroup, options: (index: number) => Argument[]];

/** Writes groups of one size key by key in turn, so that none is older than another. */
export async function writeInTurn(
  redis: Client,
  value: string,
  ...groups: readonly [GroupWithOptions, ...GroupWithOptions[]]
): Promise<void> {
  const commands = groups[0][0].keys.flatMap((_, index) =>
    groups.map(([group, options]): Command => ["SET", group.keys[index] ?? "", value, ...options(index)]),
  );
  const overheadBytes = 80;
  await redis.sendAll(commands, Math.ceil(BYTES_PER_REQUEST / 2 / (value.length + overheadBytes)));
}
