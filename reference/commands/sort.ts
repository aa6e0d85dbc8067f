import { ReplyError, SYNTAX_ERROR, WRONG_TYPE } from "../base/errors.ts";
import { parseDouble } from "../base/numbers.ts";
import { replyWith } from "../base/resp/reply.ts";
import { Slice } from "../base/slice.ts";
import { NO_ENTRY } from "../cache/entries.ts";
import type { Client } from "../server/client.ts";
import { command } from "../server/command.ts";
import { HashValue } from "../values/hash.ts";
import { ListValue } from "../values/list.ts";
import { SortedSetValue } from "../values/sorted-set.ts";
import { liveField } from "./hashes/fields.ts";
import { holding, lookUpSource, store } from "./held.ts";

interface SortOptions {
  isDescending: boolean;
  isAlphabetic: boolean;
  offset: number;
  count: number;
  by?: string;
  readonly gets: string[];
  destination?: Slice;
}

function parseOptions({ args, command }: Client): SortOptions {
  const options: SortOptions = { isDescending: false, isAlphabetic: false, offset: 0, count: -1, gets: [] };
  for (let index = 2; index < args.count; index++) {
    const takes = (word: string, values = 1): boolean => args.is(index, word) && index + values < args.count;
    if (takes("asc", 0) || takes("desc", 0)) options.isDescending = args.is(index, "desc");
    else if (takes("alpha", 0)) options.isAlphabetic = true;
    else if (takes("limit", 2))
      [options.offset, options.count] = [args.integer(++index), args.integer(++index)];
    else if (takes("store") && command!.isWrite) options.destination = args.at(++index);
    else if (takes("by")) options.by = args.text(++index);
    else if (takes("get")) options.gets.push(args.text(++index));
    else throw new ReplyError(SYNTAX_ERROR);
  }
  return options;
}

/** The value that a pattern such as `weight_*` or `user_*->age` names for an element. */
function resolve(client: Client, options: SortOptions, pattern: string, element: string): string | null {
  if (pattern === "#") return element;
  const star = pattern.indexOf("*");
  if (star < 0) return null;
  const arrow = pattern.indexOf("->", star);
  const field = arrow < 0 ? "" : pattern.slice(arrow + 2);
  const key = Slice.of(pattern.slice(0, star) + element + pattern.slice(star + 1, field ? arrow : undefined));
  const entry = lookUpSource(client, key, options.destination !== undefined);
  const { values } = client.cache;
  if (entry === NO_ENTRY || values.type(entry) !== (field ? "hash" : "string")) return null;
  return field
    ? (liveField(client, holding(client, key, entry, HashValue), field) ?? null)
    : values.string(entry).text();
}

const compare = <Rank extends string | number>(a: Rank, b: Rank): number => Number(a > b) - Number(a < b);

function sortedBy(client: Client, options: SortOptions, by: string, elements: readonly string[]): string[] {
  const weights = elements.map((element) => resolve(client, options, by, element));
  const ranks = options.isAlphabetic
    ? weights.map((weight) => (weight === null ? "" : `.${weight}`))
    : weights.map((weight) => (weight ? parseDouble(weight.trimStart()) : 0));
  if (ranks.some((rank) => rank === undefined))
    throw new ReplyError("ERR One or more scores can't be converted into double");
  const direction = options.isDescending ? -1 : 1;
  const order = (a: number, b: number): number =>
    compare(ranks[a]!, ranks[b]!) || (options.isAlphabetic ? 0 : compare(elements[a]!, elements[b]!));
  return [...elements.keys()].sort((a, b) => direction * order(a, b)).map((index) => elements[index]!);
}

function ordered(client: Client, options: SortOptions): string[] {
  const entry = lookUpSource(client, client.args.at(1), options.destination !== undefined);
  if (entry === NO_ENTRY) return [];
  const value = client.cache.values.collection(entry);
  if (!value || value.type === "hash" || value.type === "stream") throw new ReplyError(WRONG_TYPE);
  let elements = value.words();
  if (value instanceof SortedSetValue) {
    value.unpack();
    client.cache.values.recount(entry);
    elements = value.slice().map(({ member }) => member);
  }
  const { by, destination, isDescending } = options;
  if (by === undefined || by.includes("*")) return sortedBy(client, options, by ?? "#", elements);
  // A pattern without a star asks for no sorting, but a set has no order of its own to store or to give a script.
  if (value.type !== "set") return isDescending ? elements.reverse() : elements;
  return destination || client.isScript
    ? sortedBy(client, { ...options, isAlphabetic: true }, "#", elements)
    : elements;
}

function sort(client: Client): void {
  const options = parseOptions(client);
  const { count, gets, destination } = options;
  const start = Math.max(options.offset, 0);
  const results = ordered(client, options)
    .slice(start, count < 0 ? undefined : start + count)
    .flatMap((element) =>
      gets.length > 0 ? gets.map((get) => resolve(client, options, get, element)) : element,
    );
  if (!destination) {
    replyWith(client.reply, results);
    return;
  }
  const list = new ListValue(client.cache);
  for (const result of results) list.push("right", result ?? "");
  store(client, destination, list, "sortstore");
}

export const sortCommands = [
  command("sort", -2, ["write", "denyoom"], sort),
  command("sort_ro", -2, ["readonly"], sort),
];
