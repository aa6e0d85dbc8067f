import seedrandom from "seedrandom";
import { probit } from "simple-statistics";

export interface ZipfWorkload {
  readonly requests: number;
  readonly seconds: number;
  readonly keys: number;
  readonly exponent: number;
  readonly readShare: number;
  readonly medianValueBytes: number;
  /** Each key gets one of these; 0 is none. */
  readonly ttlSeconds: readonly number[];
  readonly seed: number;
}

/** The lines of a CSV trace in which a key's popularity falls with a power of its rank. */
export function* zipfTrace(workload: ZipfWorkload): Generator<string> {
  const random = seedrandom(`${workload.seed}`);
  const size = (): number => workload.medianValueBytes * Math.exp(0.7 * probit(random()));
  let totalWeight = 0;
  const keys = Array.from({ length: workload.keys }, (_, rank) => {
    totalWeight += (rank + 1) ** -workload.exponent;
    const ttl = workload.ttlSeconds[Math.floor(random() * workload.ttlSeconds.length)];
    return { upTo: totalWeight, cells: `item:${rank},${Math.ceil(size())},${ttl || ""}` };
  });
  const pick = (weight: number): string | undefined => {
    let [low, high] = [0, keys.length - 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((keys[middle]?.upTo ?? 0) < weight) low = middle + 1;
      else high = middle;
    }
    return keys[low]?.cells;
  };

  yield "time,op,key,size,ttl\n";
  for (let index = 0; index < workload.requests; index++) {
    const time = ((index * workload.seconds) / workload.requests).toFixed(3);
    yield `${time},${random() < workload.readShare ? "get" : "set"},${pick(random() * totalWeight)}\n`;
  }
}
