import {
  ALONE,
  type Argument,
  type Command,
  HOUR_MS,
  isErrorReply,
  type Reply,
  type Session,
  type Value,
} from "../../src/core/index.ts";
import type { Case } from "./cases.ts";
import { type Asking, askingField, askingOn, later, Readings, type Span } from "./deadlines.ts";
import { ELSEWHERE, movesElsewhere } from "./rows.ts";
import { setUp } from "./set-up.ts";
import { type Keys, keysOf, worded } from "./wording.ts";

export type Outcome = Readonly<Record<string, Value | undefined>>;

/** Watches a case from just before its command until its keys have been looked at. */
export type Witness = (tried: Case, keys: Keys) => Promise<() => Promise<Outcome>>;

const NEW_MS = 5 * HOUR_MS;
const TRIES = 5;
const SHOWN_BYTES = 20;

const SIZES: Readonly<Record<string, string>> = {
  string: "STRLEN",
  hash: "HLEN",
  list: "LLEN",
  set: "SCARD",
  zset: "ZCARD",
  stream: "XLEN",
};

const leavesOf = (reply: Reply): Reply[] => (Array.isArray(reply) ? reply.flatMap(leavesOf) : [reply]);

/** Without what depends on the order of a hash table, or on the names of the case's keys. */
export function briefly(reply: Reply): Value {
  if (typeof reply === "string" && reply.length > SHOWN_BYTES) return `${reply.length} bytes`;
  if (!Array.isArray(reply)) return reply;
  const leaves = leavesOf(reply).filter((leaf) => leaf !== null);
  return leaves.length <= 3 && leaves.every((leaf) => typeof leaf === "number")
    ? leaves
    : `${leaves.length} items`;
}

/** The command's own reply. A transaction that could not queue it has that error. */
function unwrapped(sent: readonly Command[], replies: readonly Reply[], replyAt: number): Reply {
  const reply = replies.slice(0, replyAt).find(isErrorReply) ?? replies[replyAt] ?? null;
  return sent[replyAt]?.[0] === "EXEC" && Array.isArray(reply) ? (reply[0] ?? null) : reply;
}

interface Place {
  readonly role: string;
  readonly key: Argument;
}

/** Plays cases one after another on a session, and leaves their keys behind. */
export class Player {
  readonly #redis: Session;
  readonly #asking: Asking;
  readonly #prefix: string;
  #nowMs: number;
  #played = 0;
  /** Hears of each try of a case, with its keys, once its command has been sent. */
  onSent: ((tried: Case, keys: Keys) => void) | undefined;

  private constructor(redis: Session, asking: Asking, prefix: string, nowMs: number) {
    this.#redis = redis;
    this.#asking = asking;
    this.#prefix = prefix;
    this.#nowMs = nowMs;
  }

  static async on(redis: Session, prefix = ""): Promise<Player> {
    return new Player(redis, await askingOn(redis), prefix, await redis.time());
  }

  /** Calls `record` within the case. A case that took so long that a deadline may have passed is played again. */
  async play(tried: Case, record?: (outcome: Outcome) => void, witness?: Witness): Promise<void> {
    for (let tries = 0; tries < TRIES; tries++) {
      this.#redis.beginCase();
      const outcome = await this.#once(tried, witness);
      if (outcome) record?.(outcome);
      if (tried.under.database || movesElsewhere(tried.call)) await this.#redis.attempt("SELECT", 0);
      if (outcome) return;
    }
    this.#redis.stalled(`a key's lifetime was too short for ${tried.call.line}, ${TRIES} times`);
  }

  async #once(tried: Case, witness?: Witness): Promise<Outcome | undefined> {
    const redis = this.#redis;
    const { path = ALONE, protocol, lifetime } = tried.under;
    const keys = keysOf(tried, `${this.#prefix}${++this.#played}`);
    const isPipelined = Boolean(path.isPipelined && !witness);
    const { oldMs, otherMs, rest } = await setUp(redis, tried, keys, this.#nowMs, isPipelined);
    const testimony = await witness?.(tried, keys);
    if (protocol) await redis.attempt("HELLO", 3);

    const startMs = await redis.time();
    const { command, given } = worded(tried, keys, lifetime?.ms ?? NEW_MS, startMs);
    const sent = path.wrap(command, [...keys.values()]);
    const asking = tried.call.isOnField ? askingField : this.#asking;
    const places: Place[] = [...keys].map(([role, key]) => ({ role, key }));
    const after = isPipelined ? places.map(({ key }) => asking(key)) : [];
    const replies = (await redis.attemptAll([...rest, ...sent, ...after])).slice(rest.length);
    this.onSent?.(tried, keys);
    const seen = await this.#look(places, asking, isPipelined ? replies.slice(sent.length) : undefined);
    if (movesElsewhere(tried.call) && (await redis.arrange([["SELECT", ELSEWHERE]])))
      seen.push(...(await this.#look([{ role: "moved", key: keys.get("key") ?? "" }], asking)));
    this.#nowMs = await redis.time();
    if (protocol) await redis.attempt("HELLO", 2);
    const witnessed = await testimony?.();

    const during: Span = [startMs, this.#nowMs];
    const known = {
      "the old deadline": oldMs ? later([0, 0], oldMs) : undefined,
      "the new deadline": given(during),
      "the deadline of other": later([0, 0], otherMs),
    };
    if (Object.values(known).some((span) => span && span[0] <= this.#nowMs + 1)) return undefined;
    const readings = new Readings(known, during);
    const reply = unwrapped(sent, replies, path.replyAt);
    return {
      reply: /(TTL|EXPIRETIME)$/.test(command[0]) ? readings.of(command[0], reply) : briefly(reply),
      deadlines: Object.fromEntries(seen.map(({ role, time }) => [role, readings.of(asking("")[0], time)])),
      contents: Object.fromEntries(seen.map(({ role, content }) => [role, content])),
      isExact: oldMs || given(during) ? readings.isExact : undefined,
      ...witnessed,
    };
  }

  /** Each key's deadline, unless a pipeline has read it already, then its type and size. */
  async #look(
    places: readonly Place[],
    asking: Asking,
    known?: readonly Reply[],
  ): Promise<{ role: string; time: Reply; content: Value }[]> {
    const replies = await this.#redis.attemptAll([
      ...(known ? [] : places.map(({ key }) => asking(key))),
      ...places.map(({ key }): Command => ["TYPE", key]),
    ]);
    const types = replies.slice(-places.length);
    const measures = types.map((type) => SIZES[String(type)]);
    const sizes = await this.#redis.attemptAll(
      places.flatMap(({ key }, at): Command[] => (measures[at] ? [[measures[at], key]] : [])),
    );
    return places.map(({ role }, at) => ({
      role,
      time: (known ?? replies)[at] ?? null,
      content: types[at] === "none" ? null : [types[at] ?? null, (measures[at] && sizes.shift()) ?? null],
    }));
  }
}
