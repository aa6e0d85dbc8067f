import { Listening } from "../../base/signal.ts";
import type { Cache } from "../../cache/cache.ts";
import { type Propagation, TO_LOG } from "../propagation.ts";
import { type Change, changeBytes, type Disk, type Snapshot } from "./disk.ts";
import { changesOf } from "./snapshot.ts";

const totalBytes = (changes: readonly Change[]): number =>
  changes.reduce((sum, change) => sum + changeBytes(change), 0);

/** Writes the server's changes to the disk's log, and replaces that log with a shorter one on request. */
export class AppendOnlyLog {
  bytes = 0;
  /** The size after the last rewrite or start. */
  baseBytes = 0;
  private isOn = false;
  /** Until a rewrite has ended, the disk may hold a log that lacks earlier changes, or none. */
  private isCurrent = false;
  private rewritten: Change[] | undefined;
  private readonly listening: Listening;

  constructor(
    private readonly cache: Cache,
    propagation: Propagation,
    private readonly disk: Disk,
  ) {
    this.listening = new Listening(() => [
      propagation.changes.on((change, audience) => audience & TO_LOG && this.append(change)),
    ]);
  }

  /** Goes on with the log that the server has just been loaded from. */
  resume(): void {
    this.turnOn();
    this.adopt(this.disk.log ?? []);
  }

  /** The log is then in need of a rewrite. */
  turnOn(): void {
    if (this.isOn) return;
    this.listening.set(true);
    this.isOn = true;
    this.invalidate();
  }

  turnOff(): void {
    this.listening.set(false);
    this.isOn = this.isCurrent = false;
  }

  get needsRewrite(): boolean {
    if (!this.isOn || !this.isCurrent) return this.isOn;
    const { settings } = this.cache;
    const percent = settings["auto-aof-rewrite-percentage"];
    const hasGrown = this.bytes * 100 >= this.baseBytes * (100 + percent);
    return percent > 0 && hasGrown && this.bytes > settings["auto-aof-rewrite-min-size"];
  }

  /** Takes the data as it is now. Returns the step that puts it, and the changes since, on the disk. */
  beginRewrite(snapshot: Snapshot): () => void {
    const rewritten = changesOf(snapshot);
    this.rewritten = rewritten;
    return () => {
      if (this.rewritten === rewritten) this.adopt(rewritten);
      this.rewritten = undefined;
    };
  }

  /** The data has changed behind the log's back, so neither it nor a rewrite under way describes it. */
  invalidate(): void {
    this.isCurrent = false;
    this.rewritten = undefined;
  }

  private adopt(log: Change[]): void {
    this.disk.log = log;
    this.bytes = this.baseBytes = totalBytes(log);
    this.isCurrent = this.isOn;
  }

  private append(change: Change): void {
    this.rewritten?.push(change);
    if (!this.isCurrent) return;
    this.disk.log!.push(change);
    this.bytes += changeBytes(change);
  }
}
