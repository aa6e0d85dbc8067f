import type { Command, Reply } from "../../src/core/index.ts";

/**
 * `write` replaces a key with its deadline. `claim` makes one only if it is missing. `expire` gives a key
 * that exists a new deadline.
 */
export type Action = "write" | "claim" | "expire" | "persist" | "delete" | "read";

/** What a reply says of the key as the command met it. No state of the key explains an `odd` one. */
export type Sight = "present" | "missing" | "unknown" | "odd";

/** One command on one key. The server ran it at some instant from `sentMs` to `repliedMs`. */
export interface Operation {
  readonly action: Action;
  readonly lifetimeMs?: number;
  /** What it writes, or what a read got. */
  readonly value?: string;
  readonly sight: Sight;
  readonly client: number;
  readonly sentMs: number;
  readonly repliedMs: number;
  readonly command: Command;
  readonly reply: Reply;
}

/** Operations that were under way together. Only those of one client have an order. */
export type Round = readonly Operation[];

export interface KeyHistory {
  readonly key: string;
  /** Undefined on a server without separate databases. */
  readonly database?: number;
  /** Each was answered before the next was sent. */
  readonly rounds: readonly Round[];
}

/** The span in which a deadline falls, on the client's clock. */
export interface Deadline {
  readonly earliestMs: number;
  readonly latestMs: number;
}

export const NEVER: Deadline = { earliestMs: Infinity, latestMs: Infinity };

/** A server counts in whole milliseconds, and may end a key as its last one begins or as it ends. */
const ROUNDING_MS = 1;
/** The wall clock, which servers follow, may jump this far against the monotonic one. More voids the trial. */
export const JUMP_MS = 0.25;
/** Twice the rate at which NTP may slew a clock, as the server may be on another machine. */
export const DRIFT = 0.001;

export function deadlineOf({ lifetimeMs, sentMs, repliedMs }: Operation): Deadline {
  if (lifetimeMs === undefined) return NEVER;
  const doubtMs = ROUNDING_MS + JUMP_MS + DRIFT * lifetimeMs;
  return { earliestMs: sentMs + lifetimeMs - doubtMs, latestMs: repliedMs + lifetimeMs + doubtMs };
}

/** Whether the key has this operation's deadline, or none, from then on. */
export const setsDeadline = ({ action, sight }: Operation): boolean =>
  action === "write" ||
  (action === "claim" && sight === "missing") ||
  ((action === "expire" || action === "persist") && sight === "present");
