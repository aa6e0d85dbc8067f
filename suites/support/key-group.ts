import { chunk, sum } from "simple-statistics";
import type { Argument, Client, Command, Reply } from "../../src/core/index.ts";

/** Small enough for a request to fit the server's query buffer, which counts as used memory. */
const BYTES_PER_REQUEST = 12_000;
const FRAMING_BYTES = 8;

/** Sends a command that takes many keys, in requests of bounded size. */
function sendForAll(
  redis: Client,
  name: string,
  keys: readonly string[],
  argumentsFor: (key: string) => string[],
): Promise<Reply[]> {
  const bytesPerKey = sum(argumentsFor(keys.at(-1) ?? "").map((text) => text.length + FRAMING_BYTES));
  const batches = chunk([...keys], Math.max(1, Math.floor(BYTES_PER_REQUEST / bytesPerKey)));
  return redis.sendAll(
    batches.map((batch) => [name, ...batch.flatMap(argumentsFor)]),
    1,
  );
}

export async function writeKeys(redis: Client, keys: readonly string[], value: string): Promise<void> {
  await sendForAll(redis, "MSET", keys, (key) => [key, value]);
}

/** Keys that an experiment treats alike, so that their survival can be counted. */
export class KeyGroup {
  readonly keys: readonly string[];

  constructor(name: string, size: number) {
    this.keys = Array.from({ length: size }, (_, index) => `${name}:${index}`);
  }

  get size(): number {
    return this.keys.length;
  }

  write(redis: Client, value: string): Promise<void> {
    return writeKeys(redis, this.keys, value);
  }

  async use(redis: Client, times = 1): Promise<void> {
    await sendForAll(redis, "TOUCH", this.keys, (key) => Array<string>(times).fill(key));
  }

  /** EXISTS does not count as a use, so this leaves the order of eviction as it is. */
  async countHeld(redis: Client): Promise<number> {
    return sum((await sendForAll(redis, "EXISTS", this.keys, (key) => [key])).map(Number));
  }

  async shareHeld(redis: Client): Promise<number> {
    return (await this.countHeld(redis)) / this.size;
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
