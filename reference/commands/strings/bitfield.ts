import { ReplyError, SYNTAX_ERROR } from "../../base/errors.ts";
import { integerOf } from "../../base/numbers.ts";
import { replyWith } from "../../base/resp/reply.ts";
import { Events } from "../../profiles/event-classes.ts";
import type { Client } from "../../server/client.ts";
import { command } from "../../server/command.ts";
import { bitAt, byteOf, offsetAt, putBit } from "./bits.ts";
import { orAdded, readString, stringOf } from "./edits.ts";

const BAD_TYPE =
  "ERR Invalid bitfield type. Use something like i16 u8. Note that u64 is not supported but i64 is.";
const OVERFLOWS = ["wrap", "sat", "fail"] as const;

/** What to do with one integer inside the string. */
interface Operation {
  readonly action: "get" | "set" | "incrby";
  readonly overflow: (typeof OVERFLOWS)[number];
  readonly isSigned: boolean;
  readonly width: number;
  readonly offset: number;
  readonly operand: bigint;
}

function parseOperations(client: Client): Operation[] {
  const { args } = client;
  const operations: Operation[] = [];
  let overflow: Operation["overflow"] | undefined = "wrap";
  for (let index = 2; index < args.count; index++) {
    if (args.is(index, "overflow") && index + 1 < args.count) {
      overflow = args.oneOf(++index, OVERFLOWS);
      if (!overflow) throw new ReplyError("ERR Invalid OVERFLOW type specified");
      continue;
    }
    const action = args.oneOf(index, ["get", "set", "incrby"]);
    if (!action || index + (action === "get" ? 2 : 3) >= args.count) throw new ReplyError(SYNTAX_ERROR);
    const [, sign, digits = ""] = /^([iu])([^\0]*)/.exec(args.text(++index)) ?? [];
    const [isSigned, width] = [sign === "i", Number(integerOf(digits))];
    if (!(width >= 1 && width <= (isSigned ? 64 : 63))) throw new ReplyError(BAD_TYPE);
    const offset = offsetAt(client, ++index, width);
    const operand = action === "get" ? 0n : BigInt(args.int64(++index));
    operations.push({ action, overflow, isSigned, width, offset, operand });
  }
  return operations;
}

const wrapped = (value: bigint, { isSigned, width }: Operation): bigint =>
  isSigned ? BigInt.asIntN(width, value) : BigInt.asUintN(width, value);

function read(bytes: Buffer, operation: Operation): bigint {
  let digits = "0b";
  for (let bit = 0; bit < operation.width; bit++) digits += bitAt(bytes, operation.offset + bit);
  return wrapped(BigInt(digits), operation);
}

function write(bytes: Buffer, { width, offset }: Operation, value: bigint): void {
  const digits = BigInt.asUintN(width, value).toString(2).padStart(width, "0");
  for (let bit = 0; bit < width; bit++) putBit(bytes, offset + bit, Number(digits[bit]));
}

/** Undefined if it does not fit, and has to fail. */
function nextValue(old: bigint, operation: Operation): bigint | undefined {
  const { action, overflow, isSigned, width, operand } = operation;
  // To an unsigned field, a negative value is a very large one.
  const wanted = action === "incrby" ? old + operand : isSigned ? operand : BigInt.asUintN(64, operand);
  const fitted = wrapped(wanted, operation);
  if (fitted === wanted || overflow === "wrap") return fitted;
  if (overflow === "fail") return undefined;
  const highest = 2n ** BigInt(isSigned ? width - 1 : width) - 1n;
  // Redis measures the room above the value in 64 bits, which overflows for a value near their lowest.
  const isTooHigh = wanted > highest || (action === "set" && highest - wanted >= 2n ** 63n);
  return isTooHigh ? highest : wrapped(highest + 1n, operation);
}

function bitfield(client: Client): void {
  const { args, db, reply, cache } = client;
  const operations = parseOperations(client);
  const writes = operations.filter(({ action }) => action !== "get");
  let bytes: Buffer;
  let grows = false;
  if (writes.length === 0) bytes = readString(client).view();
  else {
    if (!client.command!.isWrite) throw new ReplyError("ERR BITFIELD_RO only supports the GET subcommand");
    const length = writes.reduce((most, { offset, width }) => Math.max(most, byteOf(offset + width + 7)), 0);
    const held = db.write(args.at(1));
    grows = length > stringOf(client, held).length;
    // The string grows even if each write then fails, and Redis tells nobody of that.
    bytes = cache.values.editString(orAdded(client, held), length).view();
  }
  let hasChanged = writes.length > 0 && !cache.profile.lookups.skipsUnchangedBit;
  const results = operations.map((operation) => {
    const old = read(bytes, operation);
    if (operation.action === "get") return old;
    const value = nextValue(old, operation);
    if (value === undefined) return null;
    write(bytes, operation, value);
    hasChanged ||= grows || value !== old;
    return operation.action === "set" ? old : value;
  });
  if (hasChanged) db.changed(args.at(1), Events.string, "setbit");
  replyWith(reply, results);
}

export const bitfieldCommands = [
  command("bitfield", -2, ["write", "denyoom"], bitfield),
  command("bitfield_ro", -2, ["readonly", "fast"], bitfield),
];
