import { ReplyError, SYNTAX_ERROR } from "../../base/errors.ts";
import { integerOf } from "../../base/numbers.ts";
import { Slice } from "../../base/slice.ts";
import { NO_ENTRY } from "../../cache/entries.ts";
import { Events } from "../../profiles/event-classes.ts";
import type { Client } from "../../server/client.ts";
import { command } from "../../server/command.ts";
import { storeNothing } from "../held.ts";
import { atLeast, choiceAt, indexesFrom, type Span } from "../parsing.ts";
import { orAdded, readString, stringOf, stringSpan } from "./edits.ts";

const BAD_OFFSET = "ERR bit offset is not an integer or out of range";
const BAD_BIT = "ERR bit is not an integer or out of range";

const BITS_IN_BYTE = Array.from({ length: 256 }, (_, byte) => byte.toString(2).replaceAll("0", "").length);

const OPERATIONS = {
  and: (a: number, b: number): number => a & b,
  or: (a: number, b: number): number => a | b,
  xor: (a: number, b: number): number => a ^ b,
};

export const byteOf = (offset: number): number => Math.floor(offset / 8);
const maskOf = (offset: number): number => 0x80 >> (offset % 8);
export const bitAt = (bytes: Buffer, offset: number): number =>
  Number(((bytes[byteOf(offset)] ?? 0) & maskOf(offset)) !== 0);

export function putBit(bytes: Buffer, offset: number, bit: number): void {
  if (bitAt(bytes, offset) !== bit) bytes[byteOf(offset)]! ^= maskOf(offset);
}

/** For a field of some width, `#n` is the offset of the nth such field. */
export function offsetAt({ args, cache }: Client, index: number, width?: number): number {
  const text = args.text(index);
  const isCounted = width !== undefined && text[0] === "#";
  const given = BigInt(integerOf(isCounted ? text.slice(1) : text) ?? -1);
  const offset = Number(isCounted ? BigInt.asIntN(64, given * BigInt(width)) : given);
  if (offset < 0 || byteOf(offset) >= cache.settings["proto-max-bulk-len"]) throw new ReplyError(BAD_OFFSET);
  return offset;
}

function setbit(client: Client): void {
  const { args, db, reply, cache } = client;
  const offset = offsetAt(client, 2);
  const bit = atLeast(args, 3, 0, BAD_BIT);
  if (bit > 1) throw new ReplyError(BAD_BIT);
  const held = db.write(args.at(1));
  const grows = byteOf(offset) >= stringOf(client, held).length;
  const bytes = cache.values.editString(orAdded(client, held), byteOf(offset) + 1).view();
  const old = bitAt(bytes, offset);
  putBit(bytes, offset, bit);
  if (old !== bit || grows || !cache.profile.lookups.skipsUnchangedBit) {
    db.changed(args.at(1), Events.string, "setbit");
  }
  reply.integer(old);
}

function getbit(client: Client): void {
  const offset = offsetAt(client, 2);
  client.reply.integer(bitAt(readString(client).view(), offset));
}

/** `[start [end [BYTE|BIT]]]` from `first` on, as a way to find the bits it selects in so many bytes. */
function parseBitRange(
  { args, cache }: Client,
  first: number,
  checksUnitFirst = true,
): (length: number) => Span {
  const given = args.count - first;
  if (given > (cache.profile.options.bitRanges ? 3 : 2)) throw new ReplyError(SYNTAX_ERROR);
  const from = given > 0 ? args.integer(first) : 0;
  if (given > 1 && !checksUnitFirst) args.integer(first + 1);
  const unitBits = given > 2 && choiceAt(args, first + 2, ["byte", "bit"]) === "bit" ? 1 : 8;
  const to = given > 1 ? args.integer(first + 1) : -1;
  return (length) => {
    const [start, end] = stringSpan(from, to, (length * 8) / unitBits);
    return [start * unitBits, end * unitBits];
  };
}

/** The string and the span of its bits; undefined for a missing key. */
function selectBits(client: Client, parse: () => (length: number) => Span): [Buffer, Span] | undefined {
  const early = client.cache.profile.options.parsesBitRangeFirst ? parse() : undefined;
  const entry = client.db.read(client.args.at(1));
  if (entry === NO_ENTRY) return undefined;
  const bytes = stringOf(client, entry).view();
  return [bytes, (early ?? parse())(bytes.length)];
}

function bitcount(client: Client): void {
  const { args, reply, cache } = client;
  const { bitcountLikeBitpos } = cache.profile.options;
  const [bytes, [start, end]] = selectBits(client, () => {
    if (args.count === 3 && !bitcountLikeBitpos) throw new ReplyError(SYNTAX_ERROR);
    const spanIn = parseBitRange(client, 2, bitcountLikeBitpos);
    const isBackwards = args.count > 3 && args.integer(2) < 0 && args.integer(2) > args.integer(3);
    return isBackwards ? () => [0, 0] : spanIn;
  }) ?? [Buffer.alloc(0), [0, 0]];
  let count = 0;
  for (let offset = start; offset < end; ) {
    const isWholeByte = offset % 8 === 0 && offset + 8 <= end;
    count += isWholeByte ? BITS_IN_BYTE[bytes[offset / 8]!]! : bitAt(bytes, offset);
    offset += isWholeByte ? 8 : 1;
  }
  reply.integer(count);
}

function bitpos(client: Client): void {
  const { args, reply } = client;
  const bit = args.integer(2);
  if (bit !== 0 && bit !== 1) throw new ReplyError("ERR The bit argument must be 1 or 0.");
  const selected = selectBits(client, () => parseBitRange(client, 3));
  if (!selected) {
    reply.integer(bit === 1 ? -1 : 0);
    return;
  }
  const [bytes, [start, end]] = selected;
  const otherBits = bit === 1 ? 0x00 : 0xff;
  let offset = start;
  while (offset < end && bitAt(bytes, offset) !== bit) {
    offset += offset % 8 === 0 && bytes[offset / 8] === otherBits ? 8 : 1;
  }
  // Without an end, the string counts as followed by zeros.
  const findsPadding = bit === 0 && args.count <= 4 && start < end;
  reply.integer(offset < end || findsPadding ? offset : -1);
}

function bitop(client: Client): void {
  const { args, db, reply, cache } = client;
  const operation = choiceAt(args, 1, ["and", "or", "xor", "not"]);
  if (operation === "not" && args.count !== 4) {
    throw new ReplyError("ERR BITOP NOT must be called with a single source key.");
  }
  const sources = indexesFrom(args, 3).map((index) => readString(client, index).copy().view());
  const result = Buffer.alloc(sources.reduce((longest, { length }) => Math.max(longest, length), 0));
  sources[0]!.copy(result);
  for (let at = 0; at < result.length; at++) {
    if (operation === "not") result[at] = ~result[at]!;
    else
      for (let index = 1; index < sources.length; index++)
        result[at] = OPERATIONS[operation](result[at]!, sources[index]![at] ?? 0);
  }
  const key = args.at(2);
  if (result.length === 0) storeNothing(client, key);
  else {
    const entry = db.replace(key, db.write(key), "string");
    cache.values.setText(entry, Slice.of(result));
    cache.values.editString(entry, result.length);
    db.changed(key, Events.string, "set");
  }
  reply.integer(result.length);
}

export const bitCommands = [
  command("setbit", 4, ["write", "denyoom"], setbit),
  command("getbit", 3, ["readonly", "fast"], getbit),
  command("bitcount", -2, ["readonly"], bitcount),
  command("bitpos", -3, ["readonly"], bitpos),
  command("bitop", -4, ["write", "denyoom"], bitop),
];
