import { ReplyError, SYNTAX_ERROR, wrongArity } from "../../base/errors.ts";
import type { Int64 } from "../../base/int64.ts";
import type { Slice } from "../../base/slice.ts";
import { type Entry, NO_ENTRY } from "../../cache/entries.ts";
import { Events } from "../../profiles/event-classes.ts";
import type { Client } from "../../server/client.ts";
import { command } from "../../server/command.ts";
import { EX, endEarly, isAlreadyOver, PX, type TimeForm, timeFormOf } from "../deadlines.ts";
import { atLeast, indexesFrom } from "../parsing.ts";
import { compares } from "./compare.ts";
import { get } from "./get.ts";
import { allows, deadlineIn, type Options, parseOptions, positiveDeadlineMs } from "./options.ts";

const SET_WORDS = ["nx", "xx", "get", "keepttl"];

function assign({ db, cache }: Client, key: Slice, entry: Entry, value: Slice): void {
  cache.values.setString(entry, value);
  db.changed(key, Events.string, "set");
}

/** Replaces whatever the key at `index` holds with the argument after it. */
function overwrite(client: Client, index: number): void {
  const { args, db } = client;
  const key = args.at(index);
  assign(client, key, db.replace(key, db.write(key), "string"), args.at(index + 1));
}

/** For a write whose deadline is over, where that is not stored. `held` may be no entry. */
export function dropOverdue(client: Client, held: Entry): void {
  if (client.cache.profile.strings.pastDeadline === "counts as expired")
    client.cache.events.timedOut.emit(1, 0);
  if (held !== NO_ENTRY) endEarly(client, held);
}

function assignExpiring(client: Client, held: Entry, value: Slice, deadlineMs: Int64): void {
  const { args, db, cache } = client;
  if (cache.profile.strings.pastDeadline !== "is stored" && isAlreadyOver(cache, deadlineMs)) {
    dropOverdue(client, held);
    return;
  }
  const key = args.at(1);
  const entry = db.replace(key, held, "string", true);
  assign(client, key, entry, value);
  db.setDeadline(entry, deadlineMs);
  db.notify(Events.generic, "expire", key);
  client.propagateAs = () => [["SET", key.text(), value.text(), "PXAT", `${deadlineMs}`]];
}

function meetsComparison(client: Client, held: Entry, { comparison, comparandIndex }: Options): boolean {
  if (comparison === undefined) return true;
  if (held !== NO_ENTRY && client.cache.profile.lookups.comparisonsRead) client.db.read(client.args.at(1));
  return compares(client, held, comparison, comparandIndex);
}

/** The two usual forms take a short way. */
function set(client: Client): void {
  const { args, db, reply } = client;
  const form = args.count === 5 ? timeFormOf(args.at(3)) : undefined;
  if (form) {
    const deadlineMs = positiveDeadlineMs(client, 4, form);
    assignExpiring(client, db.write(args.at(1)), args.at(2), deadlineMs);
  } else if (args.count === 3) overwrite(client, 1);
  else {
    setWithOptions(client);
    return;
  }
  reply.ok();
}

function setWithOptions(client: Client): void {
  const { args, db, reply, cache } = client;
  const {
    strings,
    options: { setAllowsNxWithGet },
  } = cache.profile;
  const options = parseOptions(client, 3, [...SET_WORDS, ...strings.comparisons]);
  const { presence, returnsOld } = options;
  if (returnsOld && presence === "nx" && !setAllowsNxWithGet) throw new ReplyError(SYNTAX_ERROR);
  const deadlineMs = deadlineIn(client, options);

  const key = args.at(1);
  const readsFirst = returnsOld && (setAllowsNxWithGet || !presence);
  let old = readsFirst ? oldString(client) : undefined;
  const held = db.write(key);
  const writes = allows(presence, held !== NO_ENTRY) && meetsComparison(client, held, options);
  if (writes && returnsOld && !readsFirst) old = oldString(client);
  if (old) reply.bytes(old);
  else if (writes && !returnsOld) reply.ok();
  else reply.nil();
  if (!writes) return;
  if (returnsOld)
    client.propagateAs = () => [args.texts().filter((word, index) => index < 3 || !/^get$/i.test(word))];
  if (deadlineMs !== undefined) assignExpiring(client, held, args.at(2), deadlineMs);
  else assign(client, key, db.replace(key, held, "string", options.lifetime === "keepttl"), args.at(2));
}

function oldString({ args, db, cache }: Client): Slice | undefined {
  const entry = db.read(args.at(1));
  return entry === NO_ENTRY ? undefined : cache.values.string(entry);
}

function setex(client: Client, form: TimeForm): void {
  const { args, db, reply } = client;
  const deadlineMs = positiveDeadlineMs(client, 2, form);
  assignExpiring(client, db.write(args.at(1)), args.at(3), deadlineMs);
  reply.ok();
}

function getset(client: Client): void {
  get(client);
  overwrite(client, 1);
  client.propagateAs = () => [["SET", ...client.args.texts(1)]];
}

function keyIndexes({ args, command, cache }: Client): number[] {
  if (args.count % 2 === 0)
    throw new ReplyError(cache.profile.replies.unpairedMset ?? wrongArity(command!.name));
  return indexesFrom(args, 1, args.count, 2);
}

function mset(client: Client): void {
  for (const index of keyIndexes(client)) overwrite(client, index);
  client.reply.ok();
}

function msetnx(client: Client): void {
  const { args, db, reply } = client;
  const indexes = keyIndexes(client);
  const areAllFree = indexes.every((index) => db.write(args.at(index)) === NO_ENTRY);
  if (areAllFree) for (const index of indexes) overwrite(client, index);
  reply.integer(Number(areAllFree));
}

/** Unlike SET, it stores even a deadline that is over. */
function msetex(client: Client): void {
  const { args, db, reply, cache } = client;
  const { replies, strings } = cache.profile;
  const keys = atLeast(args, 1, 1, replies.badKeyCount);
  const end = 2 + 2 * keys;
  if (end > args.count) throw new ReplyError(keys < 2 ** 31 ? replies.tooFewPairs : replies.badKeyCount);
  const options = parseOptions(client, end, ["nx", "xx", "keepttl"]);
  const deadlineMs = deadlineIn(client, options);
  const indexes = indexesFrom(args, 2, end, 2);
  const writes =
    !options.presence ||
    indexes.every((index) => allows(options.presence, db.write(args.at(index)) !== NO_ENTRY));
  reply.integer(Number(writes));
  if (!writes) return;
  for (const index of indexes) {
    const key = args.at(index);
    const entry = db.replace(key, db.write(key), "string", options.lifetime === "keepttl");
    const announce = (): void => db.notify(Events.generic, "expire", key);
    if (deadlineMs !== undefined && strings.msetexAnnouncesDeadlineFirst) announce();
    assign(client, key, entry, args.at(index + 1));
    if (deadlineMs === undefined) continue;
    db.setDeadline(entry, deadlineMs);
    if (!strings.msetexAnnouncesDeadlineFirst) announce();
  }
  if (deadlineMs !== undefined)
    client.propagateAs = () => [[...args.texts().slice(0, end), "PXAT", `${deadlineMs}`]];
}

export const stringSetCommands = [
  command("set", -3, ["write", "denyoom"], set),
  command("setex", 4, ["write", "denyoom"], (client) => setex(client, EX)),
  command("psetex", 4, ["write", "denyoom"], (client) => setex(client, PX)),
  command("setnx", 3, ["write", "denyoom", "fast"], msetnx),
  command("getset", 3, ["write", "denyoom", "fast"], getset),
  command("mset", -3, ["write", "denyoom"], mset),
  command("msetex", -4, ["write", "denyoom"], msetex),
  command("msetnx", -3, ["write", "denyoom"], msetnx),
];
