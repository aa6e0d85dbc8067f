import fc from "fast-check";
import { expect, test } from "vitest";
import { Engine, PROFILE_NAMES } from "../../index.ts";
import { compress, decompress } from "./lzf.ts";
import { valueIn } from "./payload.ts";
import { DamagedData } from "./reader.ts";

const word = fc.oneof(
  fc.string({ unit: "binary", maxLength: 8 }),
  fc.bigInt({ min: -(2n ** 64n), max: 2n ** 64n }).map(String),
  fc.integer({ min: -5000, max: 5000 }).map(String),
  fc
    .tuple(fc.string({ minLength: 1, maxLength: 3 }), fc.nat(6000))
    .map(([text, times]) => text.repeat(times)),
);
const words = fc.array(word, { minLength: 1, maxLength: 6 });
const WRITES = [
  (all) => [["SET", "k", all.join("")]],
  (all) => [["RPUSH", "k", ...all]],
  (all) => [["SADD", "k", ...all]],
  (all) => [["ZADD", "k", ...all.flatMap((member, at) => [at / 4, member])]],
  (all) => [["HSET", "k", ...all, ...all]],
  (all) => [
    ...all.map((value) => ["XADD", "k", "*", all[0], value]),
    ["XGROUP", "CREATE", "k", "g", 0],
    ["XREADGROUP", "GROUP", "g", all[0], "COUNT", 2, "STREAMS", "k", ">"],
  ],
];
const writes = fc.tuple(fc.constantFrom(...WRITES), words).map(([write, all]) => write(all));

function holding(commands, profile) {
  const engine = new Engine({ profile });
  for (const command of commands) engine.call(...command);
  return engine;
}

test("LZF gives back what it was given", () => {
  fc.assert(
    fc.property(words, (all) => {
      const input = Buffer.from(all.join(""));
      expect(decompress(compress(input), input.length)?.equals(input)).toBe(true);
    }),
    { seed: 1 },
  );
});

test.each(PROFILE_NAMES)("on %s a payload restores to an equal value, as does one of 6.2", (profile) => {
  fc.assert(
    fc.property(writes, fc.constantFrom(profile, "6.2"), (commands, origin) => {
      const [source, target] = [holding(commands, origin), new Engine({ profile })];
      target.call("RESTORE", "k", 0, source.callBuffer("DUMP", "k"));
      expect(target.call("DEBUG", "DIGEST")).toBe(source.call("DEBUG", "DIGEST"));
    }),
    { seed: 1, numRuns: 60 },
  );
});

test("a damaged value is read or refused, and nothing else", () => {
  const damage = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 1, 0x7f, 0x80, 0x81, 0xc3, 0xf4, 0xff)), {
    minLength: 1,
    maxLength: 3,
  });
  let refused = 0;
  fc.assert(
    fc.property(writes, fc.constantFrom("6.2", "8.8"), damage, (commands, profile, changes) => {
      const engine = holding(commands, profile);
      const payload = engine.callBuffer("DUMP", "k");
      for (const [at, byte] of changes) payload[at % payload.length] = byte;
      try {
        valueIn(payload, engine.server.cache);
      } catch (error) {
        expect(error).toBeInstanceOf(DamagedData);
        refused++;
      }
    }),
    { seed: 1, numRuns: 600 },
  );
  expect(refused).toBeGreaterThan(100);
});

test("a payload of a later release is refused", () => {
  const payload = holding([["SET", "k", "v"]], "7.4").callBuffer("DUMP", "k");
  for (const profile of ["7.2", "valkey:9.1"])
    expect(() => new Engine({ profile }).call("RESTORE", "k", 0, payload)).toThrow(/version or checksum/);
});
