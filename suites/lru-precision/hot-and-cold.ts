import type { Session } from "../../src/core/index.ts";
import { KeyGroup } from "../support/key-group.ts";

export interface HotAndCold {
  readonly hot: KeyGroup;
  readonly cold: KeyGroup;
}

/**
 * Empties the server and writes the cold keys. FLUSHALL leaves the pool of candidates as it is, so each case
 * has a name of its own for its keys, and old candidates match none of them.
 */
export async function startWithColdKeys(
  redis: Session,
  name: string,
  size: number,
  value: string,
): Promise<HotAndCold> {
  redis.beginCase();
  const groups = { hot: new KeyGroup(`${name}:hot`, size), cold: new KeyGroup(`${name}:cold`, size) };
  await redis.send("FLUSHALL", "SYNC");
  await groups.cold.write(redis, value);
  return groups;
}
