import { createRequire } from "node:module";
import type { Redis } from "ioredis";
import { Engine } from "../../reference/index.ts";
import { interleave, type Row, speedRow } from "./row.ts";

const KEYS = Array.from({ length: 10_000 }, (_, index) => `key:${index}`);
const VALUE = "some value";
const ROUNDS = 7;
const ROUND_MS = 400;

/** Commands a second, where one call of `pass` writes and reads every key. */
async function rate(pass: () => unknown): Promise<number> {
  const startMs = performance.now();
  let passes = 0;
  for (; performance.now() - startMs < ROUND_MS; passes++) await pass();
  return (passes * KEYS.length * 2 * 1000) / (performance.now() - startMs);
}

function check(reply: unknown): void {
  if (reply !== VALUE) throw new Error(`GET gave ${reply}`);
}

export async function benchCall(): Promise<Row[]> {
  const RedisMock: new () => Redis = createRequire(import.meta.url)("ioredis-mock");
  const mock = new RedisMock();
  const engine = new Engine();
  const enginePass = (): void => {
    for (const key of KEYS) engine.call("SET", key, VALUE, "EX", 600);
    for (const key of KEYS) check(engine.call("GET", key));
  };
  const mockPass = async (): Promise<void> => {
    for (const key of KEYS) await mock.set(key, VALUE, "EX", 600);
    for (const key of KEYS) check(await mock.get(key));
  };
  const pair = await interleave(
    ROUNDS,
    () => rate(enginePass),
    () => rate(mockPass),
  );
  mock.disconnect();
  return [speedRow("`engine.call`, SET with EX and GET", "ioredis-mock", pair, 10)];
}
