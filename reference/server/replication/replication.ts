import { Listening } from "../../base/signal.ts";
import { VirtualClock } from "../../base/time/virtual-clock.ts";
import type { Cache } from "../../cache/cache.ts";
import { type Change, changeBytes, type Snapshot } from "../persistence/disk.ts";
import type { Persistence } from "../persistence/persistence.ts";
import { type Propagation, TO_REPLICAS } from "../propagation.ts";
import { Link, type LinkEnd } from "./link.ts";

/** A server's place among primaries and replicas. It can be both at once, in a chain. */
export class Replication implements LinkEnd {
  /** To its replicas. */
  readonly links = new Set<Link>();
  /** To its primary. A replica without one cannot reach its primary. */
  upstream: Link | undefined;
  offset = 0;
  /** Where the server listens. */
  port = 0;
  private readonly listening: Listening;

  constructor(
    readonly cache: Cache,
    propagation: Propagation,
    private readonly persistence: Persistence,
  ) {
    this.listening = new Listening(() => [
      propagation.changes.on((change, audience) => audience & TO_REPLICAS && this.send(change)),
    ]);
  }

  /** Replaces this server's data with the primary's, and follows its changes from then on. */
  follow(primary: LinkEnd): Link {
    for (let above: LinkEnd | undefined = primary; above; above = above.upstream?.primary) {
      if (above === this) throw new RangeError("An engine cannot follow itself or one of its replicas");
    }
    const clocks = [primary.cache.loop.clock, this.cache.loop.clock];
    if (clocks[0] !== clocks[1] && clocks.some((clock) => clock instanceof VirtualClock)) {
      throw new RangeError(
        "A primary and its replica have to share a clock: give both the same VirtualClock",
      );
    }
    this.leavePrimary();
    this.cache.setRole(true);
    const link = new Link(primary, this);
    this.upstream = link;
    primary.links.add(link);
    primary.relisten();
    link.restore();
    return link;
  }

  promote(): void {
    this.leavePrimary();
    this.cache.setRole(false);
  }

  close(): void {
    this.leavePrimary();
    for (const { replica } of this.links) replica.leavePrimary();
  }

  apply(change: Change): void {
    this.persistence.replayer.follow(change);
  }

  snapshot(): Snapshot {
    return this.persistence.snapshot();
  }

  replaceData(snapshot: Snapshot): void {
    this.persistence.replayer.loadSnapshot(snapshot);
    this.persistence.log.invalidate();
    for (const link of this.links) link.startOver();
  }

  leavePrimary(): void {
    const link = this.upstream;
    if (!link) return;
    link.isUp = false;
    link.primary.links.delete(link);
    link.primary.relisten();
    this.upstream = undefined;
  }

  /** To be called when `links` has changed. */
  relisten(): void {
    this.listening.set(this.links.size > 0);
  }

  private send(change: Change): void {
    const { isReplica, isFollowing } = this.cache.state;
    // What a writable replica does on its own stays with it.
    if (isReplica && !isFollowing) return;
    this.offset += changeBytes(change);
    for (const link of this.links) link.send(change);
  }
}
