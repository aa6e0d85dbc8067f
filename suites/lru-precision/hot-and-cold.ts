import type { Session } from "../../src/core/index.ts";
import { KeyGroup, writeKeys } from "../support/key-group.ts";

export interface HotAndCold {
  readonly hot: KeyGroup;
  readonly cold: KeyGroup;
}

/**
 * Empties the server and writes two groups, mixed, because some releases sample the newest keys of a
 * bucket first. FLUSHALL leaves the pool of candidates as it is, so each case names its keys differently.
 */
export async function startWithTwoGroups(
  redis: Session,
  name: string,
  size: number,
  value: string,
): Promise<HotAndCold> {
  redis.beginCase();
  const hot = new KeyGroup(`${name}:hot`, size);
  const cold = new KeyGroup(`${name}:cold`, size);
  await redis.flush();
  await writeKeys(
    redis,
    hot.keys.flatMap((key, index) => [key, cold.keys[index] ?? ""]),
    value,
  );
  return { hot, cold };
}
