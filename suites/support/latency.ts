import type { Session } from "../../src/core/index.ts";

/** The longest that LATENCY has seen of this event, in ms. 0 if it has seen none. */
export async function longestEventMs(redis: Session, name: string): Promise<number> {
  const events = await redis.send("LATENCY", "LATEST");
  const event = Array.isArray(events) && events.find((row) => Array.isArray(row) && row[0] === name);
  return event ? Number(event[3]) : 0;
}
