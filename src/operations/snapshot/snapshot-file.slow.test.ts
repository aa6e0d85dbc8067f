import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { PROFILE_NAMES, PROFILES } from "../../../reference/index.ts";
import { Crc64, payloadOf } from "../../../reference/tools.ts";
import { UsageError } from "../../core/exit.ts";
import { runProgram } from "../../dev/testing/command-line.ts";
import { engineWith, everyType, saved, snapshotOf, TAKEN_MS } from "../../dev/testing/snapshots.ts";
import { KeyScale } from "./key-scale.ts";
import { fromSnapshot } from "./snapshot-file.ts";

async function keysIn(bytes) {
  function* keys(file) {
    for (const scale = new KeyScale(file); file.next(); ) {
      scale.weigh();
      yield {
        name: file.key.text(),
        database: file.database,
        deadlineMs: file.deadlineMs,
        type: scale.type,
        bytes: scale.bytes,
        doubtfulBytes: scale.doubtfulBytes,
      };
    }
  }
  return [...fromSnapshot(saved(bytes), keys, new Crc64())];
}

async function refusal(bytes) {
  const error = await keysIn(bytes).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UsageError);
  return error.message;
}

const END = `\xff${"\0".repeat(8)}`;
const MODULE_DATA = "\x02\x05\x01\x06\x03abcd\x04abcdefgh\x05\x03abc\x00";
const withFields = (profile) => !PROFILES[profile].absentCommands.includes("hexpire");

test.each(PROFILE_NAMES.filter((name) => name !== "6.2"))(
  "on %s, a stored value weighs what the engine's own does",
  async (profile) => {
    const engine = engineWith(everyType(withFields(profile)), { profile });
    const { keyspace, entries, values } = engine.cache;
    const held = Array.from(keyspace.database(0).keys.all(), (entry) => ({
      type: values.type(entry),
      bytes: entries.weight(entry),
    }));
    const keys = await keysIn(snapshotOf(engine));
    expect(keys.map(({ type }) => type)).toEqual(held.map(({ type }) => type));
    for (const [index, { name, bytes, doubtfulBytes }] of keys.entries()) {
      expect(held[index].bytes, name).toBeGreaterThanOrEqual(0.95 * bytes);
      expect(held[index].bytes, name).toBeLessThanOrEqual(1.05 * (bytes + doubtfulBytes));
    }
  },
);

test("values and names may cross the reader's window, or be larger than it", async () => {
  const sizes = [700_000, 3_000_000, 700_000];
  const engine = engineWith([
    ...sizes.map((size, id) => ["SET", `k${id}`, "v".repeat(size)]),
    ["SET", "n".repeat(1_500_000), 1, "PX", 5],
  ]);
  const keys = (await keysIn(snapshotOf(engine))).sort((a, b) => a.bytes - b.bytes);
  expect(keys.map(({ name }) => name.length)).toEqual([2, 2, 1_500_000, 2]);
  expect(keys[2].deadlineMs).toBe(TAKEN_MS + 5);
});

test.each([
  ["a module's own data", "REDIS0009", `\xf7\x81abcdefgh${MODULE_DATA}`],
  ["a library of functions", "REDIS0010", "\xf5\x04code"],
  ["a slot's sizes", "REDIS0012", "\xf4\x05\x01\x00"],
  ["a key's metadata", "REDIS0014", `\xf3\x01abcd${MODULE_DATA}`],
  ["a slot import", "VALKEY080", "\xf3\x03job\x01\x05\x09"],
])("%s is passed over", async (_, header, record) => {
  expect(await keysIn(`${header}${record}\x00\x01k\x01v${END}`)).toMatchObject([
    { name: "k", type: "string" },
  ]);
});

test.each([
  [
    "a newer format with known records",
    (bytes) => Buffer.concat([Buffer.from("REDIS0015"), bytes.subarray(9)]),
  ],
  ["gzip", gzipSync],
  [
    "gzip in two members",
    (bytes) => Buffer.concat([bytes.subarray(0, 99), bytes.subarray(99)].map((part) => gzipSync(part))),
  ],
])("%s is read", async (_, change) => {
  const bytes = snapshotOf(engineWith([...everyType(false), ["SET", "large", "v".repeat(3_000_000)]]));
  expect(await keysIn(change(bytes))).toEqual(await keysIn(bytes));
});

test("a module's value is skipped by its framing, and old formats end without a checksum", async () => {
  const module = await keysIn(`REDIS0009\x07\x01m\x81abcdefgh${MODULE_DATA}\xfe\x20\x00\x01k\x01v${END}`);
  expect(module).toMatchObject([
    { name: "m", type: "module" },
    { name: "k", database: 32 },
  ]);
  expect(await keysIn("REDIS0002\xfd\x10\0\0\0\x00\x01k\x01v\xff")).toMatchObject([{ deadlineMs: 16_000 }]);
});

test("the checksum is the one that DUMP's payloads carry, in whatever pieces it comes", async () => {
  const payload = Buffer.from(payloadOf("some text", engineWith([]).cache), "latin1");
  const checksum = new Crc64();
  for (const byte of payload.subarray(0, -8)) checksum.add(Buffer.of(byte));
  expect(checksum.digest()).toEqual(payload.subarray(-8));
});

test.each([
  [
    "REDIS0015\xf2\x01",
    "at offset 10: a record has the unknown type 242. A newer release or another product",
  ],
  ["REDIS0011\xfa\x08aof-base\xc0\x01\xff", "the base of an append-only log"],
  ["", "it is empty"],
  ["time,op,key", "does not begin as an RDB file does"],
  ["*2\r\n$6\r\nSELECT", "append-only log"],
  ["BZh91AY&SY", "Unpack it first"],
  [gzipSync(`REDIS0011${END}`).subarray(0, 14), "the gzip data is cut off"],
  ["REDIS0011\x00\x01k\x05v", "dump.rdb is damaged at offset 12: the data ends early"],
  ["REDIS0011\x00\x01k\x01v\xff\0\0\0\0\0\0\0\x01", "at offset 23: the checksum does not match"],
  [`REDIS0011\x63\x01k${END}`, "at offset 12: a value has the unknown type 99"],
  [`REDIS0011\x02\x01k\x81${"\xff".repeat(8)}\x01a`, "ends early"],
  ["REDIS0011\x00\x01k\xc3\x01\x80\x7f\xff\xff\xffa", "does not unpack"],
])("bad file %# is refused with its name, its offset and the cause", async (bytes, cause) => {
  expect(await refusal(bytes)).toContain(cause);
});

test("damaged files get an answer or a refusal, under a cap on memory and time", async () => {
  const paths = ["6.2", "8.8", "valkey:9.1"].flatMap((profile) => {
    const commands = everyType(withFields(profile));
    const small = commands.filter((command) => !command.some((word) => /600|aaa/.test(`${word}`)));
    return [commands, small].map((some) =>
      saved(snapshotOf(engineWith(some, { profile, settings: { rdbcompression: "yes" } }))),
    );
  });
  const fuzzer = [
    "--max-old-space-size=200",
    "--import",
    "tsx",
    "src/dev/testing/fuzz-snapshots.ts",
    "400",
    "1",
  ];
  const { code, output } = await runProgram(process.execPath, [...fuzzer, ...paths]);
  expect(code, output).toBe(0);
  const { read, refused, peakMb } = JSON.parse(output);
  expect(Math.min(read, refused)).toBeGreaterThan(10);
  expect(peakMb).toBeLessThan(500);
});
