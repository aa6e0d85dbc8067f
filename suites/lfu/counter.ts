import type { Command, Session, Settings } from "../../src/core/index.ts";

export const CEILING = 255;

/** Decay is off, so that the end of a minute of the wall clock cannot disturb a count. */
export const LFU_WITHOUT_DECAY: Settings = { "maxmemory-policy": "allkeys-lfu", "lfu-decay-time": 0 };

const HITS_PER_REQUEST = 1000;

export const counterOf = (redis: Session, key: string): Promise<number> => redis.count("OBJECT", "FREQ", key);

/** TOUCH counts a use for each time that it names a key, which is far cheaper than a GET for each. */
export async function hit(redis: Session, keys: readonly string[], hits: number): Promise<void> {
  const commands: Command[] = [];
  for (let left = hits; left > 0; left -= HITS_PER_REQUEST) {
    const times = Math.min(left, HITS_PER_REQUEST);
    for (const key of keys) commands.push(["TOUCH", ...Array<string>(times).fill(key)]);
  }
  await redis.sendAll(commands);
}
