import { type Command, type ReplicaSession, repeat, type Session } from "../../src/core/index.ts";

export const KEYS = 10;
export const LIFETIME_MS = 1000;

/**
 * Replicates the writes, which give keys the deadline, and cuts the link. The primary then runs `meanwhile`, and the
 * deadline passes. No deletion reaches the replica, so it holds the expired keys with no help from DEBUG.
 */
export async function passDeadlineCutOff(
  primary: Session,
  replica: ReplicaSession,
  writes: (deadlineMs: number) => Iterable<Command>,
  meanwhile: readonly Command[] = [],
): Promise<void> {
  const deadlineMs = (await primary.time()) + LIFETIME_MS;
  await primary.arrange([...writes(deadlineMs)]);
  await replica.caughtUp();
  await replica.cutLink();
  await primary.sendAll(meanwhile);
  await primary.ensureBefore(deadlineMs, "cutting the link");
  await primary.waitUntil(deadlineMs);
}

/** The same for `KEYS` keys, and a second more for the primary's cycle. */
export async function expireBehindCutLink(
  primary: Session,
  replica: ReplicaSession,
  meanwhile: readonly Command[] = [],
): Promise<void> {
  const writes = (deadlineMs: number): Iterable<Command> =>
    repeat(KEYS, (index) => ["SET", `key:${index}`, "value", "PXAT", deadlineMs]);
  await passDeadlineCutOff(primary, replica, writes, meanwhile);
  await primary.wait(1000);
}
