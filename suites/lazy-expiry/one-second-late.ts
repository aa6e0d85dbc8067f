import { type Bearing, scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";

type Observed = "EXISTS first" | "GET after EXISTS" | "EXISTS again" | "GET first" | "EXISTS after GET";

/** By then the cycle has removed the key, so a read that checks no deadline passes too. */
const afterTheCycle = (read: string): Bearing => weakly(rule.expiredReadsAsMissing, read);

export default scenario<Observed>({
  id: "lazy-expiry/one-second-late",
  about:
    "Article B's two experiments, at their own timing: GET and EXISTS in either order, a second after expiry.",
  rules: [rule.expiredReadsAsMissing],
  pace: "idle",
  async run(redis) {
    await redis.send("SET", "mykey", "hello");
    await redis.send("EXPIRE", "mykey", 5);
    await redis.send("SET", "lazykey", "i-will-expire");
    await redis.send("EXPIRE", "lazykey", 3);

    await redis.wait(4000);
    await redis.observe(afterTheCycle("EXISTS"), "EXISTS first", "EXISTS", "lazykey");
    await redis.observe(afterTheCycle("GET"), "GET after EXISTS", "GET", "lazykey");
    await redis.observe(afterTheCycle("EXISTS"), "EXISTS again", "EXISTS", "lazykey");

    await redis.wait(2000);
    await redis.observe(afterTheCycle("GET"), "GET first", "GET", "mykey");
    await redis.observe(afterTheCycle("EXISTS"), "EXISTS after GET", "EXISTS", "mykey");
  },
});
