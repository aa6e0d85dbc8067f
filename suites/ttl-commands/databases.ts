import { scenario } from "../../src/core/index.ts";
import { BRIEF_MS, HOUR_MS, inspect, outliveBriefKeys, typed } from "./inspect.ts";

const LIFETIMES_MS = { missing: 0, permanent: 0, live: 10 * HOUR_MS, expired: BRIEF_MS };
type State = keyof typeof LIFETIMES_MS;

const CASES = ["MOVE key 1", "COPY key key DB 1", "COPY key key DB 1 REPLACE"].flatMap((line) =>
  (Object.keys(LIFETIMES_MS) as State[]).flatMap((source) =>
    (["missing", "live", "expired"] as const).map((target) => ({ line, source, target })),
  ),
);

export default scenario({
  id: "ttl-commands/databases",
  about: "MOVE, COPY and SWAPDB carry a deadline into another database, and see through expired keys.",
  needs: ["databases"],
  async run(redis) {
    const second = await redis.connect();
    await second.send("SELECT", 1);
    for (const [index, { source, target }] of CASES.entries()) {
      for (const [client, state, scale] of [[redis, source, 1] as const, [second, target, 2] as const]) {
        const lifetimeMs = LIFETIMES_MS[state] * (state === "live" ? scale : 1);
        const option = lifetimeMs > 0 ? ["PX", lifetimeMs] : [];
        if (state !== "missing") await client.send("SET", `key:${index}`, `value ${scale}`, ...option);
      }
    }
    await redis.send("SET", "swapped:live", "value", "PX", 10 * HOUR_MS);
    await redis.send("SET", "swapped:expired", "value", "PX", BRIEF_MS);
    await outliveBriefKeys(redis);

    for (const [index, { line, source, target }] of CASES.entries()) {
      const key = `key:${index}`;
      redis.beginCase();
      redis.record(`${line}, from ${source} onto ${target}`, {
        reply: await redis.attempt(...typed(line.replaceAll("key", key))),
        source: await inspect(redis, key),
        target: await inspect(second, key),
      });
    }

    redis.beginCase();
    await redis.observe("SWAPDB", "SWAPDB", 0, 1);
    for (const key of ["swapped:live", "swapped:expired"]) {
      redis.record(`${key} after SWAPDB`, [await inspect(redis, key), await inspect(second, key)]);
    }
  },
});
