import { scenario } from "../../src/core/index.ts";
import { HOUR_MS, inspect, typed } from "./inspect.ts";

const LINES = [
  "SET key new ex 18000",
  "SET key new EX 60 EX 18000",
  "SET key new EX 18000 PX 18000",
  "SET key new EX 18000 KEEPTTL",
  "SET key new KEEPTTL KEEPTTL",
  "SET key new NX XX",
  "SET key new EX",
  "SET key new PERSIST",
  "SET key new EX 0 NX",
  "SET key new EX soon JUNK",
  "SET key new XX GET KEEPTTL",
  "GETEX key persist",
  "GETEX key KEEPTTL",
  "GETEX key EX 18000 PERSIST",
  "GETEX absent EX 0",
  "EXPIRE key",
  "EXPIRE key 18000 lt",
  "EXPIRE key 18000 XX XX",
  "EXPIRE key 18000 NX XX",
  "EXPIRE key 18000 JUNK",
  "EXPIRE key soon JUNK",
  "EXPIRE absent soon",
  "TTL key key",
  "PERSIST",
];

export default scenario({
  id: "ttl-commands/options",
  about: "Repeated, conflicting and malformed options, and which fault is reported first.",
  async run(redis) {
    for (const line of LINES) {
      redis.beginCase();
      await redis.send("SET", "key", "old", "PX", 10 * HOUR_MS);
      redis.record(line, { reply: await redis.attempt(...typed(line)), key: await inspect(redis, "key") });
    }
  },
});
