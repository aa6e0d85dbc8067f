import type { Cache } from "../../cache/cache.ts";
import type { Propagation } from "../propagation.ts";
import type { Libraries } from "../scripts/libraries.ts";
import { AppendOnlyLog } from "./append-only-log.ts";
import type { Disk, Snapshot } from "./disk.ts";
import type { Replayer } from "./replayer.ts";
import { takeSnapshot } from "./snapshot.ts";

export type JobKind = "save" | "rewrite";

/**
 * Snapshots and the log. A background job stands for Redis's child process: it takes the data when it
 * starts, only one runs at a time, and the next tick finds it finished.
 */
export class Persistence {
  readonly log: AppendOnlyLog;
  readonly scheduled = new Set<JobKind>();
  lastSaveMs: number;
  private job: { readonly kind: JobKind; finish(): void } | undefined;
  private changesAtSave = 0;
  private isOpen = false;

  constructor(
    private readonly cache: Cache,
    private readonly libraries: Libraries,
    propagation: Propagation,
    readonly replayer: Replayer,
    private readonly disk: Disk,
  ) {
    this.log = new AppendOnlyLog(cache, propagation, disk);
    this.lastSaveMs = cache.state.nowMs;
    cache.events.ticked.on(() => this.tick());
  }

  get unsavedChanges(): number {
    return this.cache.state.changes - this.changesAtSave;
  }

  get running(): JobKind | undefined {
    return this.job?.kind;
  }

  /** Loads the disk, once the settings are in force. With the log on, a snapshot is ignored. */
  open(): void {
    if (this.cache.settings.appendonly) {
      this.replayLog();
      this.log.resume();
    } else if (this.disk.snapshot) this.replayer.loadSnapshot(this.disk.snapshot);
    this.changesAtSave = this.cache.state.changes;
    this.isOpen = true;
  }

  snapshot(): Snapshot {
    return takeSnapshot(this.cache, this.libraries);
  }

  save(): void {
    this.beginSave()();
  }

  reload(): void {
    this.save();
    this.replayer.loadSnapshot(this.disk.snapshot!);
    this.changesAtSave = this.cache.state.changes;
  }

  replayLog(): void {
    this.replayer.load(this.disk.log ?? []);
  }

  start(kind: JobKind): void {
    this.job = { kind, finish: kind === "save" ? this.beginSave() : this.log.beginRewrite(this.snapshot()) };
    this.scheduled.delete(kind);
    this.cache.state.hasChildProcess = true;
  }

  /** To be called when `appendonly` has been set. */
  switchLog(): void {
    if (!this.isOpen) return;
    if (this.cache.settings.appendonly) this.log.turnOn();
    else this.log.turnOff();
    this.startWhatIsDue();
  }

  private beginSave(): () => void {
    const { state } = this.cache;
    const { changes } = state;
    const snapshot = this.snapshot();
    return () => {
      this.disk.snapshot = snapshot;
      this.changesAtSave = changes;
      this.lastSaveMs = state.nowMs;
    };
  }

  private tick(): void {
    this.job?.finish();
    this.job = undefined;
    this.cache.state.hasChildProcess = false;
    this.startWhatIsDue();
  }

  private startWhatIsDue(): void {
    if (this.log.needsRewrite) this.scheduled.add("rewrite");
    if (this.job || this.scheduled.size === 0) return;
    this.start(this.scheduled.has("rewrite") ? "rewrite" : "save");
  }
}
