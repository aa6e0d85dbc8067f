import type { Argument, Command } from "../session.ts";

export type Kind = "string" | "hash" | "list" | "set" | "sorted set" | "stream" | "HyperLogLog" | "places";

/** A value in one encoding. Hashes and sets of both kinds hold `a` and `b`, and so do lists unless they have one item. */
export interface Specimen {
  readonly label: string;
  readonly kind: Kind;
  create(key: Argument): Command[];
  /** What an edit adds. It takes some specimens into another encoding. */
  readonly element: string;
  readonly isNumber?: boolean;
}

/** Redis packs a collection while no element is longer than 64 bytes, or a list's node than 8 kB. */
const LONG_ELEMENT = "e".repeat(70);
const LONG_ITEM = "e".repeat(9000);
/** Beyond 16 bits of length, and beyond the size from which Redis reads an argument in another way. */
const VERY_LARGE = 70_000;

const numbers = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);
const names = (count: number): string[] => ["a", "b", ...numbers(count - 2).map((number) => `m${number}`)];
const pairs = (members: readonly string[]): Argument[] => members.flatMap((member) => [member, 1]);
const scored = (members: readonly string[]): Argument[] => members.flatMap((member, at) => [at + 1, member]);

const specimens = (
  kind: Kind,
  name: string,
  all: readonly (readonly [label: string, content: readonly Argument[], element?: string])[],
): Specimen[] =>
  all.map(([label, content, element = "c"]) => ({
    label,
    kind,
    element,
    create: (key) => [[name, key, ...content]],
  }));

const followedBy = (specimen: Specimen, label: string, next: (key: Argument) => Command): Specimen => ({
  ...specimen,
  label,
  create: (key) => [...specimen.create(key), next(key)],
});

const NUMBERS: Specimen[] = specimens("string", "SET", [
  ["a small integer", [10]],
  ["a large integer", [4_000_000_000]],
]).map((specimen) => ({ ...specimen, isNumber: true }));

const [INTEGER] = NUMBERS as [Specimen];
const [STREAM] = specimens("stream", "XADD", [["a small stream", ["1-1", "a", 1]]]) as [Specimen];
const [SKETCH] = specimens("HyperLogLog", "PFADD", [["a sparse HyperLogLog", ["a", "b"]]]) as [Specimen];

/** The first of each kind is its plainest. */
export const SPECIMENS: readonly Specimen[] = [
  ...specimens("string", "SET", [
    ["a short string", ["text"]],
    ["a long string", [LONG_ELEMENT]],
    ["an empty string", [""]],
  ]),
  ...specimens("string", "SETRANGE", [["a very large string", [VERY_LARGE, "end"]]]),
  ...NUMBERS,
  followedBy(INTEGER, "an integer that was edited as text", (key) => ["APPEND", key, 0]),
  ...specimens("hash", "HSET", [
    ["a small hash", pairs(names(2))],
    ["a large hash", pairs([...names(70), LONG_ELEMENT])],
    ["a hash as full as a packed one can be", pairs(names(512))],
    ["a hash that a long field would unpack", pairs(names(2)), LONG_ELEMENT],
  ]),
  ...specimens("list", "RPUSH", [
    ["a small list", names(2)],
    ["a list of one item", ["a"]],
    ["a large list", [...names(70), LONG_ITEM]],
    ["a list that a long item would unpack", names(2), LONG_ITEM],
  ]),
  ...specimens("set", "SADD", [
    ["a small set", names(2)],
    ["a large set", [...names(70), LONG_ELEMENT]],
    ["a set of integers", [1, 2], "3"],
    ["a set of integers that a word would unpack", [1, 2]],
    ["a set of integers as full as a packed one can be", numbers(512), "513"],
    ["a set as full as a packed one can be", names(128)],
  ]),
  ...specimens("sorted set", "ZADD", [
    ["a small sorted set", scored(names(2))],
    ["a large sorted set", scored([...names(70), LONG_ELEMENT])],
    ["a sorted set as full as a packed one can be", scored(names(128))],
    ["a sorted set that a long member would unpack", scored(names(2)), LONG_ELEMENT],
  ]),
  STREAM,
  followedBy(STREAM, "a large stream", (key) => ["XADD", key, "1-2", "b", LONG_ITEM]),
  followedBy(STREAM, "an empty stream", (key) => ["XDEL", key, "1-1"]),
  followedBy(STREAM, "a stream with a group", (key) => ["XGROUP", "CREATE", key, "first", 0]),
  SKETCH,
  ...specimens("HyperLogLog", "PFADD", [["a dense HyperLogLog", numbers(2000)]]),
  ...specimens("places", "GEOADD", [
    ["a few places", [10, 50, "a", 11, 51, "b"]],
    ["places with long names", [10, 50, "a", 11, 51, "b", 12, 52, LONG_ELEMENT]],
  ]),
];

/** What a command writes as a string. The first is the plainest. */
export const WRITTEN_STRINGS: readonly { readonly label: string; readonly text: string }[] = [
  { label: "a word as the new value", text: "new" },
  { label: "an integer as the new value", text: "5" },
  { label: "an empty new value", text: "" },
  { label: "a long new value", text: LONG_ELEMENT },
  { label: "a very large new value", text: "v".repeat(VERY_LARGE) },
];
