import { type Change, changeBytes } from "../persistence/disk.ts";
import type { Server } from "../server.ts";
import { VirtualClock } from "../time/virtual-clock.ts";
import { Link } from "./link.ts";
import { OwnKeys } from "./own-keys.ts";

/** A server's place among primaries and replicas. It can be both at once, in a chain. */
export class Replication {
  /** To its replicas. */
  readonly links = new Set<Link>();
  /** To its primary. A replica without one cannot reach its primary. */
  upstream: Link | undefined;
  /** Bytes sent to replicas so far. */
  offset = 0;
  private ownKeys: OwnKeys | undefined;
  private readonly sink = (databaseId: number, command: readonly string[]): void =>
    this.send({ databaseId, command });

  constructor(private readonly server: Server) {
    server.hooks.closing.push(() => {
      this.leavePrimary();
      for (const link of this.links) link.replica.replication.leavePrimary();
    });
  }

  becomeReplica(): void {
    this.server.isReplica = true;
    this.ownKeys ??= new OwnKeys(this.server);
  }

  /** Replaces this server's data with the primary's, and follows its changes from then on. */
  follow(primary: Server): Link {
    for (let above: Server | undefined = primary; above; above = above.replication.upstream?.primary) {
      if (above === this.server)
        throw new RangeError("An engine cannot follow itself or one of its replicas");
    }
    const clocks = [primary.clock, this.server.clock];
    if (clocks[0] !== clocks[1] && clocks.some((clock) => clock instanceof VirtualClock)) {
      throw new RangeError(
        "A primary and its replica have to share a clock: give both the same VirtualClock",
      );
    }
    this.leavePrimary();
    this.becomeReplica();
    const link = new Link(primary, this.server);
    this.upstream = link;
    primary.replication.attach(link);
    link.restore();
    return link;
  }

  promote(): void {
    this.leavePrimary();
    this.server.isReplica = false;
    this.server.keyTimers?.arm();
  }

  private leavePrimary(): void {
    const link = this.upstream;
    if (!link) return;
    link.isUp = false;
    link.primary.replication.detach(link);
    this.upstream = undefined;
  }

  private attach(link: Link): void {
    if (this.links.size === 0) this.server.propagation.add(this.sink);
    this.links.add(link);
  }

  private detach(link: Link): void {
    this.links.delete(link);
    if (this.links.size === 0) this.server.propagation.remove(this.sink);
  }

  private send(change: Change): void {
    const { isReplica, currentClient } = this.server;
    // What a writable replica does on its own stays with it.
    if (isReplica && !currentClient?.isPrimary) return;
    this.offset += changeBytes(change);
    for (const link of this.links) link.send(change);
  }
}
