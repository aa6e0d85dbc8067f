import { groupBy } from "./group-by.ts";
import type { Level } from "./rule.ts";
import type { Command } from "./session.ts";
import {
  create,
  DELETE_RUNNER,
  LOAD_RUNNER,
  RUN_ARGUMENTS,
  RUNNER,
  type Sample,
  typed,
} from "./specimens.ts";

/** A command, or one with a subcommand or options. A server that refuses its plainest call lacks it. */
export interface Feature {
  /** The command and its options, such as `EXPIRE NX`. */
  readonly name: string;
  readonly level: Level;
  /** The first release with a profile that has it. Absent for what Redis 6.2 has. */
  readonly since?: string;
  /** Set-up, then the call, then whatever puts the connection back. All their keys share a slot. */
  readonly steps: { readonly before: Command[]; readonly call: Command; readonly after: Command[] };
}

/**
 * Calls as typed into redis-cli. `key` and `other` hold the sample, and `absent` does not exist. `+` marks the
 * words of the feature's name. Where a call needs other commands around it, they stand between semicolons, and `!` marks it.
 */
function features(
  sample: Sample,
  calls: string,
  traits: Partial<Pick<Feature, "level" | "since">> = {},
): Feature[] {
  return calls
    .trim()
    .split(/\s*[,\n]\s*/)
    .map((entry) => {
      const lines = entry.split("; ");
      const at = Math.max(
        0,
        lines.findIndex((line) => line.startsWith("!")),
      );
      const name = (lines[at]?.match(/^!?[A-Z_]+|\+[A-Z][A-Z-]*/g) ?? []).join(" ").replace(/[!+]/g, "");
      const keyOf = (role: string): string => `{${name.toLowerCase().replaceAll(" ", "-")}}:${role}`;
      const commands = lines.map((line) =>
        typed(line.replace(/^!|\+(?=[A-Z])/g, "").replace(/\b(key|other|absent)\b/g, keyOf)),
      );
      const held = ["key", "other"].filter((role) => entry.split(/;? /).includes(role));
      const before = [...held.map((role) => create(keyOf(role), sample)), ...commands.slice(0, at)];
      const steps = { before, call: commands[at] as Command, after: commands.slice(at + 1) };
      return { name, level: "contract", ...traits, steps };
    });
}

const TOOL = { level: "detail" } as const;
const [REDIS_7_0, REDIS_7_4] = [{ since: "redis:7.0" }, { since: "redis:7.4" }];
const [REDIS_8_8, VALKEY_9_1] = [{ since: "redis:8.8" }, { since: "valkey:9.1" }];

export const FEATURES: readonly Feature[] = [
  ...features(
    "string",
    `
    SET absent v, SET key v +EX 600, SET key v +PX 600000, SET key v +EXAT 4000000000, SET key v +PXAT 4000000000000
    SET key v +KEEPTTL, SET key v +NX, SET key v +XX, SET key v +GET, SETNX key v, SETEX key 600 v, PSETEX key 600000 v
    GET key, MGET key other, GETSET key v, GETDEL key, MSET key v other v, MSETNX key v other v
    GETEX key, GETEX key +EX 600, GETEX key +PX 600000, GETEX key +EXAT 4000000000, GETEX key +PXAT 4000000000000
    GETEX key +PERSIST, STRLEN key, GETRANGE key 0 0, SETRANGE key 0 v, APPEND key v
    INCR key, DECRBY key 1, INCRBYFLOAT key 0.5, SETBIT absent 0 1, GETBIT absent 0, BITCOUNT absent, BITPOS absent 1
    SETBIT absent 0 1; !BITOP OR absent absent
    BITFIELD absent SET u8 0 1, BITFIELD_RO absent GET u8 0, PFADD absent a, PFCOUNT absent, PFMERGE absent absent
    EXPIRE key 600, PEXPIRE key 600000, EXPIREAT key 4000000000, PEXPIREAT key 4000000000000, PERSIST key, TTL key, PTTL key
    EXISTS key, TYPE key, TOUCH key, DEL key, UNLINK key, RENAME key absent, RENAMENX key absent
    COPY key absent, COPY key other +REPLACE, COPY key absent +DB 1, MOVE key 1, SELECT 0, SWAPDB 14 15
    DUMP key, RESTORE absent 0 $payload, RESTORE key 0 $payload +REPLACE, RESTORE absent 4000000000000 $payload +ABSTTL
    KEYS absent, SCAN 0, SCAN 0 +MATCH absent, SCAN 0 +COUNT 10, SCAN 0 +TYPE string, RANDOMKEY, DBSIZE, FLUSHDB, PING
    MULTI; DISCARD; EXEC, MULTI; !EXEC, MULTI; !DISCARD; EXEC, WATCH key; UNWATCH, UNWATCH, EVAL ${RUN_ARGUMENTS} 0 PING
    `,
  ),
  ...features(
    "hash",
    `
    HSET absent a 1, HGET key a, HMGET key a, HGETALL key, HLEN key, HEXISTS key a, HSCAN key 0, HSETNX key a 1
    HINCRBY key a 1, HINCRBYFLOAT key a 0.5, HDEL key a, HKEYS key, HVALS key, HSTRLEN key a, HRANDFIELD key
    `,
  ),
  ...features(
    "list",
    `
    RPUSH absent a, LPUSH key a, RPUSHX key a, LRANGE key 0 -1, LLEN key, LINDEX key 0, LPOS key a, LSET key 0 a
    LINSERT key AFTER a c, LPOP key, RPOP key, LTRIM key 0 0, LREM key 0 a, LMOVE key other LEFT LEFT
    BLMOVE key other LEFT LEFT 1, RPOPLPUSH key other, BLPOP key 1, BRPOP key 1, SORT key ALPHA, SORT key ALPHA +STORE absent
    SORT key +BY nosort, SORT key ALPHA +GET absent
    `,
  ),
  ...features(
    "set",
    `
    SADD absent a, SMEMBERS key, SCARD key, SISMEMBER key a, SINTER key other, SUNION key other, SPOP key, SREM key a
    SMOVE key other a, SUNIONSTORE absent key, SINTERSTORE absent key, SDIFFSTORE absent key
    SDIFF key other, SMISMEMBER key a, SRANDMEMBER key, SSCAN key 0
    `,
  ),
  ...features(
    "sorted set",
    `
    ZADD absent 1 a, ZADD key +XX 1 a, ZRANGE key 0 -1, ZRANGE key 0 -1 +WITHSCORES, ZCARD key, ZSCORE key a, ZRANK key a
    ZUNION 1 key, ZINCRBY key 1 a, ZREM key a, ZREMRANGEBYRANK key 0 0, ZREMRANGEBYSCORE key 1 1, ZPOPMIN key, BZPOPMIN key 1
    ZUNIONSTORE absent 1 key, ZINTERSTORE absent 1 key, ZDIFFSTORE absent 1 key, ZRANGESTORE absent key 0 0
    ZADD key +GT 5 a, ZRANGEBYSCORE key 1 1, ZCOUNT key 1 1, ZMSCORE key a, ZRANDMEMBER key, ZSCAN key 0, ZINTER 1 key
    ZDIFF 1 key, BZPOPMAX key 1
    `,
  ),
  ...features(
    "sorted set",
    `
    GEOADD absent 1 1 a, GEOPOS key a, GEOHASH key a, GEODIST key a b, GEOSEARCH key FROMLONLAT 1 1 BYRADIUS 1 km
    GEOSEARCHSTORE absent key FROMLONLAT 1 1 BYRADIUS 1 km, GEORADIUS key 1 1 1 km, GEORADIUS key 1 1 1 km +STORE absent
    GEORADIUSBYMEMBER key a 1 km, GEORADIUSBYMEMBER key a 1 km +STORE absent
    `,
  ),
  ...features(
    "stream",
    `
    XADD absent 1-1 a 1, XADD key +NOMKSTREAM 2-1 a 1, XADD key +MAXLEN 5 2-1 a 1, XLEN key, XRANGE key - +
    XREAD STREAMS key 0, XDEL key 1-1, XTRIM key MAXLEN 5, XSETID key 5-0, XREVRANGE key + -
    XGROUP +CREATE key readers 0, XGROUP +CREATE absent readers 0 +MKSTREAM
    XGROUP CREATE key readers 0; !XREADGROUP GROUP readers one STREAMS key >, XGROUP CREATE key readers 0; !XPENDING key readers
    `,
  ),
  ...features(
    "string",
    `
    OBJECT +ENCODING key, OBJECT +IDLETIME absent, OBJECT +FREQ absent, MEMORY +USAGE key, FLUSHALL +SYNC
    RESTORE absent 0 $payload +IDLETIME 1, RESTORE absent 0 $payload +FREQ 1, LATENCY +LATEST, LATENCY +RESET
    CLIENT +ID, CLIENT +TRACKING OFF, CLIENT +UNPAUSE, CLIENT +PAUSE 0 WRITE
    `,
    TOOL,
  ),
  ...features(
    "string",
    `
    EXPIRE key 600 +NX, EXPIRE key 600 +XX, EXPIRE key 600 +GT, EXPIRE key 600 +LT
    PEXPIRE key 600000 +NX, PEXPIRE key 600000 +XX, PEXPIRE key 600000 +GT, PEXPIRE key 600000 +LT
    EXPIREAT key 4000000000 +NX, EXPIREAT key 4000000000 +XX, EXPIREAT key 4000000000 +GT, EXPIREAT key 4000000000 +LT
    PEXPIREAT key 4000000000000 +NX, PEXPIREAT key 4000000000000 +XX, PEXPIREAT key 4000000000000 +GT
    PEXPIREAT key 4000000000000 +LT, EXPIRETIME key, PEXPIRETIME key, SET key v +NX +GET, LCS key other
    `,
    REDIS_7_0,
  ),
  ...features("set", "SINTERCARD 1 key", REDIS_7_0),
  ...features("list", "LMPOP 1 key LEFT, SORT_RO key ALPHA", REDIS_7_0),
  ...features("sorted set", "ZMPOP 1 key MIN", REDIS_7_0),
  ...features("string", "CLIENT +NO-TOUCH OFF", { ...TOOL, since: "redis:7.2" }),
  ...features(
    "hash",
    `
    HEXPIRE key 600 FIELDS 1 a, HPEXPIRE key 600000 FIELDS 1 a, HPERSIST key FIELDS 1 a, HTTL key FIELDS 1 a
    HPTTL key FIELDS 1 a, HEXPIREAT key 4000000000 FIELDS 1 a, HPEXPIREAT key 4000000000000 FIELDS 1 a
    HPEXPIRETIME key FIELDS 1 a
    `,
    REDIS_7_4,
  ),
  ...features("hash", "HGETEX key FIELDS 1 a, HGETDEL key FIELDS 1 a, HSETEX key FIELDS 1 a 1", REDIS_8_8),
  ...features("string", "SET key v +IFEQ v, DELEX key, DIGEST key, MSETEX 1 key v, INCREX key", REDIS_8_8),
  ...features("string", "DELIFEQ key v", VALKEY_9_1),
  { name: "HELLO 3", ...TOOL, steps: { before: [], call: ["HELLO", 3], after: [["HELLO", 2]] } },
  ...[
    { name: "FUNCTION LOAD", steps: { before: [], call: LOAD_RUNNER, after: [DELETE_RUNNER] } },
    {
      name: "FCALL",
      steps: { before: [LOAD_RUNNER], call: typed(`FCALL ${RUNNER} 0 PING`), after: [DELETE_RUNNER] },
    },
  ].map((feature): Feature => ({ ...feature, level: "contract", ...REDIS_7_0 })),
];

const BY_NAME = new Map(FEATURES.map((feature) => [feature.name, feature]));
const BY_COMMAND = groupBy(FEATURES, ({ steps }) => steps.call[0]);

export const featureNamed = (name: string): Feature | undefined => BY_NAME.get(name);

/** The features that a call uses, with those of a command that it has a script run. */
export function featuresOf(command: Command): Feature[] {
  const words = command.map((word) => String(word).toUpperCase());
  const own = (BY_COMMAND.get(words[0] ?? "") ?? []).filter(({ name }) =>
    name.split(" ").every((word) => words.includes(word)),
  );
  const isRunner = command[1] === RUN_ARGUMENTS || (words[0] === "FCALL" && command[1] === RUNNER);
  const inner = isRunner ? command.slice(3 + Number(command[2])) : [];
  return inner.length > 0 ? [...own, ...featuresOf(inner as unknown as Command)] : own;
}

/** Leaves out the options of a command that is missing itself. */
export const withoutImplied = (names: readonly string[]): string[] =>
  [...new Set(names)].filter((name) => !names.some((other) => name.startsWith(`${other} `)));

const UNKNOWN_COMMAND = /(?:unknown|unsupported) (sub)?command/i;

export const isUnknownCommand = (error: string): boolean => UNKNOWN_COMMAND.test(error);

/** For a command that is no listed feature: its name, if the error says that the server does not know it. */
export function unknownName(words: readonly unknown[], error: string): string | undefined {
  const match = UNKNOWN_COMMAND.exec(error);
  return match
    ? words
        .slice(0, match[1] ? 2 : 1)
        .join(" ")
        .toUpperCase()
    : undefined;
}
