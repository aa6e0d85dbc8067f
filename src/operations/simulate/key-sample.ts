import type { Slice } from "../../../reference/tools.ts";
import { hashBytes } from "../../../reference/tools.ts";

/** The keys that are simulated. The hash of a name decides, so a snapshot and a trace agree. */
export interface KeySample {
  readonly share: number;
  readonly seed: number;
  /** Keys so large that one more or less would upset the sample, as binary strings. They count as never evicted. */
  readonly giants: ReadonlySet<string>;
  readonly giantBytes: number;
}

export const evenSample = (share: number, seed = 1): KeySample => ({
  share,
  seed,
  giants: new Set(),
  giantBytes: 0,
});

export function isInSample({ share, seed, giants }: KeySample, key: Slice): boolean {
  if (share === 1) return true;
  return hashBytes(key, ~seed) >>> 0 < share * 2 ** 32 && (giants.size === 0 || !giants.has(key.text()));
}
