import { median, sum } from "simple-statistics";
import type { Slice } from "../../../reference/tools.ts";
import { groupBy } from "../../core/group-by.ts";
import { isCommonWord, isPlainWord, MAX_WORD_BYTES } from "./words.ts";

export const ANY = "*";

const [MAX_DEPTH, MAX_LEAD_BYTES] = [12, 3];
/** A word in fewer keys could tell whose they are. */
const MIN_KEYS = 10;
/** More words than this in one place are ids or people's names, not kinds of key. */
const MAX_KINDS = 64;
/** Among those, a kind has many times the keys of the usual word and is no rarity, or else has a large share. */
const [STANDS_OUT, RARE_SHARE, LARGE_SHARE] = [10, 0.001, 0.03];
/** Beyond these, only a word that keeps coming gets a branch. */
const [FREE_WORDS, FREE_BRANCHES] = [256, 10_000];
const MAX_BRANCHES = 30_000;
const CANDIDATES = 1024;
/** Keeps a hash among the small integers, which a Map finds quickest. */
const HASH_MASK = 2 ** 29 - 1;

const [LETTER, DIGIT, JOINER, SEPARATOR, FOREIGN] = [1, 2, 4, 8, 16];
const CLASSES = Uint8Array.from({ length: 256 }, (_, byte) => {
  const index = [/[a-z]/i, /\d/, /[_.#-]/, /[:/|{}]/, /./s].findIndex((kind) =>
    kind.test(String.fromCharCode(byte)),
  );
  return 1 << index;
});
const [LOWER_CASE, LAST_HEX, CLOSING_BRACE] = [0x20, 0x66, 0x7d];
const classAt = (bytes: Buffer, at: number): number => CLASSES[bytes[at] as number] as number;

function endOf(bytes: Buffer, from: number, end: number, classes: number): number {
  let at = from;
  while (at < end && classAt(bytes, at) & classes) at++;
  return at;
}

/** The keys whose names begin alike. It is plain data, so that a worker can be sent the whole tree. */
export interface Branch {
  readonly id: number;
  /** The punctuation before its word, and the word. */
  readonly text: string;
  /** Empty for punctuation that ends a name, and undefined for a part that is no word. */
  readonly word: string | undefined;
  /** The first word of its names, if that came earlier. */
  readonly firstWord?: string;
  keys: number;
  children?: Map<number, Branch>;
  /** The child that the last key took. */
  recent?: Branch;
  pattern?: string;
}

/** All the branches, by id. The first is the root, and the second takes the keys for which there is no room. */
export type PatternTree = Branch[];

const newTree = (): PatternTree => [
  { id: 0, text: "", word: undefined, keys: 0 },
  { id: 1, text: "", word: undefined, keys: 0, pattern: ANY },
];

/**
 * Sorts keys by the shape of their names, such as `user:*:feed`, in bounded memory. Which words may be shown is
 * known only once all keys have been seen, so a key is first given a branch, and `patternOf` names that later.
 */
export class Patterns {
  private readonly candidates = new Int32Array(2 * CANDIDATES);
  private isNamed = true;

  constructor(readonly tree: PatternTree = newTree()) {}

  /** Counts a key that has not been counted before. */
  add(key: Slice): Branch {
    this.isNamed = false;
    return this.walk(key, true);
  }

  find(key: Slice): Branch {
    return this.walk(key, false);
  }

  patternOf(branch: Branch | number): string {
    const found = typeof branch === "number" ? (this.tree[branch] as Branch) : branch;
    if (!this.isNamed || found.pattern === undefined) name(this.tree.slice(0, 1), "");
    this.isNamed = true;
    return found.pattern || ANY;
  }

  /** Like the pattern, but it also tells apart a few first words that are too rare to show. It must not be shown. */
  kindOf(branch: Branch): string {
    const isCrowd = (this.tree[0]?.children?.size ?? 0) > MAX_KINDS;
    const pattern = this.patternOf(branch);
    return isCrowd || !pattern.startsWith(ANY) ? pattern : `${branch.firstWord ?? ""} ${pattern}`;
  }

  private walk({ bytes, start, end }: Slice, isNew: boolean): Branch {
    const overflow = this.tree[1] as Branch;
    let branch = this.tree[0] as Branch;
    let partEnd = start;
    let partClasses = 0;
    for (let at = start, depth = 0; at < end && branch !== overflow; ) {
      const from = at;
      const first = endOf(bytes, at, end, JOINER | SEPARATOR);
      if (first >= partEnd) {
        partClasses = 0;
        for (partEnd = first; partEnd < end && classAt(bytes, partEnd) !== SEPARATOR; partEnd++)
          partClasses |= classAt(bytes, partEnd);
      }
      const isShort = first - from <= MAX_LEAD_BYTES && depth < MAX_DEPTH;
      let next: Branch | undefined;
      // One odd character, such as an at sign, hides the whole part, and one odd piece hides the rest of it.
      at = depth < MAX_DEPTH ? partEnd : end;
      if (isShort && first === end) next = this.child(branch, bytes, from, end, "");
      else if (isShort && partClasses & LETTER && !(partClasses & FOREIGN)) {
        const wordEnd = endOf(bytes, first, partEnd, LETTER);
        const pieceEnd = endOf(bytes, wordEnd, partEnd, DIGIT);
        const mayBeHex =
          wordEnd === first + 1 && wordEnd < partEnd && ((bytes[first] as number) | LOWER_CASE) <= LAST_HEX;
        if (!mayBeHex && (pieceEnd === partEnd || classAt(bytes, pieceEnd) === JOINER)) {
          if (wordEnd === first) at = pieceEnd;
          else if (wordEnd - first <= MAX_WORD_BYTES) {
            next = this.known(branch, bytes, from, wordEnd, true);
            const word = next ? "" : bytes.toString("latin1", first, wordEnd);
            const isWord = next !== undefined || isPlainWord(word);
            if (isWord) at = wordEnd;
            if (isWord && !next && isNew && this.admits(branch, word))
              next = this.child(branch, bytes, from, wordEnd, word);
          }
        }
      }
      if (!next) {
        if (depth > 0 && branch.word === undefined && !closesTag(bytes, from, first)) continue;
        next = this.child(branch, bytes, from, Math.min(first, from + MAX_LEAD_BYTES), undefined);
      }
      if (isNew) next.keys++;
      branch = next;
      depth++;
    }
    return branch;
  }

  private known(
    parent: Branch,
    bytes: Buffer,
    from: number,
    to: number,
    isWord: boolean,
  ): Branch | undefined {
    const { recent, children } = parent;
    if (!children || (recent && holds(recent, bytes, from, to, isWord))) return recent;
    for (let hash = hashOf(bytes, from, to); ; hash++) {
      const child = children.get(hash);
      if (child) parent.recent = child;
      if (!child || holds(child, bytes, from, to, isWord)) return child;
    }
  }

  private child(parent: Branch, bytes: Buffer, from: number, to: number, word: string | undefined): Branch {
    const known = this.known(parent, bytes, from, to, word !== undefined);
    if (known || this.tree.length >= MAX_BRANCHES) return known ?? (this.tree[1] as Branch);
    const child = {
      id: this.tree.length,
      text: bytes.toString("latin1", from, to),
      word,
      firstWord: parent.firstWord ?? (parent.id === 0 ? undefined : (parent.word ?? "")),
      keys: 0,
    };
    parent.children ??= new Map();
    let hash = hashOf(bytes, from, to);
    while (parent.children.has(hash)) hash++;
    parent.children.set(hash, child);
    this.tree.push(child);
    return child;
  }

  /** Rare words cancel each other out in `candidates`, so names cannot use up the room that a later kind needs. */
  private admits(parent: Branch, word: string): boolean {
    const { candidates, tree } = this;
    if ((parent.children?.size ?? 0) < FREE_WORDS && tree.length < FREE_BRANCHES) return true;
    if (isCommonWord(word)) return true;
    let hash = parent.id;
    for (let at = 0; at < word.length; at++) hash = Math.imul(hash, 31) + word.charCodeAt(at);
    const slot = 2 * (hash & (CANDIDATES - 1));
    const count = candidates[slot + 1] as number;
    if (count === 0) candidates[slot] = hash;
    candidates[slot + 1] = candidates[slot] === (hash | 0) ? count + 1 : count - 1;
    if ((candidates[slot + 1] as number) < MIN_KEYS) return false;
    candidates[slot + 1] = 0;
    return true;
  }
}

const closesTag = (bytes: Buffer, from: number, to: number): boolean =>
  to > from && bytes[from] === CLOSING_BRACE;

function hashOf(bytes: Buffer, from: number, to: number): number {
  let hash = 0;
  for (let at = from; at < to; at++) hash = (Math.imul(hash, 31) + (bytes[at] as number)) & HASH_MASK;
  return hash;
}

function holds({ text, word }: Branch, bytes: Buffer, from: number, to: number, isWord: boolean): boolean {
  if (text.length !== to - from || isWord !== (word !== undefined)) return false;
  for (let at = from; at < to; at++) if (text.charCodeAt(at - from) !== bytes[at]) return false;
  return true;
}

function wordsToShow(siblings: readonly Branch[], isFirst: boolean): Set<string | undefined> {
  const keysIn = (some: readonly Branch[]): number => sum(some.map(({ keys }) => keys));
  const words = siblings.filter(({ word }) => word);
  const counts = [...groupBy(words, ({ word }) => word as string)].map(
    ([word, same]) => [word, keysIn(same)] as const,
  );
  const isCrowd = counts.length > MAX_KINDS;
  const [all, usual] = [keysIn(siblings), isCrowd ? median(counts.map(([, keys]) => keys)) : 0];
  const needed = isCrowd ? Math.min(Math.max(STANDS_OUT * usual, RARE_SHARE * all), LARGE_SHARE * all) : 0;
  const isShown = ([word, keys]: readonly [string, number]): boolean =>
    keys >= Math.max(needed, MIN_KEYS) || ((isFirst || !isCrowd) && isCommonWord(word));
  return new Set(counts.filter(isShown).map(([word]) => word));
}

/** Gives `pattern` to the branches. Those that differ only in hidden words are one from there on. */
function name(branches: readonly Branch[], pattern: string): void {
  for (const branch of branches) branch.pattern = pattern;
  const children = branches.flatMap((branch) => [...(branch.children?.values() ?? [])]);
  const shown = wordsToShow(children, pattern === "");
  const additionOf = ({ text, word }: Branch): string => {
    if (shown.has(word)) return text;
    if (pattern.endsWith(ANY) && !text.startsWith("}")) return "";
    if (word === "") return text;
    // A joiner or a slash after other punctuation may belong to an id.
    return `${/^.*[:|{}]|^[^/]*\//.exec(text)?.[0] ?? (pattern && /^[_.#-]?/.exec(text)?.[0])}${ANY}`;
  };
  for (const [addition, same] of groupBy(children, additionOf)) name(same, pattern + addition);
}
