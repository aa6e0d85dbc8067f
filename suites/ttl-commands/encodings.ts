import { type Argument, type Command, create, scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";

/** Well past every default limit of a compact form. */
const LARGE = 1000;

const many = (name: string, element: (index: number) => Argument[]): Command => [
  name,
  "key",
  ...Array.from({ length: LARGE }, (_, index) => element(index)).flat(),
];

const member = (index: number): string => `member:${String(index).padStart(8, "0")}`;

const STRINGS: Readonly<Record<string, Command>> = {
  "an integer": create("key", "string"),
  "a small string": ["SET", "key", "text"],
  "a large string": ["SET", "key", "x".repeat(LARGE)],
};

const COLLECTIONS: Readonly<Record<string, Command>> = {
  "a small hash": create("key", "hash"),
  "a large hash": many("HSET", (index) => [member(index), index]),
  "a small list": create("key", "list"),
  "a large list": many("RPUSH", (index) => [member(index)]),
  "a small set of integers": ["SADD", "key", 1, 2],
  "a small set": create("key", "set"),
  "a large set": many("SADD", (index) => [member(index)]),
  "a small sorted set": create("key", "sorted set"),
  "a large sorted set": many("ZADD", (index) => [index, member(index)]),
  "a stream": create("key", "stream"),
};

export default scenario({
  id: "ttl-commands/encodings",
  about: "What OBJECT ENCODING calls a small and a large value of each type.",
  rules: [rule.encodings],
  async run(redis) {
    for (const [topic, write] of Object.entries({ ...STRINGS, ...COLLECTIONS })) {
      redis.beginCase();
      await redis.arrange([["DEL", "key"], write]);
      const bearing = { rule: rule.encodings, isWeak: topic in STRINGS, topic };
      await redis.observe(bearing, topic, "OBJECT", "ENCODING", "key");
    }
  },
});
