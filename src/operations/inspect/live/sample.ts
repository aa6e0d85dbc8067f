import { xxh32 } from "@node-rs/xxhash";
import { TargetDown } from "../../../core/exit.ts";
import type { DatabaseSize } from "./info.ts";
import type { Reader } from "./reader.ts";
import type { KeyWeigher, SeenKey } from "./weigh-keys.ts";

/** Some or all of one database's keys. */
export interface Sample {
  readonly keys: readonly SeenKey[];
  /** How many keys each one stands for. */
  readonly weights: Readonly<Record<"withTtl" | "withoutTtl", number>>;
  /** The keys with a TTL that INFO counted and SCAN did not show. */
  readonly deadKeys: number;
  /** Whether it agrees with INFO's counts, as far as chance allows. */
  readonly isFair: boolean;
}

/** Counts that lie more standard deviations apart than this are not the same. */
const DEVIATIONS = 4;
/** Traffic changes the counts by about this share while the keys are read. */
const DRIFT = 0.03;

/** SCAN counts upwards from a cursor's last bit, so this is the share of the table that lies behind it. */
function shareBefore(cursor: string): number {
  const bits = [...BigInt(cursor).toString(2)].reverse();
  return cursor === "0" ? 1 : bits.reduce((share, bit, place) => share + Number(bit) / 2 ** (place + 1), 0);
}

/**
 * SCAN goes by the keys' hashes, so its start is a fair sample. On a cluster node it goes slot by slot, and keys
 * with one hash tag lie together, so there all names are read and some are picked.
 */
export async function sampleOf(
  reader: Reader,
  weigher: KeyWeigher,
  size: DatabaseSize,
  wanted: number,
  isCluster: boolean,
): Promise<Sample> {
  const pickedShare = isCluster ? Math.min(wanted / Math.max(size.keys, 1), 1) : 1;
  const [met, keys] = [new Set<string>(), [] as SeenKey[]];
  let cursor = "0";
  do {
    const reply = await reader.need("SCAN", cursor, "COUNT", weigher.batchKeys);
    if (!Array.isArray(reply) || !Array.isArray(reply[1]) || !/^\d{1,20}$/.test(String(reply[0])))
      throw new TargetDown("its reply to SCAN is not Redis's");
    cursor = String(reply[0]);
    const names = reply[1]
      .map(String)
      .filter((name) => pickedShare === 1 || xxh32(name) < pickedShare * 2 ** 32)
      // A table that shrinks meanwhile shows some keys again.
      .filter((name) => met.size < met.add(name).size)
      .map((name) => Buffer.from(name, "latin1"));
    keys.push(...(await weigher.weigh(names, size.hashesWithDeadlines > 0)));
  } while (cursor !== "0" && (isCluster || met.size < wanted + weigher.batchKeys));
  return reconciled(keys, pickedShare * shareBefore(cursor), size);
}

/** INFO's counts are exact, so they stand wherever the sample agrees with them. But they include dead keys. */
function reconciled(keys: readonly SeenKey[], share: number, size: DatabaseSize): Sample {
  const withTtl = keys.filter(({ deadlineMs }) => deadlineMs !== Number.POSITIVE_INFINITY).length;
  const compared = (seen: number, counted: number): { weight: number; missing: number } => {
    const expected = share * counted;
    const slack = DEVIATIONS * Math.sqrt((Math.max(expected, seen) + 1) * (1 - share)) + DRIFT * expected;
    const agrees = Math.abs(seen - expected) <= slack;
    return {
      weight: agrees && share < 1 ? Math.max(counted / Math.max(seen, 1), 1) : 1 / share,
      missing: agrees ? 0 : counted - seen / share,
    };
  };
  const lasting = compared(keys.length - withTtl, size.keys - size.keysWithTtl);
  const expiring = compared(withTtl, size.keysWithTtl);
  const isFair = share === 1 || (lasting.missing === 0 && expiring.missing >= 0);
  const evenWeight = Math.max(size.keys / Math.max(keys.length, 1), 1);
  return {
    keys,
    weights: {
      withTtl: isFair ? expiring.weight : evenWeight,
      withoutTtl: isFair ? lasting.weight : evenWeight,
    },
    deadKeys: isFair ? Math.max(Math.round(expiring.missing), 0) : 0,
    isFair,
  };
}
