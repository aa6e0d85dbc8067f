import { repeat, type Session, type Subscription } from "../../src/core/index.ts";

export const DATABASES = 16;
export const TICK_MS = 100;
export const LONG_LIFETIME_MS = 3_600_000;
/** How long a key written with `PX 1` needs to be past its deadline for certain. */
export const FALL_DUE_MS = 3;

export const NOTIFY_EXPIRED = { "notify-keyspace-events": "Ex" } as const;

export async function setKeys(
  redis: Session,
  prefix: string,
  count: number,
  lifetimeMs: number,
): Promise<void> {
  await redis.sendAll(repeat(count, (index) => ["SET", `${prefix}:${index}`, "value", "PX", lifetimeMs]));
}

export async function pauseCycle(redis: Session): Promise<void> {
  await redis.send("DEBUG", "SET-ACTIVE-EXPIRE", 0);
}

/** Lets the cycle run again, once every key written with `PX 1` has fallen due. */
export async function resumeCycle(redis: Session): Promise<void> {
  await redis.wait(FALL_DUE_MS);
  await redis.send("DEBUG", "SET-ACTIVE-EXPIRE", 1);
}

/** Returns after a tick has run: a server that was held up runs an overdue one once it has answered. */
export async function awaitTick(redis: Session, tickMs: number): Promise<void> {
  await redis.wait(tickMs + 2);
  await redis.send("PING");
}

/** The start of a key's name. An event's channel has the database too, but that is another rule's to get right. */
export const dueIn = (database: number): string => `due:${database}`;
export const databaseOf = (key: string): number => Number(key.split(":")[1]);

export const subscribeToRemovals = (redis: Session): Promise<Subscription> =>
  redis.subscribe("__keyevent@*__:expired");

export interface Patience {
  readonly pollMs: number;
  readonly polls: number;
}

/**
 * Collects the keys of `expired` notifications until there are at least `wanted`, in the server's order.
 * Patience counts polls, not time, so a stalled machine cannot use it up.
 */
export async function awaitRemovals(
  redis: Session,
  subscription: Subscription,
  wanted: number,
  { pollMs, polls }: Patience,
): Promise<string[]> {
  const removals: string[] = [];
  for (let poll = 0; poll < polls && removals.length < wanted; poll++) {
    await redis.wait(pollMs);
    for (const { payload } of await subscription.take()) removals.push(payload);
  }
  return removals;
}

/** How far the cycle moved on between each removal and the next, counting databases in a ring. */
export function databaseSteps(removals: readonly string[]): number[] {
  const databases = removals.map(databaseOf);
  return databases
    .slice(1)
    .map((database, index) => (database - (databases[index] ?? 0) + DATABASES) % DATABASES);
}
