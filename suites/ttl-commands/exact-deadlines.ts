import { scenario } from "../../src/core/index.ts";
import { typed } from "./inspect.ts";

/** In the year 2200, half a second past a whole one. */
const DEADLINE_MS = 7_258_118_400_500;

const LINES = [
  "APPEND key more",
  "SET key new KEEPTTL",
  "RENAME key moved",
  "COPY key moved",
  ...[-1, 0, 1].flatMap((offsetMs) =>
    ["GT", "LT"].map((condition) => `PEXPIREAT key ${DEADLINE_MS + offsetMs} ${condition}`),
  ),
  "PEXPIREAT key 9007199254740993",
  "PEXPIREAT key 9223372036854775001",
];

export default scenario({
  id: "ttl-commands/exact-deadlines",
  about: "A deadline keeps its millisecond when it is carried or compared, and GT and LT are strict.",
  async run(redis) {
    for (const line of LINES) {
      redis.beginCase();
      await redis.sendAll([typed("DEL moved"), typed("SET key old"), ["PEXPIREAT", "key", DEADLINE_MS]]);
      const lines = [line, "PEXPIRETIME key", "EXPIRETIME key", "PEXPIRETIME moved"];
      redis.record(line, await redis.attemptAll(lines.map(typed)));
    }
  },
});
