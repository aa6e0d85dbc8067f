import { type Change, changeBytes } from "../persistence/disk.ts";
import { Replayer } from "../persistence/replayer.ts";
import { loadSnapshot, takeSnapshot } from "../persistence/snapshot.ts";
import type { Server } from "../server.ts";

/** The connection between a primary and one replica, to be broken and mended at will. */
export interface ReplicationLink {
  cut(): void;
  /** The replica gets what it missed, or all the data anew if that has outgrown `repl-backlog-size`. */
  restore(): void;
}

export class Link implements ReplicationLink {
  isUp = false;
  /** How much of the primary's stream the replica has applied, in bytes. */
  offset = 0;
  /** What the replica has yet to apply. Without it, only a full sync will do. */
  private backlog: Change[] | undefined;
  private isDeliveryDue = false;
  private readonly replayer: Replayer;

  constructor(
    readonly primary: Server,
    readonly replica: Server,
  ) {
    this.replayer = new Replayer(replica);
  }

  cut(): void {
    if (this.isUp) this.deliver();
    this.isUp = false;
  }

  restore(): void {
    if (!this.primary.replication.links.has(this))
      throw new Error("The replica no longer follows this primary");
    this.isUp = true;
    this.replica.beginPass();
    this.deliver();
    this.replica.endPass();
  }

  send(change: Change): void {
    this.backlog?.push(change);
    const { replication, settings } = this.primary;
    if (this.isUp) this.deliverSoon();
    else if (replication.offset - this.offset > settings["repl-backlog-size"]) this.backlog = undefined;
  }

  /** The primary's data has been replaced, so its stream no longer leads to it. */
  startOver(): void {
    this.backlog = undefined;
    if (this.isUp) this.deliverSoon();
  }

  /** In a pass of its own: the primary is in mid-command, and a transaction has to arrive whole. */
  private deliverSoon(): void {
    if (this.isDeliveryDue) return;
    this.isDeliveryDue = true;
    this.replica.schedule(this.replica.clock.now(), () => {
      this.isDeliveryDue = false;
      if (this.isUp) this.deliver();
    });
  }

  private deliver(): void {
    const { backlog, primary, replica } = this;
    this.backlog = [];
    for (const change of backlog ?? []) {
      this.replayer.follow(change);
      this.offset += changeBytes(change);
    }
    if (backlog) return;
    loadSnapshot(replica, takeSnapshot(primary));
    this.offset = primary.replication.offset;
    replica.persistence.log.invalidate();
    for (const link of replica.replication.links) link.startOver();
  }
}
