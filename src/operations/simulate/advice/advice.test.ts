import { expect, test } from "vitest";
import type { Prediction } from "../sweep.ts";
import { advise } from "./advice.ts";
import { sizeSteps } from "./size-steps.ts";

const MB = 2 ** 20;
const USUAL = {
  maxmemory: 8 * MB,
  policy: "allkeys-lru",
  samples: 5,
  jitter: 0,
  refusedWrites: 0,
  noise: 0.01,
};

const EVIDENCE = {
  ceiling: 0.95,
  cache: [],
  sample: { share: 1 },
  trace: {
    keys: 5,
    durationMs: 20_000,
    gaps: [],
    novelty: { share: 0.2, bytesAMs: 1000, longestTtlMs: 3_600_000 },
  },
  script: { isRows: true },
};

const predicted = (rows: Partial<Prediction>[]) =>
  rows.map((row) => ({
    ...USUAL,
    worstExpiryBurst: 100,
    hitRatioRange: [row.hitRatio, row.hitRatio],
    ...row,
  }));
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
    trace: { ...EVIDENCE.trace, gaps },
  });
  expect(conf.length > 0).toBe(isAllowed);
  expect(remarks).toContain(isAllowed ? "A size." : "A size. Give it.");
});

test("equal lower bounds do not show that the smaller size is enough", () => {
  const open = { hitRatio: 0.5, isLowerBound: true, peakMemory: 20 * MB };
  const { headline, remarks } = adviceOn({ ...open, maxmemory: 24 * MB }, { ...open, maxmemory: 80 * MB });
  expect(headline).toBe("Safe: allkeys-lru at 80mb, with a hit ratio of at least 50.00%.");
  expect(remarks.join()).toContain("A trace of 2m 46s would settle them");
});

test("the answer says what it rests on", () => {
  const trustWith = (hitRatio) =>
    adviceOn({ hitRatio: 0.9 }, { hitRatio, policy: "allkeys-lfu" }).trust.join();
  expect(trustWith(0.9)).toMatch(/20s of traffic.*No real server.*only a tie-break/);
  expect(trustWith(0.8)).not.toContain("tie-break");
});

test("a clear winner gives the lines for redis.conf", () => {
  const { conf, remarks } = adviceOn({ hitRatio: 0.8 }, { hitRatio: 0.9, policy: "allkeys-lfu" });
  expect(conf.slice(1)).toEqual(["maxmemory 8mb", "maxmemory-policy allkeys-lfu", "maxmemory-samples 5"]);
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

test("an unsafe setting is never advised, and the table of sizes leaves it out", () => {
  const refusing = { hitRatio: 0.9, policy: "noeviction", objection: { harm: "refuses", groups: [] } };
  const predictions = predicted([refusing, { hitRatio: 0.5 }, { hitRatio: 0.95, maxmemory: 16 * MB }]);
  expect(sizeSteps(predictions, undefined)[1].gain).toBeCloseTo(0.45);
  expect(adviceOn(refusing, { hitRatio: 0.5 }).best?.policy).toBe("allkeys-lru");
  expect(adviceOn(refusing)).toMatchObject({
    conf: [],
    remarks: expect.arrayContaining([expect.stringContaining("refuses writes")]),
  });
});

test("jitter is advised only when it halves the worst burst", () => {
  const withBurst = (worstExpiryBurst: number) =>
    adviceOn({ hitRatio: 0.9 }, { hitRatio: 0.9, jitter: 0.1, worstExpiryBurst });
  expect(withBurst(90).best?.jitter).toBe(0);
  expect(withBurst(10).conf.join()).toContain("vary each TTL by up to 10%");
});

test("the largest size is called merely that while the ceiling lies above it", () => {
  const remarksWith = (hitRatio: number) =>
    adviceOn({ hitRatio: 0.5 }, { hitRatio, maxmemory: 16 * MB }).remarks.join();
  expect(remarksWith(0.8)).toContain(
    "16mb is merely the largest size tried: more memory can gain up to 15.00 points",
  );
  expect(remarksWith(0.945)).not.toContain("merely");
});
