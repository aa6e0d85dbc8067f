import { type Command, isErrorReply, type Reply, type Session } from "../../src/core/index.ts";
import { timeIn } from "../../src/core/info.ts";

/** The earliest and the latest instant that a deadline can be. They are equal where the server tells it. */
export interface Bracket {
  readonly fromMs: bigint;
  readonly toMs: bigint;
}

/** A key or a hash field that was alive. A hash's own value is null. */
export interface Item {
  readonly value: Reply;
  readonly deadline?: Bracket;
}

export interface Place {
  readonly database: number;
  /** Its bytes, as Latin-1 text. */
  readonly name: string;
}

export interface Key extends Item, Place {
  readonly type: string;
  readonly fields?: ReadonlyMap<string, Item>;
}

/** Everything that a server held alive. What is missing here was dead or absent by `endMs`. */
export interface Keyspace {
  readonly keys: ReadonlyMap<string, Key>;
  readonly endMs: number;
}

/** Which of the commands that tell a deadline a server has. */
export interface Dialect {
  readonly hasExactDeadlines: boolean;
  readonly hasFieldDeadlines: boolean;
}

const DATABASES = 16;
const [NO_DEADLINE, GONE] = [-1, -2];
/** A wider bracket could hide that a deadline has moved. */
const WIDEST_BRACKET_MS = 100;

export const bytes = (text: string): Buffer => Buffer.from(text, "latin1");

const listIn = (reply: Reply | undefined): readonly Reply[] => (Array.isArray(reply) ? reply : []);

const pairsIn = (reply: Reply | undefined): [string, Reply][] =>
  listIn(reply).flatMap((name, at, all) => (at % 2 === 0 ? [[String(name), all[at + 1] ?? null]] : []));

interface Reader {
  command(key: Buffer): Command;
  /** Takes out what a server may change without changing the value. */
  plain?(reply: Reply): Reply;
}

export const READERS: Readonly<Record<string, Reader>> = {
  string: { command: (key) => ["GET", key] },
  hash: { command: (key) => ["HGETALL", key] },
  list: { command: (key) => ["LRANGE", key, 0, -1] },
  set: { command: (key) => ["SMEMBERS", key], plain: (reply) => listIn(reply).toSorted() },
  zset: { command: (key) => ["ZRANGE", key, 0, -1, "WITHSCORES"] },
  stream: { command: (key) => ["XRANGE", key, "-", "+"] },
};

export async function dialectOf(redis: Session): Promise<Dialect> {
  const [exact, fields] = await redis.attemptAll([
    ["PEXPIRETIME", "absent"],
    ["HPEXPIRETIME", "absent", "FIELDS", 1, "field"],
  ]);
  return { hasExactDeadlines: !isErrorReply(exact), hasFieldDeadlines: !isErrorReply(fields) };
}

/** Where the server allows it. Copies are judged as soundly without, but a sweep can heal their faults. */
export async function stopSweeping(redis: Session): Promise<void> {
  if (redis.has("debug")) await redis.send("DEBUG", "SET-ACTIVE-EXPIRE", 0);
}

/** Runs `work` in each database, and ends in the first. */
export async function inEachDatabase(
  redis: Session,
  work: (database: number) => Promise<void>,
): Promise<void> {
  if (!redis.has("databases")) return work(0);
  for (let database = DATABASES - 1; database >= 0; database--) {
    await redis.send("SELECT", database);
    await work(database);
  }
}

type Lifespan = Pick<Item, "deadline"> | undefined;

/** Undefined for what is gone. The reply counts from an instant between `fromMs` and `toMs`. */
function lifespanIn(reply: Reply | undefined, fromMs = 0, toMs = 0): Lifespan {
  if (reply === NO_DEADLINE) return {};
  if (reply === GONE || !/^\d+$/.test(String(reply))) return undefined;
  const ms = BigInt(String(reply));
  return { deadline: { fromMs: ms + BigInt(fromMs), toMs: ms + BigInt(toMs) } };
}

/** Each PTTL stands between two TIME commands. Without TIME, the whole batch stands between two readings of our clock. */
async function bracketedLifespans(redis: Session, names: readonly string[]): Promise<Lifespan[]> {
  const startMs = await redis.time();
  const asked = names.flatMap((name): Command[] => [["PTTL", bytes(name)], ["TIME"]]);
  const replies = await redis.attemptAll([["TIME"], ...asked], 2 * asked.length + 1);
  const endMs = await redis.time();
  return names.map((_, index) => {
    const [fromMs, toMs] = [2 * index, 2 * index + 2].map((at) =>
      redis.has("time") ? timeIn(replies[at] ?? null) : undefined,
    );
    if (fromMs && toMs && toMs - fromMs > WIDEST_BRACKET_MS)
      redis.stalled(`reading one deadline took ${toMs - fromMs} ms`);
    return lifespanIn(replies[2 * index + 1], fromMs ?? startMs, toMs ?? endMs);
  });
}

async function lifespans(redis: Session, dialect: Dialect, names: readonly string[]): Promise<Lifespan[]> {
  if (!dialect.hasExactDeadlines) return bracketedLifespans(redis, names);
  const replies = await redis.sendAll(names.map((name) => ["PEXPIRETIME", bytes(name)]));
  return replies.map((reply) => lifespanIn(reply));
}

/** Gives each hash's live fields, by its name. */
async function fieldsOf(
  redis: Session,
  dialect: Dialect,
  hashes: readonly Key[],
): Promise<Map<string, Map<string, Item>>> {
  const filled = hashes
    .map(({ name, value }) => ({ name, pairs: pairsIn(value) }))
    .filter(({ pairs }) => pairs.length > 0);
  const deadlines = dialect.hasFieldDeadlines
    ? await redis.attemptAll(
        filled.map(({ name, pairs }) => [
          "HPEXPIRETIME",
          bytes(name),
          "FIELDS",
          pairs.length,
          ...pairs.map(([field]) => bytes(field)),
        ]),
      )
    : undefined;
  return new Map(
    filled.map(({ name, pairs }, index) => {
      const live = pairs.flatMap(([field, value], at): [string, Item][] => {
        const lifespan = deadlines ? lifespanIn(listIn(deadlines[index])[at]) : {};
        return lifespan ? [[field, { value, ...lifespan }]] : [];
      });
      return [name, new Map(live)];
    }),
  );
}

/** Deadlines are read last: what is alive then was alive when its value was read. */
async function readDatabase(redis: Session, dialect: Dialect, database: number): Promise<Key[]> {
  const names = listIn(await redis.send("KEYS", "*")).map(String);
  if (names.length === 0) return [];
  const types = (await redis.sendAll(names.map((name) => ["TYPE", bytes(name)]))).map(String);
  const values = await redis.attemptAll(
    names.map((name, at) => READERS[types[at] ?? ""]?.command(bytes(name)) ?? ["TYPE", bytes(name)]),
  );
  const found = names.map((name, at): Key => {
    const [type = "", value = null] = [types[at], values[at]];
    return { database, name, type, value: READERS[type]?.plain?.(value) ?? value };
  });
  const hashes = found.filter(({ type }) => type === "hash");
  const fieldsByName = await fieldsOf(redis, dialect, hashes);
  const spans = await lifespans(redis, dialect, names);
  return found.flatMap((key, at): Key[] => {
    const [lifespan, fields] = [spans[at], fieldsByName.get(key.name)];
    if (!lifespan) return [];
    if (key.type !== "hash") return [{ ...key, ...lifespan }];
    return fields?.size ? [{ ...key, ...lifespan, value: null, fields }] : [];
  });
}

/**
 * Reads every live key and field. KEYS and HGETALL pass over the dead ones without deleting them, so those
 * are still there to be copied.
 */
export async function readKeyspace(redis: Session, dialect: Dialect): Promise<Keyspace> {
  const keys = new Map<string, Key>();
  await inEachDatabase(redis, async (database) => {
    for (const key of await readDatabase(redis, dialect, database)) keys.set(`${database} ${key.name}`, key);
  });
  return { keys, endMs: await redis.time() };
}
