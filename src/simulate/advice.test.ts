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

const adviceOn = (...rows: Partial<Prediction>[]) =>
  advise({ predictions: rows.map((row) => ({ ...USUAL, worstExpiryBurst: 100, ...row }) as Prediction) });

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
  expect(adviceOn(refusing, { hitRatio: 0.5 }).best.policy).toBe("allkeys-lru");
  expect(adviceOn(refusing).remarks.join()).toContain("Every setting refuses writes");
});

test("jitter is advised only when it halves the worst burst", () => {
  const withBurst = (worstExpiryBurst: number) =>
    adviceOn({ hitRatio: 0.9 }, { hitRatio: 0.9, jitter: 0.1, worstExpiryBurst });
  expect(withBurst(90).best.jitter).toBe(0);
  expect(withBurst(10).conf[0]).toContain("vary each TTL by up to 10%");
});
