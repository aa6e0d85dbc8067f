import { errorPrefix, isErrorReply, scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";

type Observed =
  "both policies accepted at once" | `allkeys-${"lru" | "lfu"}${" tracks" | `: OBJECT ${string}`}`;

export default scenario<Observed>({
  id: "lfu/one-policy-at-a-time",
  about: "Whether LRU and LFU can be set together, and which of a key's two measures each one tracks.",
  rules: [rule.settingRanges, rule.lfuCounter],
  needs: ["config"],
  async run(redis) {
    const both = await redis.attempt("CONFIG", "SET", "maxmemory-policy", "allkeys-lru allkeys-lfu");
    redis.record(
      weakly(rule.settingRanges, "maxmemory-policy"),
      "both policies accepted at once",
      !isErrorReply(both),
    );
    for (const policy of ["allkeys-lru", "allkeys-lfu"] as const) {
      const under = weakly(rule.lfuCounter, `OBJECT under ${policy}`);
      redis.beginCase();
      await redis.configure({ "maxmemory-policy": policy });
      await redis.send("SET", policy, "value");
      const tracked: string[] = [];
      for (const measure of ["IDLETIME", "FREQ"]) {
        const reply = await redis.attempt("OBJECT", measure, policy);
        if (isErrorReply(reply)) redis.record(under, `${policy}: OBJECT ${measure}`, reply, errorPrefix(6));
        else tracked.push(measure);
      }
      redis.record(under, `${policy} tracks`, tracked.join(" and "));
    }
  },
});
