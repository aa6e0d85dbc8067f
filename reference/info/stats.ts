/** The counters that CONFIG RESETSTAT resets. */
export class Stats {
  connectionsReceived = 0;
  commandsProcessed = 0;
  netInputBytes = 0;
  netOutputBytes = 0;
  keyspaceHits = 0;
  keyspaceMisses = 0;
  expiredKeys = 0;
  expiredFields = 0;
  expiredStaleShare = 0;
  expiredTimeCapReached = 0;
  expireCycleMs = 0;
  evictedKeys = 0;
  /** Those that had not expired yet. Redis has no such counter. */
  evictedLiveKeys = 0;
  lazyfreedObjects = 0;
  errorReplies = 0;
  readonly errorsByCode = new Map<string, number>();

  countError(message: string): void {
    const code = message.split(" ", 1)[0]!;
    this.errorReplies++;
    this.errorsByCode.set(code, (this.errorsByCode.get(code) ?? 0) + 1);
  }
}
