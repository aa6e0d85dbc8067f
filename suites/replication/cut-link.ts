import { type Command, type ReplicaSession, repeat, type Session } from "../../src/core/index.ts";

export const KEYS = 10;
const LIFETIME_MS = 1000;

/**
 * Replicates `KEYS` keys, cuts the link, lets the primary run `meanwhile` before their deadline, and waits
 * until a second after it.
 */
export async function expireBehindCutLink(
  primary: Session,
  replica: ReplicaSession,
  meanwhile: readonly Command[] = [],
): Promise<void> {
  const deadlineMs = (await primary.time()) + LIFETIME_MS;
  await primary.sendAll(repeat(KEYS, (index) => ["SET", `key:${index}`, "value", "PXAT", deadlineMs]));
  await replica.caughtUp();
  await replica.cutLink();
  await primary.sendAll(meanwhile);
  await primary.ensureBefore(deadlineMs, "cutting the link");
  await primary.waitUntil(deadlineMs + 1000);
}
