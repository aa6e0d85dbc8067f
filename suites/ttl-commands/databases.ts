import { type Command, scenario } from "../../src/core/index.ts";
import { BRIEF_MS, HOUR_MS, inspect, outliveBriefKeys, PAST_BRIEF_MS, typed } from "./inspect.ts";

const LIFETIMES_MS = { missing: 0, permanent: 0, live: 10 * HOUR_MS, expired: BRIEF_MS };
type State = keyof typeof LIFETIMES_MS;

const CASES = ["MOVE key 1", "COPY key key DB 1", "COPY key key DB 1 REPLACE"].flatMap((line) =>
  (Object.keys(LIFETIMES_MS) as State[]).flatMap((source) =>
    (["missing", "live", "expired"] as const).map((target) => ({ line, source, target })),
  ),
);

/** `scale` tells the two databases' values and lifetimes apart. */
function create(key: string, state: State, scale: number): Command[] {
  const lifetimeMs = LIFETIMES_MS[state] * (state === "live" ? scale : 1);
  const option = lifetimeMs > 0 ? ["PX", lifetimeMs] : [];
  return state === "missing" ? [] : [["SET", key, `value ${scale}`, ...option]];
}

const SET_UPS = CASES.map(({ source, target }, index): Command[] => [
  ...create(`key:${index}`, source, 1),
  ["SELECT", 1],
  ...create(`key:${index}`, target, 2),
  ["SELECT", 0],
]);

const SWAP_SET_UP: Command[] = [
  ["SET", "swapped:live", "value", "PX", 10 * HOUR_MS],
  ["SET", "swapped:expired", "value", "PX", BRIEF_MS],
];

export default scenario({
  id: "ttl-commands/databases",
  about: "MOVE, COPY and SWAPDB carry a deadline into another database, and see through expired keys.",
  needs: ["databases"],
  async run(redis) {
    const second = await redis.connect();
    await second.send("SELECT", 1);
    await redis.sendAll([...SET_UPS.flat(), ...SWAP_SET_UP]);
    await outliveBriefKeys(redis);

    for (const [index, { line, source, target }] of CASES.entries()) {
      const key = `key:${index}`;
      redis.beginCase(SET_UPS[index], PAST_BRIEF_MS);
      redis.record(`${line}, from ${source} onto ${target}`, {
        reply: await redis.attempt(...typed(line.replaceAll("key", key))),
        source: await inspect(redis, key),
        target: await inspect(second, key),
      });
    }

    redis.beginCase(SWAP_SET_UP, PAST_BRIEF_MS);
    await redis.observe("SWAPDB", "SWAPDB", 0, 1);
    for (const key of ["swapped:live", "swapped:expired"]) {
      redis.record(`${key} after SWAPDB`, [await inspect(redis, key), await inspect(second, key)]);
    }
  },
});
