import { type Bearing, NEEDED_RESOLUTION_MS, RESOLUTION, type Rule, scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { USUAL_CYCLE } from "../support/assumptions.ts";
import { leaveRoom } from "../support/memory-pressure.ts";
import { FIELD_DEADLINES } from "../support/samples.ts";
import { checkAllAnnounced, isEviction, LOSSES } from "./announcements.ts";
import { type Anomaly, type AnomalyName, withLateWritesApart } from "./anomaly.ts";
import { check } from "./checker.ts";
import { FIELD, KEYS } from "./kinds.ts";
import { type Reach, reachOf } from "./reach.ts";
import { checkRemoved } from "./removal.ts";
import { type Play, Stage } from "./stage.ts";
import { tell } from "./telling.ts";

type Bearings = Partial<Record<AnomalyName, Bearing>>;

const earning = (earned: Rule, isEarned: boolean, topic?: string): Bearing => ({
  rule: earned,
  isWeak: !isEarned,
  topic,
});

const KEY_RULES = [
  rule.livesUntilDeadline,
  rule.expiredReadsAsMissing,
  rule.renewalsHold,
  rule.goneKeysStayGone,
  rule.ordinaryReplies,
];

/** What any history of keys can show. It earns a rule only as far as it reached. */
function ofKeys({ resolutionMs = Infinity, triesRenewals, triesRevivals }: Partial<Reach> = {}): Bearings {
  const isFine = resolutionMs <= NEEDED_RESOLUTION_MS;
  return {
    "gone early": earning(rule.livesUntilDeadline, isFine),
    "read after its deadline": earning(rule.expiredReadsAsMissing, isFine, "a key read after its deadline"),
    "renewal lost": earning(rule.renewalsHold, Boolean(triesRenewals)),
    revived: earning(rule.goneKeysStayGone, Boolean(triesRevivals)),
    "odd reply": earning(rule.ordinaryReplies, false, "a command near a deadline"),
  };
}

const ofEvents = (isEarned: boolean): Bearings =>
  Object.fromEntries(
    (["event lost", "event doubled", "event in the wrong database"] as const).map((name) => [
      name,
      earning(rule.oneEventEach, isEarned, name),
    ]),
  );

const anomaliesOn = ({ actors }: Stage): Anomaly[] => actors.flatMap((actor) => check(actor).anomaly ?? []);

const CROWD: Play = { keys: 2000, endings: ["watched"], ticks: 250, tickMs: 1 };
/** Few keys, and so short pipelines, for a machine on which the crowd's intervals were too wide. */
const ENCORE: Play = { keys: 200, endings: ["watched"], ticks: 100, tickMs: 1 };
const MOST_ENCORES = 4;

const aroundDeadlines = scenario({
  id: "histories/around-deadlines",
  about:
    "Four connections set, renew, shorten, persist, delete, recreate and read 2,000 keys around their deadlines.",
  rules: KEY_RULES,
  pace: "alone",
  featured: [RESOLUTION],
  async run(redis) {
    const stage = await Stage.open(redis, KEYS);
    await stage.play(CROWD);
    let reach = reachOf(stage.actors);
    for (let encores = 0; encores < MOST_ENCORES && reach.resolutionMs > NEEDED_RESOLUTION_MS; encores++) {
      await stage.play(ENCORE);
      reach = reachOf(stage.actors);
    }
    tell(redis, anomaliesOn(stage), stage.actors.length, ofKeys(reach));
    redis.note(RESOLUTION, Math.ceil(reach.resolutionMs * 10) / 10);
  },
});

const removal = scenario({
  id: "histories/removal",
  about: "After a history, the keys that nobody reads again leave DBSIZE.",
  rules: [rule.unreadKeysGo],
  needs: ["counting", "holding"],
  assumes: USUAL_CYCLE,
  async run(redis) {
    const stage = await Stage.open(redis, KEYS);
    const before: number[] = [];
    for (const { client } of stage.doors) before.push(await client.count("DBSIZE"));
    await stage.play({ keys: 1000, endings: ["abandoned"], ticks: 20, tickMs: 5 });
    const anomalies: Anomaly[] = [];
    for (const [index, { client, database }] of stage.doors.entries()) {
      const own = stage.actors.filter((actor) => actor.database === database);
      anomalies.push(...(await checkRemoved(redis, client, own, before[index] ?? 0)));
    }
    tell(redis, anomalies, stage.actors.length, { "never removed": { rule: rule.unreadKeysGo } });
  },
});

const events = scenario({
  id: "histories/events",
  about: "Each of over 10,000 expiries in a history is announced once, in its own database.",
  rules: [rule.oneEventEach, ...KEY_RULES],
  needs: ["pubsub", "announcing"],
  settings: { "notify-keyspace-events": "Ex" },
  async run(redis) {
    const stage = await Stage.open(redis, KEYS);
    const subscription = await redis.subscribe(LOSSES);
    await stage.play({ keys: 800, extras: 9500, endings: ["watched", "abandoned"], ticks: 60, tickMs: 5 });
    await stage.lookAtAll();
    const { anomalies } = await checkAllAnnounced(redis, subscription, stage.actors, false);
    tell(redis, anomalies, stage.actors.length, { ...ofEvents(true), ...ofKeys() });
  },
});

/** The history writes several times as much. */
const ROOM_BYTES = 400_000;
const FEWEST_EVICTIONS = 50;

const underEviction = scenario({
  id: "histories/under-eviction",
  about:
    "In a history on a full server, only a key with a deadline goes early, and is then announced as evicted.",
  rules: [rule.policyCandidates, rule.oneEventEach, ...KEY_RULES],
  needs: ["config", "info", "pubsub", "announcing", "evicting", "weighing"],
  async run(redis) {
    await redis.configure({ "notify-keyspace-events": "Exe", "maxmemory-policy": "volatile-random" });
    // Before the limit is set, because a command's first use takes memory.
    const stage = await Stage.open(redis, KEYS);
    const subscription = await redis.subscribe(LOSSES);
    await leaveRoom(redis, ROOM_BYTES);
    await stage.play({
      keys: 1000,
      endings: ["watched", "abandoned"],
      ticks: 12,
      tickMs: 5,
      valueBytes: 2000,
    });
    await redis.configure({ maxmemory: 0 });
    await stage.lookAtAll();
    const { anomalies, messages } = await checkAllAnnounced(redis, subscription, stage.actors, true);
    const evictions = messages.filter(isEviction).length;
    const isPressed = evictions >= FEWEST_EVICTIONS;
    tell(redis, anomalies, stage.actors.length, {
      "evicted without a deadline": earning(
        rule.policyCandidates,
        false,
        "a key that was persisted or rewritten",
      ),
      ...ofEvents(isPressed),
      ...ofKeys(),
    });
    redis.note("evictions", evictions);
  },
});

const fields = scenario({
  id: "histories/hash-fields",
  about: "A history of 1,200 hash fields with deadlines of their own, six in each hash.",
  rules: [rule.fieldDeadlines],
  probes: FIELD_DEADLINES,
  async run(redis) {
    const stage = await Stage.open(redis, [FIELD]);
    await stage.play({ keys: 1200, endings: ["watched"], ticks: 100, tickMs: 2 });
    const asForKeys = ofKeys(reachOf(stage.actors));
    const all = { ...asForKeys, "written after its deadline": asForKeys["read after its deadline"] };
    const bearings = Object.entries(all).map(([name, bearing]) => [
      name,
      earning(rule.fieldDeadlines, !bearing?.isWeak, `a field's history: ${name}`),
    ]);
    const anomalies = anomaliesOn(stage).map(withLateWritesApart);
    tell(redis, anomalies, stage.actors.length, Object.fromEntries(bearings));
  },
});

export default [aroundDeadlines, removal, events, underEviction, fields];
