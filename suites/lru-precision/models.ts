/** The share of the hot keys that exact LRU keeps: it takes none while a cold key is left. */
export const exactLruSurvival = (groupSize: number, victims: number): number =>
  1 - Math.max(0, victims - groupSize) / groupSize;

/**
 * The expected share of the hot keys kept if each victim is the oldest of `samples` random keys and no
 * candidate is remembered: a hot key goes only when the whole sample is hot.
 */
export function survivalWithoutPool(groupSize: number, victims: number, samples: number): number {
  let hot = groupSize;
  for (let held = 2 * groupSize; held > 2 * groupSize - victims; held--) hot -= (hot / held) ** samples;
  return hot / groupSize;
}
