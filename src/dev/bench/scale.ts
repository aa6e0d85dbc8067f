import { Engine } from "../../../reference/index.ts";
import { interleave, type Row, timeRow } from "./row.ts";

const FEW_KEYS = 1_000_000;
const MANY_KEYS = 10_000_000;
const VALUE = "8 bytes.";
const ROUNDS = 5;
const COMMANDS_PER_ROUND = 600_000;

function keyAt(index: number): string {
  return `key:${100_000_000 + index}`;
}

function filled(keys: number): Engine {
  const engine = new Engine();
  for (let index = 0; index < keys; index++) engine.call("SET", keyAt(index), VALUE, "EX", 3600);
  return engine;
}

function nanosecondsPerCommand(engine: Engine, keys: number): number {
  const randomKey = (): string => keyAt(Math.floor(Math.random() * keys));
  const startMs = performance.now();
  for (let done = 0; done < COMMANDS_PER_ROUND; done += 2) {
    engine.call("SET", randomKey(), VALUE, "EX", 3600);
    if (engine.call("GET", randomKey()) !== VALUE) throw new Error("A key was lost");
  }
  return ((performance.now() - startMs) * 1e6) / COMMANDS_PER_ROUND;
}

export async function benchScale(): Promise<Row[]> {
  const few = filled(FEW_KEYS);
  const residentBytes = process.memoryUsage.rss();
  const many = filled(MANY_KEYS);
  const bytesPerKey = (process.memoryUsage.rss() - residentBytes) / MANY_KEYS - VALUE.length;
  // Time for the ticks to finish resizing the tables.
  for (const engine of [few, many]) engine.advance(100_000);
  const pair = await interleave(
    ROUNDS,
    () => nanosecondsPerCommand(many, MANY_KEYS),
    () => nanosecondsPerCommand(few, FEW_KEYS),
  );
  return [
    timeRow("time per command, 10 million keys", "1 million keys", pair),
    {
      work: "process memory per key, 10 million keys",
      keyfall: `${Math.round(bytesPerKey)} B`,
      comparedWith: "",
      result: "",
    },
  ];
}
