import { groupsOf } from "../../../core/group-by.ts";
import type { Branch, Patterns } from "../../snapshot/patterns.ts";
import type { Habit, Refill } from "../script.ts";

const MAX_EXAMPLES = 256;
/** Where no key is refilled twice, more different TTLs than this may have been drawn at random. */
const MAX_KINDS_OF_TTL = 8;
/** A deadline's TTL is known only to the millisecond in which a command ran. */
const SAME_TTL_MS = 20;
/** Misses of keys that exist nowhere are never refilled, and may be most misses. */
const MIN_SHARE_AFTER_READS = 0.1;
const MIN_SHARE_AFTER_WRITES = 0.5;

interface Evidence {
  readonly branch: Branch;
  readonly command: string;
  readonly isRead: boolean;
  occasions: number;
  followed: number;
  /** Of the keys that were refilled again, those with the same TTL less those with another. */
  sameTtls: number;
  readonly examples: Refill[];
}

function ttlsOf(sameTtls: number, kinds: number): Habit["ttls"] {
  if (sameTtls === 0 && kinds > MAX_KINDS_OF_TTL) return "either";
  return sameTtls < 0 ? "drawn" : "own";
}

/** Learns what the application does where a command does not find its key: after a read it may refill it, and after a write give it a TTL. */
export class Habits {
  private readonly all: Evidence[] = [];
  private readonly numbers = new Map<string, number>();

  numberOf(branch: Branch, command: string, isRead: boolean): number {
    const id = `${branch.id} ${command} ${isRead}`;
    const known = this.numbers.get(id);
    if (known !== undefined) return known;
    this.numbers.set(id, this.all.length);
    return (
      this.all.push({ branch, command, isRead, occasions: 0, followed: 0, sameTtls: 0, examples: [] }) - 1
    );
  }

  /** One occasion, with what followed if anything did, and what followed for the same key the last time. */
  note(habit: number, refill: Refill | undefined, earlier: Refill | undefined): void {
    const evidence = this.all[habit] as Evidence;
    evidence.occasions++;
    if (refill) evidence.examples[evidence.followed++ % MAX_EXAMPLES] = refill;
    if (refill && earlier)
      evidence.sameTtls += Math.abs(refill.ttlMs - earlier.ttlMs) <= SAME_TTL_MS ? 1 : -1;
  }

  /** Pools the evidence for the branches that turn out to be one kind. */
  finish(patterns: Patterns): Habit[] {
    const verdicts = new Map<Evidence, Habit>();
    for (const group of groupsOf(
      this.all,
      ({ branch, command, isRead }) => `${patterns.kindOf(branch)} ${command} ${isRead}`,
    )) {
      const [{ isRead }] = group;
      const sum = (field: "occasions" | "followed" | "sameTtls"): number =>
        group.reduce((total, each) => total + each[field], 0);
      const isUsual =
        sum("followed") >= (isRead ? MIN_SHARE_AFTER_READS : MIN_SHARE_AFTER_WRITES) * sum("occasions");
      const refills = isUsual ? group.flatMap(({ examples }) => examples).slice(0, MAX_EXAMPLES) : [];
      const kinds = new Set(refills.map(({ ttlMs }) => Math.round(ttlMs / 1000))).size;
      const habit = {
        refills: refills.sort((a, b) => a.ttlMs - b.ttlMs),
        ttls: ttlsOf(sum("sameTtls"), kinds),
      };
      for (const evidence of group) verdicts.set(evidence, habit);
    }
    return this.all.map((evidence) => verdicts.get(evidence) as Habit);
  }
}
