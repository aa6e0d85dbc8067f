import { sum } from "simple-statistics";
import { percent } from "../../../core/index.ts";
import type { Branch } from "../../snapshot/patterns.ts";
import type { Role } from "../script.ts";
import type { Gap } from "../trace/gaps.ts";

/** Memory within this factor of where it stood is not growing. */
const FLAT = 1.02;
const [LEAST_FLAT_MS, LEAST_FLAT_SHARE] = [1000, 0.2];
const [LEAST_IGNORED, LEAST_IGNORED_SHARE] = [20, 0.05];
/** A pattern with fewer hits for each miss is one whose keys seldom exist, such as a list of bans. */
const LEAST_HITS_A_MISS = 0.1;
const [TELLING_REFILLS, FEW_WRITES_A_MISS] = [5, 0.1];

interface Reads {
  hits: number;
  misses: number;
  refills: number;
}

/** The stretch in which the traced server's memory has not grown. */
class Plateau {
  readonly reads = new Map<Branch, Reads>();
  writes = 0;
  /** The misses and the refills of keys that an earlier miss had left missing. */
  lateMisses = 0;
  lateRefills = 0;

  constructor(
    readonly sinceMs: number,
    readonly bytes: number,
  ) {}
}

export interface Occasion {
  readonly timeMs: number;
  readonly usedBytes: number;
  readonly branch: Branch;
  readonly role: Role;
  readonly isCreation: boolean;
  /** A full server would have refused it. */
  readonly needsRoom: boolean;
  readonly wasLeftMissing: boolean;
}

/**
 * MONITOR omits the writes that a full server refuses. What shows is flat memory, and misses that nothing follows.
 * Keys that exist nowhere look alike, but none of those is ever refilled, as a refused key is once there is room.
 */
export class Refusals {
  private plateau = new Plateau(0, 0);

  note({ timeMs, usedBytes, branch, role, isCreation, needsRoom, wasLeftMissing }: Occasion): void {
    if (usedBytes > FLAT * this.plateau.bytes) this.plateau = new Plateau(timeMs, usedBytes);
    const { plateau } = this;
    const reads = plateau.reads.get(branch) ?? { hits: 0, misses: 0, refills: 0 };
    plateau.reads.set(branch, reads);
    if (needsRoom) plateau.writes++;
    if (role === "hit") reads.hits++;
    else if (role === "miss") {
      reads.misses++;
      if (wasLeftMissing) plateau.lateMisses++;
    } else if (role === "refill" && isCreation) {
      reads.refills++;
      if (wasLeftMissing) plateau.lateRefills++;
    }
  }

  gaps(endMs: number): Gap[] {
    const { sinceMs, writes, lateMisses, lateRefills } = this.plateau;
    const all = [...this.plateau.reads.values()];
    const cached = all.filter(({ hits, misses }) => hits >= LEAST_HITS_A_MISS * misses);
    const total = (field: keyof Reads, some = all): number => sum(some.map((reads) => reads[field]));
    const ignored = total("misses", cached) - total("refills", cached);
    const share = ignored / (total("hits") + total("misses"));
    if (endMs - sinceMs < Math.max(LEAST_FLAT_MS, LEAST_FLAT_SHARE * endMs)) return [];
    if (ignored < LEAST_IGNORED || share < LEAST_IGNORED_SHARE) return [];
    const expectedLateRefills = (total("refills") * lateMisses) / total("misses");
    const looksFull =
      expectedLateRefills >= TELLING_REFILLS
        ? 4 * lateRefills >= expectedLateRefills
        : writes < FEW_WRITES_A_MISS * ignored;
    if (!looksFull) return [];
    return [
      {
        missing:
          `The server looks full: its memory does not grow, and ${percent(share)} of the reads miss with no write after ` +
          "them. MONITOR does not show the writes that a server refuses, so the capture may lack keys that need room.",
        remedy:
          "Look for errorstat_OOM in INFO errorstats. If it rises, raise maxmemory and capture again. " +
          "If those keys exist nowhere, take their reads out of the capture.",
        bearsOn: "all",
      },
    ];
  }
}
