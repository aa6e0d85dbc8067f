import type { InfoFields } from "../info/sections.ts";
import type { Server } from "../server.ts";
import { AppendOnlyLog } from "./append-only-log.ts";
import { Disk } from "./disk.ts";
import { Replayer } from "./replayer.ts";
import { loadSnapshot, takeSnapshot } from "./snapshot.ts";

export type JobKind = "save" | "rewrite";

/**
 * Snapshots and the log. A background job stands for Redis's child process: it takes the data when it
 * starts, only one runs at a time, and the next tick finds it finished.
 */
export class Persistence {
  disk = new Disk();
  readonly log: AppendOnlyLog;
  readonly scheduled = new Set<JobKind>();
  lastSaveMs: number;
  private job: { readonly kind: JobKind; finish(): void } | undefined;
  private changesAtSave = 0;
  private isOpen = false;

  constructor(private readonly server: Server) {
    this.log = new AppendOnlyLog(server);
    this.lastSaveMs = server.nowMs;
    server.hooks.tick.push(() => this.tick());
    server.config.onChange.push((name) => {
      if (name === "appendonly" && this.isOpen) this.switchLog();
    });
  }

  get running(): JobKind | undefined {
    return this.job?.kind;
  }

  /** Loads the disk, once the settings are in force. With the log on, a snapshot is ignored. */
  open(disk = this.disk): void {
    const { server } = this;
    this.disk = disk;
    if (server.settings.appendonly) {
      this.replayLog();
      this.log.resume();
    } else if (disk.snapshot) loadSnapshot(server, disk.snapshot);
    this.changesAtSave = server.changes;
    this.isOpen = true;
  }

  save(): void {
    this.beginSave()();
  }

  reload(): void {
    this.save();
    loadSnapshot(this.server, this.disk.snapshot!);
    this.changesAtSave = this.server.changes;
  }

  replayLog(): void {
    new Replayer(this.server).load(this.disk.log ?? []);
  }

  start(kind: JobKind): void {
    this.job = { kind, finish: kind === "save" ? this.beginSave() : this.log.beginRewrite() };
    this.scheduled.delete(kind);
    this.server.hasChildProcess = true;
  }

  infoFields(): InfoFields {
    const { server, log } = this;
    const { appendonly } = server.settings;
    return {
      loading: Number(server.isLoading),
      rdb_changes_since_last_save: server.changes - this.changesAtSave,
      rdb_bgsave_in_progress: Number(this.running === "save"),
      rdb_last_save_time: Math.floor(this.lastSaveMs / 1000),
      rdb_last_bgsave_status: "ok",
      aof_enabled: Number(appendonly),
      aof_rewrite_in_progress: Number(this.running === "rewrite"),
      aof_rewrite_scheduled: Number(this.scheduled.has("rewrite")),
      aof_last_bgrewrite_status: "ok",
      ...(appendonly && { aof_current_size: log.bytes, aof_base_size: log.baseBytes }),
    };
  }

  private beginSave(): () => void {
    const { server } = this;
    const { changes } = server;
    const snapshot = takeSnapshot(server);
    return () => {
      this.disk.snapshot = snapshot;
      this.changesAtSave = changes;
      this.lastSaveMs = server.nowMs;
    };
  }

  private switchLog(): void {
    if (this.server.settings.appendonly) this.log.turnOn();
    else this.log.turnOff();
    this.startWhatIsDue();
  }

  private tick(): void {
    this.job?.finish();
    this.job = undefined;
    this.server.hasChildProcess = false;
    this.startWhatIsDue();
  }

  private startWhatIsDue(): void {
    if (this.log.needsRewrite) this.scheduled.add("rewrite");
    if (this.job || this.scheduled.size === 0) return;
    this.start(this.scheduled.has("rewrite") ? "rewrite" : "save");
  }
}
