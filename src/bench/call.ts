import { createRequire } from "node:module";
import type { Redis } from "ioredis";
import { Engine } from "../../reference/index.ts";
import { interleave, type Row, speedRow } from "./row.ts";

const PAIRS = Array.from({ length: 10_000 }, (_, index) => ({
  key: `key:${index}`,
  value: `value:${index}`,
}));
const ROUNDS = 7;
const ROUND_MS = 400;

/** Commands a second, where one call of `pass` writes and reads every key. */
async function rate(pass: () => unknown): Promise<number> {
  const startMs = performance.now();
  let passes = 0;
  for (; performance.now() - startMs < ROUND_MS; passes++) await pass();
  return (passes * PAIRS.length * 2 * 1000) / (performance.now() - startMs);
}

function check(reply: unknown, value: string): void {
  if (reply !== value) throw new Error(`GET gave ${reply}`);
}

export async function benchCall(): Promise<Row[]> {
  const RedisMock: new () => Redis = createRequire(import.meta.url)("ioredis-mock");
  const mock = new RedisMock();
  const engine = new Engine();
  const enginePass = (): void => {
    for (const { key, value } of PAIRS) engine.call("SET", key, value, "EX", 600);
    for (const { key, value } of PAIRS) check(engine.call("GET", key), value);
  };
  const mockPass = async (): Promise<void> => {
    for (const { key, value } of PAIRS) await mock.set(key, value, "EX", 600);
    for (const { key, value } of PAIRS) check(await mock.get(key), value);
  };
  const pair = await interleave(
    ROUNDS,
    () => rate(enginePass),
    () => rate(mockPass),
  );
  mock.disconnect();
  return [speedRow("`engine.call`, SET with EX and GET", "ioredis-mock", pair, 10)];
}
