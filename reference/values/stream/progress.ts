import type { StreamProfile } from "../../profiles/profile.ts";
import { type Group, UNKNOWN } from "./group.ts";
import type { StreamId } from "./id.ts";
import type { StreamValue } from "./stream.ts";

/** How far a group has read. A deletion in the middle of the stream makes that unknown until the group has passed it. */
export class Progress {
  private readonly firstId: StreamId;

  constructor(
    private readonly stream: StreamValue,
    private readonly profile: StreamProfile,
  ) {
    this.firstId = stream.firstId;
  }

  /** For an entry that is delivered for the first time. */
  advance(group: Group, id: StreamId): void {
    const isNext = this.profile.countSeesTrimming
      ? group.lastId >= this.firstId && !this.hasGapFrom(group.lastId)
      : !this.hasGapFrom(id);
    if (isNext && group.entriesRead !== UNKNOWN) group.entriesRead++;
    else if (this.stream.entriesAdded > 0) group.entriesRead = this.positionOf(id);
    group.lastId = id;
  }

  lag({ lastId, entriesRead }: Group): number | null {
    const { entriesAdded, size, maxDeletedId } = this.stream;
    const isBeforeAll = size === 0 || (lastId < this.firstId && maxDeletedId < this.firstId);
    if (entriesAdded === 0) return 0;
    if (isBeforeAll && this.profile.lagSeesTrimming) return size;
    const read = entriesRead !== UNKNOWN && !this.hasGapFrom(lastId) ? entriesRead : this.positionOf(lastId);
    return read === UNKNOWN ? null : entriesAdded - read;
  }

  private hasGapFrom(id: StreamId): boolean {
    const { size, maxDeletedId } = this.stream;
    const isBehindFirst = this.firstId > maxDeletedId && !this.profile.countsTrimmedGaps;
    return size > 0 && maxDeletedId > 0n && id <= maxDeletedId && !isBehindFirst;
  }

  /** How many of the entries ever added lie up to the id, or `UNKNOWN`. */
  positionOf(id: StreamId): number {
    const { entriesAdded, size, lastId, maxDeletedId } = this.stream;
    if (size === 0 && id <= lastId) return entriesAdded;
    if (this.profile.countsTrimmedGaps && id > 0n && id < maxDeletedId) return UNKNOWN;
    if (id === lastId) return entriesAdded;
    const hasNoGap = maxDeletedId === 0n || maxDeletedId < this.firstId;
    return hasNoGap && id <= this.firstId ? entriesAdded - size + Number(id === this.firstId) : UNKNOWN;
  }
}
