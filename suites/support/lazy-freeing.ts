import type { Command, Session } from "../../src/core/index.ts";

const MAX_POLLS = 200;

/** Too long for a compact encoding, so each is an allocation of its own. */
export const longMembers = (count: number): string[] =>
  Array.from({ length: count }, (_, index) => String(index).padStart(100, "m"));

export const largeSet = (size: number): Command => ["SADD", "key", ...longMembers(size)];

/** The objects that the background thread has freed, once it has none left to do. */
export async function freedInBackground(redis: Session): Promise<number> {
  let info = await redis.info("memory");
  for (let poll = 0; poll < MAX_POLLS && info.number("lazyfree_pending_objects") > 0; poll++) {
    await redis.wait(10);
    info = await redis.info("memory");
  }
  // The thread lowers the one figure before it raises the other.
  await redis.wait(50);
  return (await redis.info("memory")).number("lazyfreed_objects");
}
