import { ReplyError, upToZeroByte } from "../base/errors.ts";
import { add64, type Int64, multiply64 } from "../base/int64.ts";
import type { Slice } from "../base/slice.ts";
import type { Cache } from "../cache/cache.ts";
import type { Entry } from "../cache/entries.ts";
import { Events } from "../profiles/event-classes.ts";
import type { Client } from "../server/client.ts";
import { deleteKey } from "./keys.ts";
import { commandInErrors } from "./parsing.ts";

const ALWAYS_SAFE_AMOUNT = 2 ** 31;

/** How a command states a deadline. */
export interface TimeForm {
  readonly unitMs: number;
  readonly isAbsolute: boolean;
}

export const EX: TimeForm = { unitMs: 1000, isAbsolute: false };
export const PX: TimeForm = { unitMs: 1, isAbsolute: false };
export const EXAT: TimeForm = { unitMs: 1000, isAbsolute: true };
export const PXAT: TimeForm = { unitMs: 1, isAbsolute: true };

export function timeFormOf(option: Slice): TimeForm | undefined {
  if (option.is("ex")) return EX;
  if (option.is("px")) return PX;
  if (option.is("exat")) return EXAT;
  return option.is("pxat") ? PXAT : undefined;
}

/** No deadline counts as infinitely late. */
export const CONDITIONS = new Map<string, (heldMs: Int64, wantedMs: Int64) => boolean>([
  ["nx", (heldMs) => heldMs === Infinity],
  ["xx", (heldMs) => heldMs !== Infinity],
  ["gt", (heldMs, wantedMs) => wantedMs > heldMs],
  ["lt", (heldMs, wantedMs) => wantedMs < heldMs],
]);

export function parseConditions(given: readonly string[]): string[] {
  const unknown = given.find((option) => !CONDITIONS.has(option.toLowerCase()));
  if (unknown !== undefined) throw new ReplyError(`ERR Unsupported option ${upToZeroByte(unknown)}`);
  const names = given.map((option) => option.toLowerCase());
  if (names.includes("nx") && names.some((name) => name !== "nx")) {
    throw new ReplyError("ERR NX and XX, GT or LT options at the same time are not compatible");
  }
  if (names.includes("gt") && names.includes("lt")) {
    throw new ReplyError("ERR GT and LT options at the same time are not compatible");
  }
  return names;
}

export const invalidExpireTime = (client: Client): ReplyError =>
  new ReplyError(`ERR invalid expire time in ${commandInErrors(client)}`);

/** What lifetimes count from. Before 7.2 it moves on inside a transaction or a script, though no key expires there. */
export const commandTimeMs = ({ state, profile }: Cache): number =>
  profile.transactions.freezesTime ? state.nowMs : Math.floor(state.preciseNowMs);

export function toDeadlineMs(client: Client, amount: Int64, { unitMs, isAbsolute }: TimeForm): Int64 {
  const originMs = isAbsolute ? 0 : commandTimeMs(client.cache);
  if (typeof amount === "number" && Math.abs(amount) < ALWAYS_SAFE_AMOUNT) return amount * unitMs + originMs;
  const ms = multiply64(amount, unitMs);
  const deadlineMs = ms === undefined ? ms : add64(ms, originMs);
  if (deadlineMs === undefined) throw invalidExpireTime(client);
  return deadlineMs;
}

/** A replica, or a server that replays its log, stores even a past deadline and waits for the DEL. */
export const isAlreadyOver = (cache: Cache, deadlineMs: Int64): boolean =>
  deadlineMs <= commandTimeMs(cache) && !cache.state.isLoading && !cache.state.isReplica;

/** For the command's key, when it is given a deadline that is over. */
export function endEarly(client: Client, entry: Entry): void {
  const { profile, settings, state } = client.cache;
  if (profile.strings.pastDeadline === "expires") {
    client.db.expire(entry, true);
    state.changes++;
    // The expiry has been sent already.
    client.propagateAs = () => [];
  } else deleteKey(client, entry, settings["lazyfree-lazy-expire"]);
}

/** Gives the command's key a deadline. */
export function applyDeadline(client: Client, entry: Entry, deadlineMs: Int64): void {
  const { args, db, cache } = client;
  const key = args.at(1);
  if (isAlreadyOver(cache, deadlineMs)) endEarly(client, entry);
  else {
    db.setDeadline(entry, deadlineMs);
    db.changed(key, Events.generic, "expire");
    client.propagateAs = () => [["PEXPIREAT", key.text(), `${deadlineMs}`]];
  }
}
