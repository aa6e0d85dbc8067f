import type { Session } from "../../src/core/index.ts";

/** Waits until the server has taken another connection's blocking command. */
export async function untilBlocked(redis: Session): Promise<void> {
  for (let attempt = 0; attempt < 200; attempt++) {
    if ((await redis.info("clients")).number("blocked_clients") > 0) return;
    await redis.wait(5);
  }
}
