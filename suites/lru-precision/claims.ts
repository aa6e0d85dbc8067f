import {
  type Claim,
  claim,
  type Decision,
  decide,
  decideParts,
  figure,
  percent,
  type Seen,
} from "../../src/core/index.ts";
import costOfSamples from "./cost-of-samples.ts";
import lightPressure, { VICTIMS } from "./light-pressure.ts";
import { survivalWithoutPool } from "./models.ts";
import survival, { GROUP_SIZE, kept, type Method, PRESSURE, type Pressure } from "./survival.ts";

/** Shares of keys closer than this "differ little". */
const LITTLE = 0.05;
/** A gain in the share of hot keys kept that the noise of a median over the trials cannot explain. */
const REAL_GAIN = 0.01;

const hotKept = (seen: Seen<typeof survival>, method: Method, pressure: Pressure = "heavy"): number =>
  seen.number(kept("hot", method, pressure));
const coldKept = (seen: Seen<typeof survival>, method: Method, pressure: Pressure = "heavy"): number =>
  seen.number(kept("cold", method, pressure));

/** The article reports one run and not how much had to go, so one such trial counts, at each pressure. */
function keepsEveryHotKey(seen: Seen<typeof survival>, samples: 5 | 20): Decision {
  const outcomes = (["moderate", "heavy"] as const).map((pressure) => {
    const trials = seen.numbers(kept("hot", samples, pressure));
    const flawless = trials.filter((share) => share === 1).length;
    return {
      holds: flawless > 0,
      text: `in ${flawless} of ${trials.length} trials when ${percent(1 - coldKept(seen, samples, pressure))} of the cold keys went (median: ${percent(hotKept(seen, samples, pressure))} kept)`,
    };
  });
  return decideParts(
    outcomes.map(({ holds }) => holds),
    `With half of the keys hot, all of those stayed ${outcomes.map(({ text }) => text).join(", and ")}.`,
  );
}

const inSection = { article: "B", section: "2.2", scenarios: [survival] } as const;

export const claims: readonly Claim[] = [
  claim({
    ...inSection,
    id: "b-lru-is-approximate",
    statement: "Redis's LRU is approximate, not exact.",
    reading: "It is approximate if it keeps over 1 point fewer hot keys than exact LRU would.",
    judge(seen) {
      const exact = hotKept(seen, "exact LRU");
      return decide(
        hotKept(seen, 5) < exact - REAL_GAIN,
        `When half of the keys had to go, the default 5 samples kept ${percent(hotKept(seen, 5))} of the hot half, where exact LRU keeps ${percent(exact)}.`,
      );
    },
  }),
  claim({
    ...inSection,
    id: "b-samples-5-keeps-hot",
    statement: "With 5 samples, every hot key is kept while most cold keys are evicted.",
    reading:
      "The article reports one run and not how much had to go. One flawless trial is enough, at each of two pressures.",
    judge: (seen) => keepsEveryHotKey(seen, 5),
  }),
  claim({
    ...inSection,
    id: "b-samples-20-keeps-hot",
    statement: "With 20 samples, every hot key is kept.",
    reading:
      "The article reports one run and not how much had to go. One flawless trial is enough, at each of two pressures.",
    judge: (seen) => keepsEveryHotKey(seen, 20),
  }),
  claim({
    ...inSection,
    id: "b-samples-20-keeps-more-cold",
    statement:
      "With 20 samples, more cold keys are kept than with 5 (194 of 200), because the choice is more precise.",
    reading: "Precision can only be the cause under equal pressure. A gain has to be over 1 point.",
    scenarios: [survival, lightPressure],
    judge: (seen, light) =>
      decide(
        coldKept(seen, 20) > coldKept(seen, 5) + REAL_GAIN,
        `Under equal pressure 20 samples kept ${percent(coldKept(seen, 20))} of the cold keys and 5 samples ${percent(coldKept(seen, 5))}. With a limit that only ${VICTIMS} keys had to go for, they kept ${light.number("samples 20: cold keys kept")} and ${light.number("samples 5: cold keys kept")} of 200.`,
      ),
  }),
  claim({
    ...inSection,
    id: "b-samples-1-is-random",
    statement: "With 1 sample, hot and cold keys survive about equally, as under random eviction.",
    reading: "About equally is within 5 points of allkeys-random.",
    judge: (seen) =>
      decide(
        Math.abs(hotKept(seen, 1) - hotKept(seen, "random")) < LITTLE,
        `With 1 sample ${percent(hotKept(seen, 1))} of the hot keys and ${percent(coldKept(seen, 1))} of the cold ones stayed; allkeys-random kept ${percent(hotKept(seen, "random"))} of the hot ones.`,
      ),
  }),
  claim({
    ...inSection,
    id: "b-samples-5-near-20",
    statement: "5 samples and 20 samples differ little in precision.",
    reading:
      "The article excepts very tight memory, so it is judged with 30% of the keys evicted. Little is under 5 points of the hot keys.",
    judge(seen) {
      const [five, twenty] = [hotKept(seen, 5, "moderate"), hotKept(seen, 20, "moderate")];
      return decide(
        Math.abs(twenty - five) < LITTLE,
        `With ${percent(PRESSURE.moderate)} of all keys evicted, 5 samples kept ${percent(five)} of the hot half and 20 samples ${percent(twenty)}; with ${percent(PRESSURE.heavy)} evicted, ${percent(hotKept(seen, 5))} and ${percent(hotKept(seen, 20))}.`,
      );
    },
  }),
  claim({
    ...inSection,
    id: "b-samples-10-better",
    statement: "10 samples are more precise than 5, at some cost in CPU.",
    reading:
      "The article says so of tight memory, so it is judged with half of the keys evicted. A gain has to be over 1 point.",
    scenarios: [survival, costOfSamples],
    judge(seen, cost) {
      const fiveMicros = cost.number("samples 5: µs per eviction");
      const tenMicros = cost.number("samples 10: µs per eviction");
      return decideParts(
        [hotKept(seen, 10) > hotKept(seen, 5) + REAL_GAIN, tenMicros > fiveMicros],
        `10 samples kept ${percent(hotKept(seen, 10))} of the hot keys at ${figure(tenMicros)} µs an eviction, 5 samples ${percent(hotKept(seen, 5))} at ${figure(fiveMicros)} µs.`,
      );
    },
  }),
  claim({
    ...inSection,
    id: "b-pool-helps",
    statement: "The pool of eviction candidates brings sampled LRU closer to exact LRU.",
    reading: "Redis cannot run without its pool, so that case is computed. A gain has to be over 1 point.",
    judge(seen) {
      const withoutPool = (pressure: Pressure): number =>
        survivalWithoutPool(GROUP_SIZE, 2 * GROUP_SIZE * PRESSURE[pressure], 5);
      const versus = (pressure: Pressure): string =>
        `${percent(hotKept(seen, 5, pressure))} against ${percent(withoutPool(pressure))} with ${percent(PRESSURE[pressure])} of all keys evicted`;
      return decide(
        hotKept(seen, 5, "moderate") > withoutPool("moderate") + REAL_GAIN,
        `Hot keys kept at 5 samples, against the computed result of taking the oldest of 5 with no pool: ${versus("moderate")}, ${versus("heavy")}.`,
      );
    },
  }),
];
