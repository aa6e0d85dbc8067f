import { type Claim, claim, decide, decideParts, figure, percent, type Seen } from "../../src/core/index.ts";
import { drain1k, drain10k, drain50k, drain150k } from "./drain.ts";

const SECTION = { article: "B", section: "1.2" } as const;

const isDrainedWithin = (drain: Seen<typeof drain1k>, limitMs: number): boolean =>
  drain.number("keys held at the end") === 0 && drain.number("ms until the end") <= limitMs;

function outcome(drain: Seen<typeof drain1k>): string {
  const keys = figure(drain.number("keys held before the deadline"));
  const left = drain.number("keys held at the end");
  const endMs = figure(drain.number("ms until the end"));
  return left === 0
    ? `All ${keys} keys were gone ${endMs} ms after the deadline`
    : `${figure(left)} of ${keys} keys were still held ${endMs} ms after the deadline`;
}

const drained1k = claim({
  id: "b-1k-drained",
  ...SECTION,
  statement:
    "1,000 keys that expire together are gone within 3 s of the deadline, and expired_keys counts them.",
  scenarios: [drain1k],
  judge(drain) {
    const counted = drain.number("expired_keys");
    return decideParts(
      [isDrainedWithin(drain, 3000), counted === drain.number("keys held before the deadline")],
      `${outcome(drain)}; expired_keys rose by ${figure(counted)}.`,
    );
  },
});

const drained10k = claim({
  id: "b-10k-drained",
  ...SECTION,
  statement: "10,000 keys that expire together are gone within 5 s of the deadline.",
  scenarios: [drain10k],
  judge: (drain) => decide(isDrainedWithin(drain, 5000), `${outcome(drain)}.`),
});

const drained50k = claim({
  id: "b-50k-drained",
  ...SECTION,
  statement: "50,000 keys that expire together are gone within 10 s of the deadline.",
  scenarios: [drain50k],
  judge: (drain) => decide(isDrainedWithin(drain, 10_000), `${outcome(drain)}.`),
});

const ARTICLE_RATE = 3000;
const ARTICLE_WAIT_SECONDS = 15;

const rate = claim({
  id: "b-3000-per-second",
  ...SECTION,
  statement: "The cycle clears a little over 3,000 keys a second.",
  reading: "A little over 3,000 is under 6,000.",
  scenarios: [drain50k],
  judge(drain) {
    const perSecond = drain.number("keys a second");
    const keys = drain.number("keys held before the deadline");
    const trials = drain.numbers("keys a second").length;
    return decide(
      perSecond >= ARTICLE_RATE && perSecond < 2 * ARTICLE_RATE,
      `${outcome(drain)}${trials > 1 ? `, as the median of ${trials} trials` : ""}. At the article's rate that takes ${figure(keys / ARTICLE_RATE)} s. ` +
        `Looking only once, after ${ARTICLE_WAIT_SECONDS} s, as the article did, turns any faster drain into ${figure(keys / ARTICLE_WAIT_SECONDS)} keys a second.`,
    );
  },
});

const MILLIONS = 3_000_000;

const millionsLag = claim({
  id: "b-millions-lag",
  ...SECTION,
  statement: "When millions of keys expire at once, the cycle falls behind.",
  reading:
    "It falls behind if the keys stay in memory for over a second. The time for three million is extrapolated.",
  scenarios: [drain50k, drain150k],
  judge(small, large) {
    const keys = (drain: Seen<typeof drain1k>): number => drain.number("keys held before the deadline");
    const tookMs = (drain: Seen<typeof drain1k>): number => drain.number("ms until 95% were gone");
    const outOfTime = large.number("cycles that ran out of time");
    // A drain that never ran out of time only waited for a tick, and that wait does not grow with size.
    const lagMs = tookMs(large) * (outOfTime > 0 ? MILLIONS / keys(large) : 1);
    return decide(
      lagMs > 1000,
      `Removing 95% took ${figure(tookMs(small))} ms for ${figure(keys(small))} keys and ${figure(tookMs(large))} ms ` +
        `for ${figure(keys(large))}, where ${figure(outOfTime)} cycles ran out of time; ` +
        `extrapolated to ${figure(MILLIONS)} keys, ${figure(lagMs / 1000)} s.`,
    );
  },
});

const raisesCpu = claim({
  id: "b-mass-expiry-raises-cpu",
  article: "B",
  section: "3.1",
  statement: "Many keys that expire together raise the cycle's CPU use.",
  reading: "A rise is over 5 points of the server's time.",
  scenarios: [drain150k],
  judge(drain) {
    const before = drain.number("cycle's share of time before the deadline");
    const during = drain.number("cycle's share of time until 95% were gone");
    return decide(
      during > before + 0.05,
      `With ${figure(drain.number("keys held before the deadline"))} keys the cycle took ${percent(before)} ` +
        `of the server's time before their deadline and ${percent(during)} while it removed them.`,
    );
  },
});

export const claims: readonly Claim[] = [drained1k, drained10k, drained50k, rate, millionsLag, raisesCpu];
