export const REGISTERS = 2 ** 14;
/** The bits of the hash that are left once a register has been chosen. */
export const RANK_BITS = 50;

const MULTIPLIER = 0xc6a4a7935bd1e995n;
const SEED = 0xadc83b19n;

const scrambled = (value: bigint): bigint => BigInt.asUintN(64, value * MULTIPLIER);
const folded = (value: bigint): bigint => value ^ (value >> 47n);

/** Austin Appleby's MurmurHash64A, with Redis's seed. */
function hashOf(bytes: Buffer): bigint {
  let hash = SEED ^ scrambled(BigInt(bytes.length));
  let at = 0;
  for (; at + 8 <= bytes.length; at += 8)
    hash = scrambled(hash ^ scrambled(folded(scrambled(bytes.readBigUInt64LE(at)))));
  if (at < bytes.length) hash = scrambled(hash ^ Buffer.concat([bytes.subarray(at)], 8).readBigUInt64LE());
  return folded(scrambled(folded(hash)));
}

/** An element's register, and its rank: the place of the lowest set bit in the rest of its hash. */
export function placementOf(element: Buffer): [register: number, rank: number] {
  const hash = hashOf(element);
  let rank = 1;
  for (let rest = Number(hash / BigInt(REGISTERS)); rank <= RANK_BITS && rest % 2 === 0; rest /= 2) rank++;
  return [Number(hash % BigInt(REGISTERS)), rank];
}
