import { createRequire } from "node:module";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Redis } from "ioredis";
import { Engine } from "../../../reference/index.ts";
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

function passOn(engine: Engine): () => void {
  return () => {
    for (const { key, value } of PAIRS) engine.call("SET", key, value, "EX", 600);
    for (const { key, value } of PAIRS) check(engine.call("GET", key), value);
  };
}

/** `against` is another checkout of keyfall. */
export async function benchCall({ against }: { readonly against?: string }): Promise<Row[]> {
  const RedisMock: new () => Redis = createRequire(import.meta.url)("ioredis-mock");
  const mock = new RedisMock();
  const ours = passOn(new Engine());
  const beside = async (name: string, theirs: () => unknown): Promise<Row> =>
    speedRow(
      "`engine.call`, SET with EX and GET",
      name,
      await interleave(
        ROUNDS,
        () => rate(ours),
        () => rate(theirs),
      ),
    );
  const rows = [
    await beside("ioredis-mock", async () => {
      for (const { key, value } of PAIRS) await mock.set(key, value, "EX", 600);
      for (const { key, value } of PAIRS) check(await mock.get(key), value);
    }),
  ];
  mock.disconnect();
  if (against === undefined) return rows;
  const other: { Engine: typeof Engine } = await import(
    pathToFileURL(resolve(against, "reference/index.ts")).href
  );
  return [...rows, await beside("the other checkout", passOn(new other.Engine()))];
}
