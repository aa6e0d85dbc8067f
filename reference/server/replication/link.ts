import type { Cache } from "../../cache/cache.ts";
import { type Change, changeBytes, type Snapshot } from "../persistence/disk.ts";

/** The connection between a primary and one replica, to be broken and mended at will. */
export interface ReplicationLink {
  cut(): void;
  /** The replica gets what it missed, or all the data anew if that has outgrown `repl-backlog-size`. */
  restore(): void;
}

/** What a link needs of the servers at its ends. */
export interface LinkEnd {
  readonly cache: Cache;
  readonly port: number;
  /** Bytes sent to replicas so far. */
  readonly offset: number;
  readonly links: Set<Link>;
  readonly upstream: Link | undefined;
  apply(change: Change): void;
  snapshot(): Snapshot;
  replaceData(snapshot: Snapshot): void;
  leavePrimary(): void;
  relisten(): void;
}

export class Link implements ReplicationLink {
  isUp = false;
  /** How much of the primary's stream the replica has applied, in bytes. */
  offset = 0;
  /** What the replica has yet to apply. Without it, only a full sync will do. */
  private backlog: Change[] | undefined;
  private isDeliveryDue = false;

  constructor(
    readonly primary: LinkEnd,
    readonly replica: LinkEnd,
  ) {}

  cut(): void {
    if (this.isUp) this.deliver();
    this.isUp = false;
  }

  restore(): void {
    if (!this.primary.links.has(this)) throw new Error("The replica no longer follows this primary");
    this.isUp = true;
    this.replica.cache.loop.beginPass();
    this.deliver();
    this.replica.cache.loop.endPass();
  }

  send(change: Change): void {
    this.backlog?.push(change);
    const { offset, cache } = this.primary;
    if (this.isUp) this.deliverSoon();
    else if (offset - this.offset > cache.settings["repl-backlog-size"]) this.backlog = undefined;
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
    const { loop } = this.replica.cache;
    loop.schedule(loop.clock.now(), () => {
      this.isDeliveryDue = false;
      if (this.isUp) this.deliver();
    });
  }

  private deliver(): void {
    const { backlog, primary, replica } = this;
    this.backlog = [];
    for (const change of backlog ?? []) {
      replica.apply(change);
      this.offset += changeBytes(change);
    }
    if (backlog) return;
    replica.replaceData(primary.snapshot());
    this.offset = primary.offset;
  }
}
