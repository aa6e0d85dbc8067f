import fc from "fast-check";
import { expect, test } from "vitest";
import { Engine, PROFILE_NAMES, ReplyError } from "./index.ts";

const KEYS = ["string", "list", "hash", "set", "zset", "stream", "missing"];
const NUMBERS = [
  "0",
  "1",
  "2",
  "-1",
  "100",
  "1.5",
  "nan",
  "-inf",
  "(1",
  `${2n ** 63n - 1n}`,
  `${-(2n ** 63n)}`,
];
const OPTIONS = [
  "nx",
  "xx",
  "ex",
  "get",
  "left",
  "count",
  "match",
  "limit",
  "fields",
  "withscores",
  "",
  "*",
  "\r\n",
];
/** It takes as long as it is asked to, as in Redis. */
const SLOW_ON_REQUEST = "debug|sleep";

function engineWithEveryType(profile) {
  const engine = new Engine({ profile });
  engine.call("SET", "string", "10", "PX", 20);
  engine.call("RPUSH", "list", "0", "1");
  engine.call("HSET", "hash", "0", "1");
  engine.call("SADD", "set", "0", "1");
  engine.call("ZADD", "zset", "0", "1");
  engine.call("XADD", "stream", "1", "0", "1");
  engine.call("XGROUP", "CREATE", "stream", "0", "0");
  engine.call("XREADGROUP", "GROUP", "0", "1", "STREAMS", "stream", ">");
  return engine;
}

test.each(PROFILE_NAMES)(
  "on %s, any arguments get a reply or an error reply, and no memory leaks",
  (profile) => {
    const commands = new Engine({ profile }).server.commands.withSubcommands();
    const word = fc.oneof(...[KEYS, NUMBERS, OPTIONS].map((words) => fc.constantFrom(...words)));
    const request = fc
      .constantFrom(...commands.filter(({ fullName }) => fullName !== SLOW_ON_REQUEST))
      .chain(({ fullName, arity }) => {
        const name = fullName.split("|");
        const least = Math.max(Math.abs(arity) - name.length, 0);
        const words = fc.array(word, { minLength: least, maxLength: arity < 0 ? least + 4 : least });
        // Most commands want a key first.
        const first = fc.oneof({ arbitrary: fc.constantFrom(...KEYS), weight: 4 }, word);
        return fc
          .tuple(first, words)
          .map(([key, rest]) => [...name, ...(rest.length > 0 ? rest.with(0, key) : [])]);
      });
    fc.assert(
      fc.property(fc.array(request, { minLength: 1, maxLength: 40, size: "max" }), (requests) => {
        const engine = engineWithEveryType(profile);
        for (const words of requests) {
          try {
            engine.call(...words);
          } catch (error) {
            if (!(error instanceof ReplyError)) throw error;
          }
          engine.advance(5);
        }
        engine.call("RESET");
        engine.call("CLIENT", "UNPAUSE");
        engine.call("SCRIPT", "FLUSH");
        engine.call("FLUSHALL");
        expect(engine.call("MGET", "string", "list")).toEqual([null, null]);
        engine.server.dispatcher.resetStatistics();
        expect(engine.server.cache.memory.usedBytes).toBe(engine.server.cache.memory.baselineBytes);
      }),
      { seed: 1, numRuns: 300 },
    );
  },
);
