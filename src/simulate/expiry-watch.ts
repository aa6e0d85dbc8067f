import type { Engine } from "../../reference/index.ts";

const SECOND_MS = 1000;

/** Measures what Redis has no counters for: bursts of expiry, and the memory that expired keys hold. */
export class ExpiryWatch {
  /** The most keys removed as expired within one second. */
  worstBurst = 0;
  private deadByteMs = 0;
  /** When each tick of the last second came, and how many keys had expired by then. */
  private readonly recent: { readonly atMs: number; readonly expired: number }[];
  private readonly server: Engine["server"];

  constructor({ server }: Engine) {
    this.server = server;
    this.recent = [{ atMs: server.nowMs, expired: 0 }];
    server.hooks.tick.push(() => this.noteBurst());
    const db = server.keyspace.database(0);
    const remove = db.remove.bind(db);
    db.remove = (entry) => {
      this.noteDead(entry);
      remove(entry);
    };
  }

  /** Call it once, at the end: the bytes held by expired keys, averaged over time. */
  finish(): number {
    const { server } = this;
    this.noteBurst();
    for (const entry of server.keyspace.database(0).deadlines.all()) this.noteDead(entry);
    return Math.round(this.deadByteMs / Math.max(server.nowMs - server.startedMs, 1));
  }

  private noteDead(entry: number): void {
    const { nowMs, entries, keyspace } = this.server;
    const deadMs = nowMs - entries.deadlineMs(entry);
    if (deadMs > 0) this.deadByteMs += deadMs * keyspace.database(0).memoryOf(entry);
  }

  private noteBurst(): void {
    const { recent } = this;
    const now = { atMs: this.server.nowMs, expired: this.server.stats.expiredKeys };
    // Ticks drift a little, so the window starts at the last one that is at least about a second old.
    while (now.atMs - (recent[1]?.atMs ?? now.atMs) >= SECOND_MS - 1) recent.shift();
    this.worstBurst = Math.max(this.worstBurst, now.expired - (recent[0]?.expired ?? 0));
    recent.push(now);
  }
}
