import { type Int64, toInt64 } from "../../base/int64.ts";
import { replyWith } from "../../base/resp/reply.ts";
import { Events } from "../../profiles/event-classes.ts";
import type { Client } from "../../server/client.ts";
import { command } from "../../server/command.ts";
import { HashValue } from "../../values/hash.ts";
import { CONDITIONS, EX, EXAT, isAlreadyOver, PX, PXAT, type TimeForm } from "../deadlines.ts";
import { create, forReading, forWriting } from "../held.ts";
import { allows } from "../strings/options.ts";
import { type HeldHash, liveFields } from "./fields.ts";
import { fieldDeadlineIn, parseFieldRequest, plainFields } from "./requests.ts";

/** What these commands answer for each field. */
const NO_FIELD = -2;
const NO_DEADLINE = -1;
const NOT_SET = 0;
const DONE = 1;
const DELETED = 2;

/** Redis looks at the key before it reads the arguments, and Valkey after. */
function open<Parsed>(
  client: Client,
  lookUp: typeof forReading,
  parse: (client: Client) => Parsed,
): [HeldHash | undefined, Parsed] {
  if (client.cache.profile.fields.grammar !== "options first")
    return [lookUp(client, HashValue), parse(client)];
  const parsed = parse(client);
  return [lookUp(client, HashValue), parsed];
}

const fieldList = (fields: readonly string[]): string[] => ["FIELDS", `${fields.length}`, ...fields];

/** Gives the deadline to each field that meets the conditions, and returns what became of each. */
function expireFields(
  client: Client,
  held: HeldHash | undefined,
  fields: readonly string[],
  deadlineMs: Int64,
  conditions: readonly string[] = [],
): number[] {
  const { args, cache } = client;
  if (!held) return fields.map(() => NO_FIELD);
  const hash = held.value;
  const isOver = isAlreadyOver(cache, deadlineMs);
  hash.expectDeadlines();
  const outcomes = fields.map((field) => {
    if (!cache.fields.isWritable(hash, field)) return NO_FIELD;
    if (!conditions.every((name) => CONDITIONS.get(name)!(hash.deadlineMs(field), deadlineMs)))
      return NOT_SET;
    if (isOver) hash.delete(field);
    else hash.setDeadline(field, deadlineMs);
    return isOver ? DELETED : DONE;
  });
  const changed = fields.filter((_, index) => outcomes[index]! > NOT_SET);
  if (changed.length === 0) held.settle();
  else if (isOver) {
    cache.events.timedOut.emit(0, changed.length);
    held.changed(cache.profile.fields.pastDeadlineEvents.other);
    client.propagateAs = () => [["HDEL", args.text(1), ...changed]];
  } else {
    held.changed("hexpire");
    const passed = fieldList(cache.profile.fields.passesOnAsNamed ? fields : changed);
    const options = conditions.map((name) => name.toUpperCase());
    client.propagateAs = () => [["HPEXPIREAT", args.text(1), `${deadlineMs}`, ...options, ...passed]];
  }
  return outcomes;
}

function persistFields(client: Client, held: HeldHash | undefined, fields: readonly string[]): number[] {
  const outcomes = fields.map((field) => {
    if (!held || !client.cache.fields.isPersistable(held.value, field)) return NO_FIELD;
    return held.value.clearDeadline(field) ? DONE : NO_DEADLINE;
  });
  if (outcomes.includes(DONE)) held!.changed("hpersist");
  else held?.settle();
  client.propagateAs = () => [["HPERSIST", client.args.text(1), ...fieldList(fields)]];
  return outcomes;
}

function hexpire(client: Client, form: TimeForm): void {
  const [held, request] = open(client, forWriting, () => parseFieldRequest(client, "expire", form));
  replyWith(
    client.reply,
    expireFields(client, held, request.words, fieldDeadlineIn(client, request)!, request.conditions),
  );
}

function httl(client: Client, { unitMs, isAbsolute }: TimeForm): void {
  const { state, profile } = client.cache;
  const { roundsUp } = profile.fields;
  const [held, fields] = open(client, forReading, plainFields);
  const outcomes = fields.map((field) => {
    if (held?.value.get(field) === undefined) return NO_FIELD;
    const deadlineMs = held.value.deadlineMs(field);
    if (deadlineMs === Infinity) return NO_DEADLINE;
    if (deadlineMs < state.nowMs + Number(roundsUp)) return NO_FIELD;
    const leftMs = BigInt(deadlineMs) - BigInt(isAbsolute ? 0 : state.nowMs);
    return toInt64((leftMs + BigInt(roundsUp ? unitMs - 1 : unitMs >> 1)) / BigInt(unitMs))!;
  });
  replyWith(client.reply, outcomes);
}

function hgetex(client: Client): void {
  const { reply, cache } = client;
  const [held, request] = open(client, cache.profile.lookups.hgetexReads ? forReading : forWriting, () =>
    parseFieldRequest(client, "get"),
  );
  const { words: fields, lifetime } = request;
  const deadlineMs = fieldDeadlineIn(client, request);
  const deletes = deadlineMs !== undefined && isAlreadyOver(cache, deadlineMs);
  const values = liveFields(client, held, fields);
  replyWith(
    reply,
    values.map((value, index) =>
      deletes && fields.indexOf(fields[index]!) < index ? null : (value ?? null),
    ),
  );
  if (!held?.value.size || !lifetime) return;
  held.value.expectDeadlines();
  const found = fields.filter((_, index) => values[index] !== undefined);
  if (deadlineMs === undefined) persistFields(client, held, found);
  else expireFields(client, held, found, deadlineMs);
}

function hgetdel(client: Client): void {
  const [held, fields] = open(client, forWriting, plainFields);
  const taken = liveFields(client, held, fields).map((value, index) =>
    value !== undefined && held!.value.delete(fields[index]!) ? value : null,
  );
  if (taken.some((value) => value !== null)) held!.changed("hdel");
  client.propagateAs = () => [["HDEL", client.args.text(1), ...fields]];
  replyWith(client.reply, taken);
}

function hsetex(client: Client): void {
  const { args, db, reply, cache } = client;
  const request = parseFieldRequest(client, "set");
  const { words, lifetime, presence, fieldPresence } = request;
  const fields = words.filter((_, index) => index % 2 === 0);
  const found = forWriting(client, HashValue);
  const isAllowed = allows(presence, found !== undefined);
  const deadlineMs = isAllowed ? fieldDeadlineIn(client, request) : undefined;
  const isLive = (field: string): boolean => found !== undefined && cache.fields.isLive(found.value, field);
  const refused = fields.findIndex((field) => !allows(fieldPresence, isLive(field)));
  if (found && fieldPresence)
    cache.fields.expireAsked(found, refused < 0 ? fields : fields.slice(0, refused + 1));
  reply.integer(Number(isAllowed && refused < 0));
  if (!isAllowed || refused >= 0) {
    found?.settle();
    return;
  }

  const held = found ?? create(client, HashValue);
  const isOver = deadlineMs !== undefined && isAlreadyOver(cache, deadlineMs);
  const expired = fields.filter((field) => cache.fields.isExpired(held.value, field));
  if (!isOver) cache.fields.expireOverwritten(held, fields);
  if (deadlineMs !== undefined) held.value.expectDeadlines();
  for (const [index, field] of fields.entries()) {
    held.value.set(field, words[2 * index + 1]!);
    if (isOver) held.value.delete(field);
    else if (deadlineMs !== undefined) held.value.setDeadline(field, deadlineMs);
    else if (!lifetime) held.value.clearDeadline(field);
  }
  if (isOver) cache.events.timedOut.emit(0, fields.length);
  db.changed(held.key, Events.hash, "hset");
  const events = isOver ? cache.profile.fields.pastDeadlineEvents.set : ["hexpire"];
  if (deadlineMs !== undefined) for (const event of events) db.notify(Events.hash, event, held.key);
  held.settle();
  const kept = deadlineMs === undefined ? (lifetime ? ["KEEPTTL"] : []) : ["PXAT", `${deadlineMs}`];
  const { passesOnAsNamed } = cache.profile.fields;
  const condition = fieldPresence && !passesOnAsNamed ? [fieldPresence.toUpperCase()] : [];
  // Or the copy would keep a deadline that is over.
  const deleted = isOver ? fields : passesOnAsNamed && kept[0] === "KEEPTTL" ? expired : [];
  client.propagateAs = () => [
    ...(deleted.length > 0 ? [["HDEL", args.text(1), ...deleted]] : []),
    ...(isOver
      ? []
      : [["HSETEX", args.text(1), ...condition, ...kept, "FIELDS", `${fields.length}`, ...words]]),
  ];
}

export const hashDeadlineCommands = [
  command("hexpire", -6, ["write", "denyoom", "fast"], (client) => hexpire(client, EX)),
  command("hpexpire", -6, ["write", "denyoom", "fast"], (client) => hexpire(client, PX)),
  command("hexpireat", -6, ["write", "denyoom", "fast"], (client) => hexpire(client, EXAT)),
  command("hpexpireat", -6, ["write", "denyoom", "fast"], (client) => hexpire(client, PXAT)),
  command("httl", -5, ["readonly", "fast"], (client) => httl(client, EX)),
  command("hpttl", -5, ["readonly", "fast"], (client) => httl(client, PX)),
  command("hexpiretime", -5, ["readonly", "fast"], (client) => httl(client, EXAT)),
  command("hpexpiretime", -5, ["readonly", "fast"], (client) => httl(client, PXAT)),
  command("hpersist", -5, ["write", "fast"], (client) =>
    replyWith(client.reply, persistFields(client, ...open(client, forWriting, plainFields))),
  ),
  command("hgetex", -5, ["write", "fast"], hgetex),
  command("hgetdel", -5, ["write", "fast"], hgetdel),
  command("hsetex", -6, ["write", "denyoom", "fast"], hsetex),
];
