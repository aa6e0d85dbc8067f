import { POLICIES, type Policy } from "../profiles/policies.ts";
import { EXPIRY_STRATEGIES, type ExpiryStrategy } from "../profiles/strategies.ts";

/**
 * The circumstances that the cache works under. The server sets them.
 * In Redis: fields of the global `redisServer` (server.h).
 */
export class State {
  /** The clock's latest reading. */
  preciseNowMs = 0;
  /** The time that deadlines are compared with. It stands still during a command or transaction. */
  nowMs = 0;
  /** The same with its fraction. */
  requestMs = 0;
  policy: Policy = POLICIES.noeviction;
  strategy: ExpiryStrategy = EXPIRY_STRATEGIES.redis;
  /** DEBUG SET-ACTIVE-EXPIRE */
  expiresActively = true;
  isReplica = false;
  /** The work at hand comes from a primary or a log, and so still sees expired keys. */
  isFollowing = false;
  /** The work at hand does not count as a use of its keys. */
  hidesUse = false;
  /** While a snapshot or log is being loaded, nothing expires and nothing is evicted. */
  isLoading = false;
  /** While a snapshot is being written, uses of keys go unrecorded and ticks leave the tables alone. */
  hasChildProcess = false;
  /** CLIENT PAUSE: an expired key reads as missing but stays, and nothing is evicted. */
  isPaused = false;
  /** Many make the ticks come faster. */
  connections = 0;
  /** Counts writes. */
  changes = 0;
}
