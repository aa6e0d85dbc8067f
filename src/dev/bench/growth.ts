import { type Argument, Engine } from "../../../reference/index.ts";
import { interleave, type Row, timeRow } from "./row.ts";

const [SMALL, LARGE] = [10_000, 100_000];
const ROUNDS = 5;
const ROUND_MS = 60;

/** Each command of a step. */
type Commands = Argument[][];
/** `index` is that of some element, and `turn` counts up from the size. The size stays as it is. */
type Work = (index: number, turn: number) => Commands;

interface Collection {
  readonly setUp?: Commands;
  /** The commands that add the element numbered `index`, from 1 on. */
  add(index: number): Commands;
  readonly works: Readonly<Record<string, Work>>;
}

const FAR_SECONDS = 1e9;
const deliver = (id: number): Commands => [
  ["XADD", "key", id, "field", 1],
  ["XREADGROUP", "GROUP", "group", "reader", "STREAMS", "key", ">"],
];

// biome-ignore format: one line for each kind of work
const COLLECTIONS: Readonly<Record<string, Collection>> = {
  keys: {
    add: (index) => [["SET", index, 1, "EX", FAR_SECONDS]],
    works: {
      "DEL and SET with EX": (index) => [["DEL", index], ["SET", index, 1, "EX", FAR_SECONDS]],
      "SCAN and RANDOMKEY": (index) => [["SCAN", index], ["RANDOMKEY"]],
    },
  },
  "hashes whose fields are not due": {
    add: (index) => [["HSET", index, "field", 1], ["HEXPIRE", index, FAR_SECONDS, "FIELDS", 1, "field"]],
    works: {
      "10 s pass": () => [["KEYFALL", "ADVANCE", 10_000]],
      "one more is made and deleted": () => [["HSET", "other", "field", 1], ["DEL", "other"]],
    },
  },
  list: {
    add: (index) => [["RPUSH", "key", index]],
    works: {
      "RPUSH and LPOP": (index) => [["RPUSH", "key", index], ["LPOP", "key"]],
      "LPUSH and LREM of the head": () => [["LPUSH", "key", "head"], ["LREM", "key", 1, "head"]],
      "LPUSH and LTRIM of the tail": (index) => [["LPUSH", "key", index], ["LTRIM", "key", 0, -2]],
    },
  },
  hash: {
    add: (index) => [["HSET", "key", index, 1]],
    works: {
      "HSET and HDEL of one field": () => [["HSET", "key", "field", 1], ["HDEL", "key", "field"]],
      "HEXPIRE of one field": (index) => [["HEXPIRE", "key", FAR_SECONDS + index, "FIELDS", 1, 1]],
      HEXPIRE: (index) => [["HEXPIRE", "key", FAR_SECONDS + index, "FIELDS", 1, index]],
      HRANDFIELD: () => [["HRANDFIELD", "key"]],
    },
  },
  set: {
    add: (index) => [["SADD", "key", index]],
    works: {
      "SADD and SREM of one member": () => [["SADD", "key", "member"], ["SREM", "key", "member"]],
      "SADD and SPOP": (_, turn) => [["SADD", "key", turn], ["SPOP", "key"]],
      "SINTER with a small set": () => [["SADD", "small", 1], ["SINTER", "key", "small"]],
    },
  },
  "sorted set": {
    add: (index) => [["ZADD", "key", index, index]],
    works: {
      "ZADD that moves a member": (index, turn) => [["ZADD", "key", turn, index]],
      "ZADD and ZREM of one member": (index) => [["ZADD", "key", index, "member"], ["ZREM", "key", "member"]],
      "ZRANK and ZRANGE": (index) => [["ZRANK", "key", index], ["ZRANGE", "key", index, index]],
      "ZINTER with a small set": () => [["ZADD", "small", 1, 1], ["ZINTER", 2, "key", "small"]],
    },
  },
  stream: {
    add: (index) => [["XADD", "key", index, "field", 1]],
    works: {
      XRANGE: (index) => [["XRANGE", "key", index, "+", "COUNT", 1]],
      "XADD that trims": (index, turn) => [["XADD", "key", "MINID", index, turn, "field", 1]],
    },
  },
  "pending entries": {
    setUp: [["XGROUP", "CREATE", "key", "group", 0, "MKSTREAM"]],
    add: deliver,
    works: {
      XCLAIM: (index) => [["XCLAIM", "key", "group", "other", 0, index]],
      XPENDING: (index) => [["XPENDING", "key", "group"], ["XPENDING", "key", "group", index, "+", 1]],
      "XREADGROUP and XACK": (_, turn) => [...deliver(turn), ["XACK", "key", "group", turn], ["XDEL", "key", turn]],
    },
  },
};

/** Fills an engine, and gives back what times one kind of work on it. */
function filled({ setUp = [], add }: Collection, size: number): (work: Work) => number {
  const engine = new Engine({ profile: "7.4" });
  const run = (commands: Commands): void => {
    for (const command of commands) engine.call(...command);
  };
  run(setUp);
  for (let index = 1; index <= size; index++) run(add(index));
  let turn = size;
  return (work) => {
    const [startMs, firstTurn] = [performance.now(), turn];
    while (performance.now() - startMs < ROUND_MS) run(work(1 + ((++turn * 7919) % size), turn));
    return ((performance.now() - startMs) * 1e6) / (turn - firstTurn);
  };
}

/**
 * Work whose cost must not follow the size of what it leaves alone. HSCAN and its kin are left out, because they answer
 * with everything. Adding and deleting one member again and again does follow it, and more so the longer it goes on:
 * V8's Map walks past each deleted copy of a key until it next rebuilds its table.
 */
export async function benchGrowth(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [kind, collection] of Object.entries(COLLECTIONS)) {
    const [large, small] = [filled(collection, LARGE), filled(collection, SMALL)];
    for (const [name, work] of Object.entries(collection.works)) {
      const pair = await interleave(
        ROUNDS,
        () => large(work),
        () => small(work),
      );
      rows.push(timeRow(`${kind}: ${name}, at 100,000`, "at 10,000", pair));
    }
  }
  return rows;
}
