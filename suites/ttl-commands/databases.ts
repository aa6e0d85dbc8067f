import { type Bearing, type Command, HOUR_MS, scenario, typed, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { onKeys, partOf, topicOf } from "./bearings.ts";
import { BRIEF_MS, inspect, outliveBriefKeys, PAST_BRIEF_MS, SAME_MINUTE_MS } from "./inspect.ts";

const LIFETIMES_MS = { missing: 0, permanent: 0, live: 10 * HOUR_MS, expired: BRIEF_MS };
type State = keyof typeof LIFETIMES_MS;

interface Case {
  readonly line: string;
  readonly replaces: boolean;
  readonly source: State;
  readonly target: State;
}

const CASES: readonly Case[] = [
  { line: "MOVE key 1", replaces: false },
  { line: "COPY key key DB 1", replaces: false },
  { line: "COPY key key DB 1 REPLACE", replaces: true },
].flatMap((row) =>
  (Object.keys(LIFETIMES_MS) as State[]).flatMap((source) =>
    (["missing", "live", "expired"] as const).map((target) => ({ ...row, source, target })),
  ),
);

const ROLES = ["source", "target"];

const nameOf = ({ line, source, target }: Case): string => `${line}, from ${source} onto ${target}`;

const unexpired = (state: State): State => (state === "expired" ? "missing" : state);

function bearingOf(tried: Case): Bearing {
  const { line, replaces, source, target } = tried;
  const topic = topicOf(line);
  if (source === "expired" || target === "expired") {
    const control = nameOf({ ...tried, source: unexpired(source), target: unexpired(target) });
    const own = rule.expiredReadsAsMissing;
    const effects = partOf(ROLES, "", own);
    return { rule: own, isWeak: source === "missing", effects, control, topic };
  }
  const isLive = source === "live";
  return onKeys(rule.deadlineFollowsValue, ROLES, {
    isWeak: !isLive || (target === "live" && !replaces),
    isConditional: true,
    isTimeless: !isLive,
    control: isLive ? nameOf({ ...tried, source: "permanent" }) : undefined,
    topic,
  });
}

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

const SWAPPED: Readonly<Record<string, Bearing>> = {
  "swapped:live": { rule: rule.deadlineFollowsValue, topic: "SWAPDB" },
  "swapped:expired": weakly(rule.expiredReadsAsMissing, "SWAPDB"),
};

export default scenario({
  id: "ttl-commands/databases",
  about: "MOVE, COPY and SWAPDB carry a deadline into another database, and see through expired keys.",
  rules: [rule.deadlineFollowsValue, rule.expiredReadsAsMissing, rule.ordinaryReplies],
  needs: ["databases"],
  async run(redis) {
    const second = await redis.connect();
    await second.send("SELECT", 1);
    const startMs = await redis.time();
    await redis.sendAll([...SET_UPS.flat(), ...SWAP_SET_UP]);
    await outliveBriefKeys(redis);

    for (const [index, tried] of CASES.entries()) {
      const key = `key:${index}`;
      redis.beginCase(SET_UPS[index], PAST_BRIEF_MS);
      redis.record(bearingOf(tried), nameOf(tried), {
        reply: await redis.attempt(...typed(tried.line.replaceAll("key", key))),
        source: await inspect(redis, key),
        target: await inspect(second, key),
      });
    }

    redis.beginCase(SWAP_SET_UP, PAST_BRIEF_MS);
    await redis.arrange([["SWAPDB", 0, 1]]);
    for (const [key, bearing] of Object.entries(SWAPPED)) {
      redis.record(bearing, `${key} after SWAPDB`, [await inspect(redis, key), await inspect(second, key)]);
    }
    await redis.ensureBefore(startMs + SAME_MINUTE_MS, "reading the lifetimes");
  },
});
