import { expect, test } from "vitest";
import { advise } from "./advice.ts";
import type { Prediction } from "./sweep.ts";

const MB = 2 ** 20;
const USUAL = {
  maxmemory: 8 * MB,
  policy: "allkeys-lru",
  samples: 5,
  jitter: 0,
  refusedWrites: 0,
  noise: 0.01,
};

const EVIDENCE = { ceiling: 0.95, trace: { keys: 5, gaps: [] }, script: { permanent: [] } };

const predicted = (rows: Partial<Prediction>[]) =>
  rows.map(
    (row) => ({ ...USUAL, worstExpiryBurst: 100, lostShare: 0, evictedPermanent: [], ...row }) as Prediction,
  );
const adviceOn = (...rows: Partial<Prediction>[]) => advise({ ...EVIDENCE, predictions: predicted(rows) });

test.each([
  ["all", "allkeys-lru", false],
  ["volatile policies", "volatile-lru", false],
  ["volatile policies", "allkeys-lru", true],
  ["none", "volatile-lru", true],
] as const)("a gap that bears on %s, with %s, allows advice: %s", (bearsOn, policy, isAllowed) => {
  const gaps = [{ missing: "A size.", remedy: "Give it.", bearsOn }];
  const { conf, remarks } = advise({
    ...EVIDENCE,
    predictions: predicted([{ hitRatio: 0.9, policy }]),
    trace: { keys: 5, gaps },
  });
  expect(conf.length > 0).toBe(isAllowed);
  expect(remarks).toContain(isAllowed ? "A size." : "A size. Give it.");
});

test("a setting that loses keys which nobody was seen to refill is not advised", () => {
  const losing = { hitRatio: 0.6, lostShare: 0.4 };
  expect(adviceOn(losing).remarks.join()).toContain("40% of the reads find that their key is gone");
  expect(adviceOn(losing).conf).toEqual([]);
  expect(adviceOn(losing, { hitRatio: 1, maxmemory: 16 * MB }).conf[0]).toBe("maxmemory 16mb");
});

test("a clear winner gives the lines for redis.conf", () => {
  const { conf, remarks } = adviceOn({ hitRatio: 0.8 }, { hitRatio: 0.9, policy: "allkeys-lfu" });
  expect(conf).toEqual(["maxmemory 8mb", "maxmemory-policy allkeys-lfu", "maxmemory-samples 5"]);
  expect(remarks.join()).not.toContain("As good");
});

test("within noise, less memory and fewer samples win, and the others are named", () => {
  const { best, remarks } = adviceOn(
    { hitRatio: 0.905, maxmemory: 0 },
    { hitRatio: 0.902, samples: 10 },
    { hitRatio: 0.9 },
  );
  expect(best).toMatchObject({ maxmemory: 8 * MB, samples: 5 });
  expect(remarks).toContain(
    "As good, within noise: allkeys-lru, 10 samples at 8mb; allkeys-lru, 5 samples without a limit.",
  );
});

test("a setting that refuses writes wins only if all do", () => {
  const refusing = { hitRatio: 0.9, policy: "noeviction", refusedWrites: 1 } as const;
  expect(adviceOn(refusing, { hitRatio: 0.5 }).best?.policy).toBe("allkeys-lru");
  expect(adviceOn(refusing).remarks.join()).toContain("Every setting refuses writes");
});

test("jitter is advised only when it halves the worst burst", () => {
  const withBurst = (worstExpiryBurst: number) =>
    adviceOn({ hitRatio: 0.9 }, { hitRatio: 0.9, jitter: 0.1, worstExpiryBurst });
  expect(withBurst(90).best?.jitter).toBe(0);
  expect(withBurst(10).conf[0]).toContain("vary each TTL by up to 10%");
});

test("the largest size is called merely that while the ceiling lies above it", () => {
  const remarksWith = (hitRatio: number) =>
    adviceOn({ hitRatio: 0.5 }, { hitRatio, maxmemory: 16 * MB }).remarks.join();
  expect(remarksWith(0.8)).toContain(
    "16mb is merely the largest size tried: more memory can gain up to 15.00 points",
  );
  expect(remarksWith(0.945)).not.toContain("merely");
});

test("a setting that evicts permanent keys is passed over, or else advised with a warning that names them", () => {
  const script = { permanent: [{ pattern: "leaderboard", type: "zset", keys: 1 }] };
  const harmful = { hitRatio: 0.9, evictedPermanent: [1] };
  const withRows = (...rows: Partial<Prediction>[]) =>
    advise({ ...EVIDENCE, script, predictions: predicted(rows) });
  const sparing = withRows(harmful, { hitRatio: 0.7, policy: "volatile-lru" });
  expect(sparing.best?.policy).toBe("volatile-lru");
  expect(sparing.remarks.join()).toContain("has 90.00% and evicts leaderboard (zset)");
  expect(withRows(harmful).conf[0]).toMatch(/^# This setting evicts .*leaderboard \(zset\)/);
  expect(withRows({ hitRatio: 0.9 }).conf[0]).toMatch(
    /^# With other traffic, allkeys-lru can evict .*leaderboard/,
  );
});
