import { NOT_AN_INTEGER, ReplyError, SYNTAX_ERROR } from "../../base/errors.ts";
import { INT64_MAX, INT64_MIN, toInt64 } from "../../base/int64.ts";
import {
  formatSum,
  LARGEST_LONG_DOUBLE,
  parseLongDouble,
  roundToLongDouble,
} from "../../base/long-double.ts";
import { integerOf } from "../../base/numbers.ts";
import { Slice } from "../../base/slice.ts";
import { NO_ENTRY } from "../../cache/entries.ts";
import { Events } from "../../profiles/event-classes.ts";
import type { Client } from "../../server/client.ts";
import { command } from "../../server/command.ts";
import { isAlreadyOver, timeFormOf } from "../deadlines.ts";
import { orAdded, stringOf } from "./edits.ts";
import { deadlineIn, Options } from "./options.ts";
import { dropOverdue } from "./set.ts";

/** The two kinds of number that INCREX counts in, both held exactly. */
interface Arithmetic {
  readonly event: string;
  readonly lowest: bigint;
  readonly highest: bigint;
  /** Beyond the range for an infinity. `name` is for the error. */
  parse(text: string, name: string): bigint;
  round(exact: bigint): bigint;
  format(value: bigint): string;
}

const INTEGERS: Arithmetic = {
  event: "incrby",
  lowest: BigInt(INT64_MIN),
  highest: BigInt(INT64_MAX),
  parse(text, name) {
    const value = integerOf(text);
    if (value === undefined) throw new ReplyError(NOT_AN_INTEGER.replace("value", name));
    return BigInt(value);
  },
  round: (exact) => exact,
  format: String,
};

const INFINITY = 4n * LARGEST_LONG_DOUBLE;

const FLOATS: Arithmetic = {
  event: "incrbyfloat",
  lowest: -LARGEST_LONG_DOUBLE,
  highest: LARGEST_LONG_DOUBLE,
  parse(text, name) {
    const value = parseLongDouble(text);
    if (value === undefined) throw new ReplyError(`ERR ${name} is not a valid float`);
    if (value !== "infinite") return value;
    if (name.endsWith("BOUND")) return text.startsWith("-") ? -INFINITY : INFINITY;
    throw new ReplyError(`ERR ${name === "value" ? name : "BYFLOAT increment"} cannot be Infinity`);
  },
  round(exact) {
    const value = roundToLongDouble(exact);
    return value === "infinite" ? exact : value;
  },
  format: (value) => formatSum(value, 0n)!,
};

class Request extends Options {
  arithmetic = INTEGERS;
  increment: bigint | undefined;
  readonly bounds = new Map<string, string>();
  saturates = false;
  keepsDeadline = false;
}

function parseRequest({ args }: Client): Request {
  const request = new Request();
  for (let index = 2; index < args.count; index++) {
    const word = args.text(index).toUpperCase();
    const hasValue = index + 1 < args.count;
    const form = timeFormOf(args.at(index));
    if (hasValue && /^BY(INT|FLOAT)$/.test(word) && request.increment === undefined) {
      request.arithmetic = word === "BYINT" ? INTEGERS : FLOATS;
      request.increment = request.arithmetic.parse(args.text(++index), "Increment");
    } else if (hasValue && /^[LU]BOUND$/.test(word) && !request.bounds.has(word))
      request.bounds.set(word, args.text(++index));
    else if (hasValue && form && !request.lifetime) [request.lifetime, request.amountIndex] = [form, ++index];
    else if (word === "PERSIST" && !request.lifetime && !request.keepsDeadline) request.lifetime = "persist";
    else if (word === "ENX" && !request.keepsDeadline && request.lifetime !== "persist")
      request.keepsDeadline = true;
    else if (word === "SATURATE" && !request.saturates) request.saturates = true;
    else throw new ReplyError(SYNTAX_ERROR);
  }
  return request;
}

function increx(client: Client): void {
  const { args, db, reply, cache } = client;
  const request = parseRequest(client);
  const { arithmetic, bounds, increment = 1n } = request;
  const bound = (name: string, usual: bigint): bigint =>
    bounds.has(name) ? arithmetic.parse(bounds.get(name)!, name) : usual;
  const [lowest, highest] = [bound("LBOUND", arithmetic.lowest), bound("UBOUND", arithmetic.highest)];
  if (lowest > highest) throw new ReplyError("ERR LBOUND can't be greater than UBOUND");
  if (request.keepsDeadline && !request.lifetime) throw new ReplyError("ERR ENX flag requires an expiration");
  const wantedMs = deadlineIn(client, request);

  const key = args.at(1);
  const held = db.write(key);
  const old = held === NO_ENTRY ? 0n : arithmetic.parse(stringOf(client, held).text(), "value");
  const sum = arithmetic.round(old + increment);
  const limit = sum < lowest ? lowest : highest;
  const bounded = sum >= lowest && sum <= highest ? sum : limit;
  const isInRange = (value: bigint): boolean => value >= arithmetic.lowest && value <= arithmetic.highest;
  const isApplied = request.saturates || (bounded === sum && isInRange(sum));
  const value = isApplied ? bounded : old;
  const applied = arithmetic.round(value - old);
  if (!isInRange(applied) || !isInRange(value))
    throw new ReplyError(`ERR applied increment would ${arithmetic === FLOATS ? "be Infinity" : "overflow"}`);
  reply.array(2);
  for (const number of [value, applied]) {
    if (arithmetic === FLOATS) reply.double(arithmetic.format(number));
    else reply.integer(toInt64(number)!);
  }
  if (!isApplied) return;

  const deadlineMs =
    request.keepsDeadline && held !== NO_ENTRY && db.hasDeadline(held) ? undefined : wantedMs;
  if (deadlineMs !== undefined && isAlreadyOver(cache, deadlineMs)) {
    dropOverdue(client, held);
    return;
  }
  const entry = orAdded(client, held);
  const text = arithmetic.format(value);
  cache.values[arithmetic === FLOATS ? "setText" : "setString"](entry, Slice.of(text));
  db.changed(key, Events.string, arithmetic.event);
  let lifetime = ["KEEPTTL"];
  if (deadlineMs !== undefined) {
    db.setDeadline(entry, deadlineMs);
    db.notify(Events.generic, "expire", key);
    lifetime = ["PXAT", `${deadlineMs}`];
  } else if (request.lifetime === "persist" && db.clearDeadline(entry)) {
    db.notify(Events.generic, "persist", key);
    lifetime = [];
  }
  client.propagateAs = () => [["SET", key.text(), text, ...lifetime]];
}

export const increxCommands = [command("increx", -2, ["write", "denyoom", "fast"], increx)];
