import { Signal } from "../base/signal.ts";
import type { Slice } from "../base/slice.ts";
import type { Entry } from "./entries.ts";

type DatabaseId = number;

/**
 * All that the cache tells the world. A key's bytes are valid only during the event.
 * In Redis: direct calls, such as `signalModifiedKey` (db.c) and `notifyKeyspaceEvent` (notify.c).
 */
export class CacheEvents {
  readonly hit = new Signal();
  readonly missed = new Signal();
  /** A key was added, read or written. */
  readonly used = new Signal<Entry>();
  /** A key's value or deadline has changed, or the key has gone. */
  readonly modified = new Signal<DatabaseId, Slice>();
  /** What happened to a key, by the class and the name that keyspace notifications give it. */
  readonly happened = new Signal<DatabaseId, Slice, number, string>();
  /** The entry is still whole. */
  readonly removing = new Signal<Entry>();
  /** With whether a command came upon it. */
  readonly expired = new Signal<DatabaseId, Slice, boolean>();
  /** With whether the key had not expired yet. */
  readonly evicted = new Signal<DatabaseId, Slice, boolean>();
  /** With whether the deadline came along with the value from elsewhere. */
  readonly deadlineSet = new Signal<Entry, boolean>();
  readonly deadlineCleared = new Signal<Entry>();
  /** With when the first field of the entry's hash expires; Infinity if none does any more. */
  readonly fieldDeadlinesChanged = new Signal<Entry, number>();
  readonly fieldsExpired = new Signal<DatabaseId, Slice, readonly string[], boolean>();
  /** So many keys and fields were given a deadline that was already over, and count as expired. */
  readonly timedOut = new Signal<number, number>();
  /** A database is about to be emptied, or to take the contents of another. */
  readonly replacing = new Signal<DatabaseId, DatabaseId | undefined>();
  /** A command has emptied one database, or all. */
  readonly flushed = new Signal();
  /** So many values went to the thread that frees them. */
  readonly freedLazily = new Signal<number>();
  /** A large value was freed on the spot as it expired or was evicted, which took so many ms. */
  readonly freedAtOnce = new Signal<"expired" | "evicted", number>();
  /** With its length in ms, the share of expired keys that it met, and whether it ran out of time. */
  readonly cycleEnded = new Signal<number, number, boolean>();
  /** So many cycles, which would have found next to nothing, were not run. */
  readonly cyclesSkipped = new Signal<number>();
  /** With its length in ms. */
  readonly evictionEnded = new Signal<number>();
  /** Memory was found over the limit, or under it again. */
  readonly limitCrossed = new Signal<boolean>();
  readonly ticked = new Signal();
}
