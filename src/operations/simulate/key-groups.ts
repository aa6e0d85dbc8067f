import type { Slice } from "../../../reference/tools.ts";
import { matchesGlob } from "../../../reference/tools.ts";
import { ANY, type Branch, Patterns, type PatternTree } from "../snapshot/patterns.ts";

/** The keys of one pattern, apart by whether `--cache` names them. */
export interface KeyGroup {
  readonly pattern: string;
  readonly isCache: boolean;
}

/** A group that has keys outside the sample. */
export interface UnsampledGroup extends KeyGroup {
  readonly hasTtls: boolean;
  readonly isWritten: boolean;
}

const MAX_PATTERNS_NAMED = 4;

/** A trace of rows that starts empty keeps no names, and by its format every miss is refilled. */
const ALL_ROWS: KeyGroup = { pattern: ANY, isCache: true };

export const groupId = ({ pattern, isCache }: KeyGroup): string => `${Number(isCache)} ${pattern}`;

/** The patterns of `--cache`, which match names as those of SCAN do. */
export class CacheNames {
  private readonly globs: readonly string[];

  constructor(globs: readonly string[] = []) {
    this.globs = globs.map((glob) => Buffer.from(glob).toString("latin1"));
  }

  has(key: Slice): boolean {
    if (this.globs.length === 0) return false;
    const name = key.text();
    return this.globs.some((glob) => matchesGlob(glob, name));
  }
}

/** Gives each key what `create` made for its group. */
export class ByGroup<Item> {
  readonly items = new Map<string, Item>();
  private readonly byBranch = new Map<number, Item>();
  private readonly patterns: Patterns | undefined;
  private readonly cache: CacheNames;

  constructor(
    { patterns, cache }: { readonly patterns?: PatternTree; readonly cache?: readonly string[] },
    private readonly create: (group: KeyGroup) => Item,
  ) {
    this.patterns = patterns && new Patterns(patterns);
    this.cache = new CacheNames(cache);
  }

  of(key: Slice): Item {
    const { patterns, byBranch } = this;
    if (!patterns) return this.ofGroup(ALL_ROWS);
    const [branch, isCache] = [patterns.find(key), this.cache.has(key)];
    const place = 2 * branch.id + Number(isCache);
    const item = byBranch.get(place) ?? this.ofGroup({ pattern: patterns.patternOf(branch), isCache });
    byBranch.set(place, item);
    return item;
  }

  private ofGroup(group: KeyGroup): Item {
    const item = this.items.get(groupId(group)) ?? this.create(group);
    this.items.set(groupId(group), item);
    return item;
  }
}

/** A sample may lack a rare pattern, such as a lock's, which a policy could evict all the same. */
export class UnsampledKeys {
  private readonly seen = new Map<number, Omit<UnsampledGroup, "pattern"> & { readonly branch: Branch }>();

  constructor(
    private readonly patterns: Patterns,
    private readonly cache: CacheNames,
  ) {}

  note(key: Slice, hasTtl: boolean, isWrite: boolean): void {
    const [branch, isCache] = [this.patterns.find(key), this.cache.has(key)];
    const place = 2 * branch.id + Number(isCache);
    const { hasTtls = false, isWritten = false } = this.seen.get(place) ?? {};
    this.seen.set(place, { branch, isCache, hasTtls: hasTtls || hasTtl, isWritten: isWritten || isWrite });
  }

  /** A group may come more than once. */
  groups(): UnsampledGroup[] {
    return Array.from(this.seen.values(), ({ branch, ...rest }) => ({
      ...rest,
      pattern: this.patterns.patternOf(branch),
    }));
  }
}

/** Such as `session:*, lock:* and 3 more`. */
export function patternsText(
  groups: readonly Pick<KeyGroup, "pattern">[],
  most = MAX_PATTERNS_NAMED,
): string {
  const patterns = [...new Set(groups.map(({ pattern }) => pattern))];
  const others = patterns.splice(most).length;
  return new Intl.ListFormat("en-GB").format([...patterns, ...(others > 0 ? [`${others} more`] : [])]);
}
