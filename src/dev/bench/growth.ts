import { type Argument, Engine } from "../../../reference/index.ts";
import { interleave, type Row, timeRow } from "./row.ts";

const [SMALL, LARGE] = [10_000, 100_000];
const ROUNDS = 5;
const ROUND_MS = 150;

interface Case {
  /** The commands that add the element numbered `index`. */
  add(index: number): Argument[][];
  /** Leaves the size as it is. */
  work(engine: Engine, turn: number, size: number): void;
}

const CASES: Readonly<Record<string, Case>> = {
  "`advance(10 s)` over hashes whose fields are not due": {
    add: (index) => [
      ["HSET", index, "field", 1],
      ["HEXPIRE", index, 1e9, "FIELDS", 1, "field"],
    ],
    work(engine) {
      engine.call("PING");
      engine.advance(10_000);
    },
  },
  "LREM of a list's head, and LPUSH": {
    add: (index) => [["RPUSH", "key", index]],
    work: (engine) => [engine.call("LPUSH", "key", "head"), engine.call("LREM", "key", 1, "head")],
  },
  HRANDFIELD: {
    add: (index) => [["HSET", "key", index, 1]],
    work: (engine) => engine.call("HRANDFIELD", "key"),
  },
  "ZADD that moves a member": {
    add: (index) => [["ZADD", "key", index, index]],
    work: (engine, turn, size) => engine.call("ZADD", "key", (turn * 7919) % (size + 1), turn % size),
  },
};

function nanosecondsOf({ add, work }: Case, size: number): () => number {
  const engine = new Engine({ profile: "7.4" });
  for (let index = 0; index < size; index++) for (const command of add(index)) engine.call(...command);
  let turn = 0;
  return () => {
    const [startMs, firstTurn] = [performance.now(), turn];
    while (performance.now() - startMs < ROUND_MS) work(engine, turn++, size);
    return ((performance.now() - startMs) * 1e6) / (turn - firstTurn);
  };
}

/** Work whose cost must not follow the size of what it leaves alone. */
export async function benchGrowth(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, kind] of Object.entries(CASES)) {
    const pair = await interleave(ROUNDS, nanosecondsOf(kind, LARGE), nanosecondsOf(kind, SMALL));
    rows.push(timeRow(`${name}, at 100,000`, "at 10,000", pair));
  }
  return rows;
}
