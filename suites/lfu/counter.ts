import {
  type Command,
  DUMPED_STRING,
  expecting,
  type Session,
  type Settings,
  weakly,
} from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";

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

const RESTORED = "the counter that RESTORE gives";
const WITHOUT_FREQ = "the counter after RESTORE without FREQ, and one use";
export type Restored = typeof RESTORED | typeof WITHOUT_FREQ;

export const restoring = (key: string, counter: number): Command => [
  "RESTORE",
  key,
  0,
  DUMPED_STRING,
  "FREQ",
  counter,
];

/** Whether the key starts with that counter. If not, what becomes of it says nothing about growth or decay. */
export async function startsWithCounter(
  redis: Session<Restored>,
  key: string,
  counter: number,
): Promise<boolean> {
  await redis.arrange([
    ["RESTORE", key, 0, DUMPED_STRING],
    ["GET", key],
  ]);
  redis.record(weakly(rule.lfuCounter, "a new key"), WITHOUT_FREQ, {
    restored: await redis.attempt("OBJECT", "FREQ", key),
  });
  await redis.arrange([["DEL", key], restoring(key, counter)]);
  const restored = await redis.attempt("OBJECT", "FREQ", key);
  redis.record(
    { ...weakly(rule.useSurvivesSnapshot, "FREQ under allkeys-lfu"), control: WITHOUT_FREQ },
    RESTORED,
    { restored },
    expecting({ restored: counter }),
  );
  return restored === counter;
}
