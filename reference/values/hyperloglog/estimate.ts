import { RANK_BITS, REGISTERS } from "./placement.ts";

/*
 * The improved raw estimator of Otmar Ertl, "New cardinality estimation algorithms for HyperLogLog sketches" (2017).
 * Its two series, sigma and tau, correct for the registers that are still empty and for those that are full.
 */

/** Adds terms, each made from the next of a sequence, until the sum stands still. */
function series(
  start: number,
  x: number,
  next: (x: number) => number,
  term: (x: number, k: number) => number,
): number {
  for (let [sum, k, xk] = [start, 1, next(x)]; ; k++, xk = next(xk)) {
    if (sum + term(xk, k) === sum) return sum;
    sum += term(xk, k);
  }
}

const sigma = (share: number): number =>
  series(
    share,
    share,
    (x) => x * x,
    (x, k) => x * 2 ** (k - 1),
  );

const tau = (share: number): number =>
  series(1 - share, share, Math.sqrt, (x, k) => -((1 - x) ** 2) / 2 ** k) / 3;

/** How many different elements these registers have probably seen. */
export function estimate(registers: Uint8Array): bigint {
  const ofRank = new Int32Array(64);
  for (let index = 0; index < REGISTERS; index++) ofRank[registers[index]!]!++;
  if (ofRank[0] === REGISTERS) return 0n;
  let sum = REGISTERS * tau(1 - ofRank[RANK_BITS + 1]! / REGISTERS);
  for (let rank = RANK_BITS; rank > 0; rank--) sum = (sum + ofRank[rank]!) / 2;
  sum += REGISTERS * sigma(ofRank[0]! / REGISTERS);
  const count = Math.round((REGISTERS ** 2 * (0.5 / Math.LN2)) / sum);
  // Only registers that were written by hand get beyond 63 bits.
  return count < 2 ** 63 ? BigInt(count) : -(2n ** 63n);
}
