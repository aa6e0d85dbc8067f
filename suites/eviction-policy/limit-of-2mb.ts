import { isErrorReply, type Reply, type Session, scenario, weakly, within } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { trustedUsedBytes, usedBytes } from "../support/memory-pressure.ts";
import { evictedKeys } from "./policies.ts";

const LIMIT_BYTES = 2 * 1024 * 1024;
const TEN_KB = 10 * 1024;
const ARTICLE_VALUE = "x".repeat(TEN_KB);
/** With its header this fills a block of 10 KB, so no allocator rounds it up. */
const SNUG_VALUE = "x".repeat(TEN_KB - 16);
const MAX_WRITES = 300;
const BUDGET_BYTES = 1024 * 1024;

async function fill(
  redis: Session,
  maxmemory: number,
  value: string,
): Promise<{ written: number; refusal: Reply }> {
  await redis.configure({ maxmemory });
  for (let written = 0; written < MAX_WRITES; written++) {
    const reply = await redis.attempt("SET", `key:${written}`, value);
    if (isErrorReply(reply)) return { written, refusal: reply };
  }
  return { written: MAX_WRITES, refusal: null };
}

type Observed =
  | "policy"
  | "bytes used by the empty server"
  | "keys that fit in 2 MB"
  | "reply to the next write"
  | "evicted_keys"
  | "blocks of 10 KB that fit in 1 MB more than the empty server";

export default scenario<Observed>({
  id: "eviction-policy/limit-of-2mb",
  about:
    "Article B's 10 KB values at a maxmemory of 2 MB under noeviction, the default policy, then in 1 MB above the empty server.",
  rules: [rule.defaultSettings, rule.refusedWhenFull, rule.evictedCounter, rule.bytesOfAKey],
  needs: ["config", "info", "pristine"],
  async run(redis) {
    await redis.observe(
      weakly(rule.defaultSettings, "maxmemory-policy"),
      "policy",
      "CONFIG",
      "GET",
      "maxmemory-policy",
    );
    // Another default is one fault, and says nothing about noeviction.
    await redis.configure({ "maxmemory-policy": "noeviction" });
    redis.note("bytes used by the empty server", await usedBytes(redis));
    const { written, refusal } = await fill(redis, LIMIT_BYTES, ARTICLE_VALUE);
    redis.note("keys that fit in 2 MB", written);
    redis.record(weakly(rule.refusedWhenFull, "SET"), "reply to the next write", refusal);
    redis.record(
      { ...weakly(rule.evictedCounter, "evicted_keys"), control: "reply to the next write" },
      "evicted_keys",
      await evictedKeys(redis),
    );

    // The count above depends on the build and its allocator. This one does not.
    redis.beginCase();
    redis.relyOn("refusing");
    await redis.flush();
    const budgeted = await fill(redis, (await trustedUsedBytes(redis)) + BUDGET_BYTES, SNUG_VALUE);
    redis.record(
      weakly(rule.bytesOfAKey, "10 KB under maxmemory"),
      "blocks of 10 KB that fit in 1 MB more than the empty server",
      budgeted.written,
      within(4),
    );
  },
});
