import { isErrorReply, scenario, unordered, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { accepts } from "./setting.ts";

const GUESSES = ["lru", "lfu", "random", "ttl"].flatMap((order) => [`allkeys-${order}`, `volatile-${order}`]);

export default scenario<"policies">({
  id: "defaults/policy-names",
  about:
    "The eviction policies that a server accepts, among the usual names and those that its refusal lists.",
  rules: [rule.settingRanges],
  needs: ["config"],
  async run(redis) {
    const refusal = await redis.attempt("CONFIG", "SET", "maxmemory-policy", "none");
    const listed = isErrorReply(refusal) ? (refusal.error.match(/\b(allkeys|volatile)-[\w-]+/g) ?? []) : [];
    const accepted: string[] = [];
    for (const name of new Set(["noeviction", ...GUESSES, ...listed])) {
      if (await accepts(redis, "maxmemory-policy", name)) accepted.push(name);
    }
    redis.record(weakly(rule.settingRanges, "maxmemory-policy"), "policies", accepted, unordered);
  },
});
