import { expect, test } from "vitest";
import { keyByKey } from "./key-by-key.ts";
import { skippable, skipping } from "./skipping.ts";

/** A connection through the adapter to a server that answers everything with 1. */
async function through(adapt) {
  const sent = [];
  const call = async (command) => (sent.push(command.join(" ")) ? 1 : 0);
  const connection = await adapt(async () => ({ call, pipeline: (all) => Promise.all(all.map(call)) }))();
  return { connection, sent };
}

test("a skipped command is never sent, by a script either, and the replies keep their places", async () => {
  const { connection, sent } = await through(skipping(skippable(["getdel"])));
  const missing = { error: expect.stringContaining("unknown command 'GETDEL'") };
  const script = ["EVAL", "return redis.call('getdel', KEYS[1])", 1, "k"];
  expect(await connection.pipeline([["GETDEL", "k"], ["GET", "k"], script])).toEqual([missing, 1, missing]);
  expect(await connection.call(["getdel", "k"])).toEqual(missing);
  expect(sent).toEqual(["GET k"]);
});

test.each(["GETDELL", "SET KEEPTTL", "PING", ""])("--skip refuses '%s'", (name) => {
  expect(() => skippable([name])).toThrow("cannot skip");
});

test("a cluster node counts the keys of several slots one by one, but not in a transaction", async () => {
  const { connection, sent } = await through(keyByKey);
  const lines = ["EXISTS a b c", "DEL {t}a {t}b", "RENAME a b", "MULTI", "DEL a b", "EXEC", "DEL a b"];
  expect(await connection.pipeline(lines.map((line) => line.split(" ")))).toEqual([3, 1, 1, 1, 1, 1, 2]);
  expect(sent).toEqual(["EXISTS a", "EXISTS b", "EXISTS c", ...lines.slice(1, -1), "DEL a", "DEL b"]);
});
