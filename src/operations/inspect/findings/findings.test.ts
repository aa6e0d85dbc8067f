import { expect, test } from "vitest";
import { inspect } from "../../../cli/inspect.ts";
import { each, engineWith, saved, snapshotOf, TAKEN_MS } from "../../../dev/testing/snapshots.ts";
import { Patterns } from "../../snapshot/patterns.ts";
import { inspectionOf } from "../inspection.ts";
import { Info } from "../live/info.ts";
import { timelineChart } from "../output/charts.ts";

const MB = 2 ** 20;

const inspected = (commands, settings = {}) =>
  inspect([saved(snapshotOf(engineWith(commands)))], settings, { nowMs: TAKEN_MS });
const ranked = ({ findings }) => findings.map(({ urgency, id }) => `${urgency} ${id}`);
const infoOf = (fields) =>
  new Info(
    Object.entries({ role: "master", ...fields })
      .map(([name, value]) => `${name}:${value}\r\n`)
      .join(""),
  );

/** An empty server, whose INFO has `fields` at first and `later` in the end. */
async function withInfo(fields, later = {}, server = {}) {
  const { servers } = await inspected([], { maxmemory: 1024 * MB, policy: "noeviction" });
  const live = {
    first: infoOf(fields),
    last: infoOf({ ...fields, ...later }),
    covers: "all keys",
    weight: 1,
  };
  return inspectionOf([{ ...servers[0], ...server, live }], new Patterns(), TAKEN_MS, false);
}

const SMALL_PROCESS = { used_memory: 225 * MB, used_memory_rss: 10 * MB };
const ONE_REPLICA = { min_slaves_good_slaves: 1, errorstat_NOREPLICAS: "count=3" };

test.each([
  ["a process far smaller than its data", SMALL_PROCESS, {}, ["soon swapped"]],
  ["a backlog that was never written", { ...SMALL_PROCESS, mem_replication_backlog: 224 * MB }, {}, []],
  ["a replica that has stopped reading", { mem_clients_slaves: 30 * MB }, {}, ["soon replica-behind"]],
  ["a replica that keeps up", { mem_clients_slaves: 20_000 }, {}, []],
  ["writes that were once refused", { errorstat_OOM: "count=972" }, {}, ["note writes-were-refused"]],
  ["refusals that go on", { errorstat_OOM: "count=1" }, { errorstat_OOM: "count=2" }, ["now writes-refused"]],
  ["no replica where one is needed", { min_slaves_good_slaves: 0 }, {}, ["now replicas-missing"]],
  ["too few replicas", ONE_REPLICA, { errorstat_NOREPLICAS: "count=4" }, ["now replicas-missing"]],
  ["a replica that came back", ONE_REPLICA, {}, ["note replicas-missing"]],
  ["a replica with its primary's settings", { role: "slave", min_slaves_good_slaves: 0 }, {}, []],
])("INFO tells of %s", async (_, fields, later, findings) => {
  expect(ranked(await withInfo(fields, later))).toEqual(findings);
});

test.each([
  [70_000, "note tracking-table"],
  [100, "note memory-unexplained"],
])("6 MiB that no key takes, with %d tracked names, are a %s", async (names, finding) => {
  const memory = { usedBytes: 7 * MB, memoryBytes: 7 * MB };
  expect(ranked(await withInfo({ tracking_total_keys: names }, {}, memory))).toEqual([finding]);
});

test("TTLs that were lost, or given as a timestamp, are found by pattern", async () => {
  const { findings } = await inspected([
    ...each(400, (id) => ["SET", `session:${id}`, "v", ...(id % 4 ? ["EX", 1000 + id] : [])]),
    ...each(400, (id) => ["SET", `job:${id}`, "v", ...(id % 4 ? ["EX", 1000 + id] : [])]),
    ...each(100, (id) => ["SET", `token:${id}`, "v", "EX", TAKEN_MS / 1000 + 60 * id]),
  ]);
  expect(findings).toMatchObject([
    { id: "ttl-missing", patterns: ["session:*"], says: expect.stringContaining("session:* (25%)") },
    { id: "ttl-too-long", patterns: ["token:*"], says: expect.stringMatching(/^100 keys/) },
  ]);
});

test.each([
  [0.7, []],
  [0.9, [expect.not.stringContaining("--maxmemory")]],
  [1.7, [expect.stringContaining("Check --maxmemory")]],
])("at %d of a limit whose policy was not given, the advice fits", async (fill, changes) => {
  const maxmemory = Math.round((await inspected([])).servers[0].memoryBytes / fill);
  const { findings } = await inspected([], { maxmemory });
  expect(findings.filter(({ id }) => id === "near-limit").map(({ change }) => change)).toEqual(changes);
});

test("a storm names each of its patterns, and every tick of its timeline has a clock time", async () => {
  const batch = (name, keys) => each(keys, (id) => ["SET", `${name}:${id}`, "v", "EX", 7200]);
  const inspection = await inspected([...batch("page", 120), ...batch("feed", 60), ...batch("lock", 2)]);
  expect(inspection.findings).toMatchObject([
    { patterns: ["page:*", "feed:*"], says: expect.stringContaining("182 keys of page:* and feed:*") },
  ]);
  const ticks = timelineChart(inspection).querySelectorAll('[aria-label="x-axis tick label"] text');
  expect([...ticks].map(({ textContent }) => textContent.slice(0, 5))).toEqual(["00:00", "00:01", "01:00"]);
});

test("an empty cache is not said to refuse writes", async () => {
  const { answers } = await inspected([], { maxmemory: 20 * MB, policy: "allkeys-lru" });
  expect(answers.join()).not.toContain("refuse");
});

test("the largest keys have each pattern once", async () => {
  const { largest } = await inspected([
    ["SET", "leaderboard", "v".repeat(9000)],
    ...each(20, (id) => ["SET", `page:${id}`, "v".repeat(100 * id)]),
  ]);
  expect(largest.map(({ pattern }) => pattern)).toEqual(["leaderboard", "page:*"]);
});
