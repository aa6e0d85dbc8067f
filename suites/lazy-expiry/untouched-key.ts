import { scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { USUAL_CYCLE } from "../support/assumptions.ts";

export default scenario({
  id: "lazy-expiry/untouched-key",
  about: "Whether an expired key that no command names is still held two seconds later.",
  rules: [rule.unreadKeysGo],
  pace: "idle",
  assumes: USUAL_CYCLE,
  async run(redis) {
    await redis.send("SET", "permanent", "value");
    await redis.send("SET", "untouched", "value", "PX", 50);
    await redis.wait(2050);
    await redis.observe(rule.unreadKeysGo, "keys held", "DBSIZE");
  },
});
