import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Argument, EngineOptions } from "../../../reference/index.ts";
import { OpenEngine, payloadOf, RdbWriter } from "../../../reference/tools.ts";
import { scratchFolder } from "./command-line.ts";

export const TAKEN_MS = Date.UTC(2026, 0);
/** A payload ends with a version and a checksum. */
const PAYLOAD_TAIL_BYTES = 10;

export function engineWith(commands: Iterable<readonly Argument[]>, options: EngineOptions = {}): OpenEngine {
  const engine = new OpenEngine({
    startMs: TAKEN_MS,
    ...options,
    settings: { rdbcompression: "no", ...options.settings },
  });
  for (const command of commands) engine.call(...command);
  return engine;
}

/** An RDB file of what the engine holds, with no checksum. `records` are put in before the keys. */
export function snapshotOf(engine: OpenEngine, records = ""): Buffer {
  const { cache } = engine;
  const { profile, keyspace, entries, values, access, state } = cache;
  const isValkey = profile.product === "valkey";
  const writer = new RdbWriter(false);
  writer.raw(isValkey ? "VALKEY080" : `REDIS${String(profile.rdb.version).padStart(4, "0")}`);
  const facts = {
    [`${profile.product}-ver`]: profile.version,
    ctime: Math.floor(engine.now() / 1000),
    "used-mem": cache.memory.usedBytes,
  };
  for (const [name, value] of Object.entries(facts)) {
    writer.raw("\xfa");
    for (const text of [name, `${value}`]) writer.string(text);
  }
  writer.raw(records);
  const deadline = Buffer.alloc(8);
  for (const db of keyspace.databases.filter(({ keys }) => keys.size > 0)) {
    writer.raw("\xfe");
    writer.length(db.id);
    for (const entry of db.keys.all()) {
      if (db.hasDeadline(entry)) {
        deadline.writeBigInt64LE(BigInt(entries.exactDeadlineMs(entry)));
        writer.raw(`\xfc${deadline.toString("latin1")}`);
      }
      if (state.policy.order === "lfu") writer.raw(`\xf9${String.fromCharCode(access.frequency(entry))}`);
      if (state.policy.order === "lru") {
        writer.raw("\xf8");
        writer.length(access.idleSeconds(entry));
      }
      const payload = payloadOf(values.collection(entry) ?? values.string(entry).text(), cache);
      writer.raw(payload.slice(0, 1));
      writer.string(entries.key(entry).text());
      writer.raw(payload.slice(1, -PAYLOAD_TAIL_BYTES));
    }
  }
  return Buffer.from(`${writer.output}\xff${"\0".repeat(8)}`, "latin1");
}

export function saved(bytes: Buffer | string, name = "dump.rdb"): string {
  const path = join(scratchFolder(), name);
  writeFileSync(path, typeof bytes === "string" ? Buffer.from(bytes, "latin1") : bytes);
  return path;
}

export const each = <Item>(count: number, make: (index: number) => Item): Item[] =>
  Array.from({ length: count }, (_, index) => make(index));

/** Every type in every encoding, with deadlines on fields where the release has them. */
export const everyType = (hasFieldDeadlines: boolean): [string, ...(string | number)[]][] => [
  ["SET", "text:short", "a"],
  ["SET", "text:long", "a".repeat(3000), "EX", 1000],
  ["SET", "text:small", 7],
  ["SET", "text:large", "123456789012345"],
  ...[5, 600].flatMap((size): [string, ...(string | number)[]][] => [
    ["HSET", `hash:${size}`, ...each(size, (id) => [`field${id}`, "v".repeat(id % 150)]).flat()],
    ["SADD", `set:${size}`, ...each(size, (id) => `member${id}`)],
    ["SADD", `set:integers${size}`, ...each(size, Number)],
    ["ZADD", `zset:${size}`, ...each(size, (id) => [id / 2, `member${id}`]).flat()],
    ["RPUSH", `list:${size}`, ...each(size, () => "i".repeat(40))],
    ...each(size, (id): [string, ...string[]] => ["XADD", `stream:${size}`, `${id + 1}-0`, "field", "value"]),
    ["XGROUP", "CREATE", `stream:${size}`, "group", 0],
    ["XREADGROUP", "GROUP", "group", "reader", "COUNT", 3, "STREAMS", `stream:${size}`, ">"],
    ...(hasFieldDeadlines
      ? [["HEXPIRE", `hash:${size}`, 1000, "FIELDS", 1, "field1"] as [string, ...(string | number)[]]]
      : []),
  ]),
];
