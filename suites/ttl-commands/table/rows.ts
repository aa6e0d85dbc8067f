import { RUN_ARGUMENTS } from "../../../src/core/index.ts";
import type { Sample } from "./samples.ts";

/**
 * The commands of the table, as typed into redis-cli. `key` is the key whose state varies. `other` holds
 * the family's own type with 20 hours to live, and `absent` does not exist. `@s` and `@ms` stand for the
 * moment five hours from now. A live `key` has 10 hours left.
 */
export interface Family {
  readonly name: string;
  readonly sample: Sample;
  /** A value of another type, which the family's commands refuse, replace or ignore. */
  readonly foreign: Sample;
  /** For commands that not every release has. */
  readonly probe?: string;
  readonly reads: readonly string[];
  readonly writes: readonly string[];
  /** Writes that are also tried on a collection of one element, which they empty. */
  readonly emptying?: { readonly sample: Sample; readonly writes: readonly string[] };
}

const lines = (text: string): string[] => text.trim().split(/\s*[,\n]\s*/);

/** Commands that take a key of any type. */
export const ANY_TYPE = lines(`
  EXISTS key, TYPE key, TOUCH key, TTL key, DEL key, UNLINK key, PERSIST key, EXPIRE key 18000
  RENAME key absent, COPY key absent
`);

const newer = (name: string, probe: string, writes: string, reads: string[] = []): Family => ({
  name,
  probe,
  sample: "string",
  foreign: "list",
  reads,
  writes: lines(writes),
});

/** The digest of the sample string. */
const DIGEST = "d0698444ed39c832";

export const FAMILIES: readonly Family[] = [
  {
    name: "keys",
    sample: "string",
    foreign: "list",
    reads: lines("PTTL key, EXPIRETIME key, PEXPIRETIME key, OBJECT ENCODING key"),
    writes: lines(`
      PEXPIRE key 18000000, EXPIREAT key @s, PEXPIREAT key @ms, EXPIRE key 0, PEXPIREAT key 1000
      EXPIRE key 18000 NX, EXPIRE key 18000 XX, EXPIRE key 18000 GT, EXPIRE key 54000 GT
      EXPIRE key 18000 LT, EXPIRE key 54000 LT, EXPIRE key 18000 XX LT, EXPIRE key -1 GT
      RENAME key other, RENAME other key, RENAME key key, RENAMENX key other, RENAMENX other key
      COPY other key, COPY other key REPLACE, COPY key other REPLACE
    `),
  },
  {
    name: "strings",
    sample: "string",
    foreign: "list",
    reads: lines(`
      GET key, MGET key other, STRLEN key, GETRANGE key 0 0, GETBIT key 2, BITCOUNT key, GETEX key
      LCS key other
    `),
    writes: lines(`
      SET key new, SET key new KEEPTTL, SET key new NX, SET key new XX, SET key new GET
      SET key new EX 18000, SET key new PXAT @ms, SET key new PXAT 1000, SET key new NX GET
      SETNX key new, SETEX key 18000 new, PSETEX key 18000000 new, GETSET key new, GETDEL key
      GETEX key EX 18000, GETEX key EXAT @s, GETEX key PXAT 1000, GETEX key PERSIST
      MSET key new other new, MSETNX key new absent new, APPEND key 0, SETRANGE key 1 5, SETBIT key 7 0
      INCR key, DECRBY key 3, INCRBYFLOAT key 0.5, BITOP OR key other, BITOP OR key absent
    `),
  },
  {
    name: "hashes",
    sample: "hash",
    foreign: "string",
    reads: lines("HGET key a, HMGET key a c, HGETALL key, HLEN key, HEXISTS key a, HSCAN key 0"),
    writes: lines(`
      HSET key c 3, HSETNX key a 3, HINCRBY key a 1, HINCRBYFLOAT key a 0.5, HDEL key a, HDEL key a b
    `),
  },
  {
    name: "lists",
    sample: "list",
    foreign: "string",
    reads: lines("LRANGE key 0 -1, LLEN key, LINDEX key 0, LPOS key b"),
    writes: lines(`
      LPUSH key c, RPUSHX key c, LSET key 0 c, LINSERT key AFTER a c, LPOP key 2, LTRIM key 1 0
      LMOVE other key LEFT RIGHT, BLMOVE other key LEFT RIGHT 1
      SORT other ALPHA STORE key, SORT absent STORE key
    `),
    emptying: {
      sample: "list of one",
      writes: lines(`
        RPOP key, LREM key 0 a, LMOVE key key LEFT RIGHT, RPOPLPUSH key absent, LMPOP 2 key other LEFT
        BLPOP key other 1
      `),
    },
  },
  {
    name: "sets",
    sample: "set",
    foreign: "string",
    reads: lines("SMEMBERS key, SCARD key, SISMEMBER key a, SINTER key other, SUNION key other"),
    writes: lines(`
      SADD key c, SPOP key 2, SMOVE other key a, SUNIONSTORE key other, SINTERSTORE key key other
      SDIFFSTORE key other other, SUNIONSTORE absent key
    `),
    emptying: { sample: "set of one", writes: lines("SREM key a, SMOVE key absent a, SMOVE key key a") },
  },
  {
    name: "sorted-sets",
    sample: "sorted set",
    foreign: "string",
    reads: lines("ZRANGE key 0 -1, ZCARD key, ZSCORE key a, ZRANK key b, ZUNION 2 key other"),
    writes: lines(`
      ZADD key 3 c, ZADD key XX 3 a, ZINCRBY key 1 a, ZREMRANGEBYRANK key 0 -1, ZREMRANGEBYSCORE key 1 1
      ZUNIONSTORE key 1 other, ZINTERSTORE key 2 key other, ZDIFFSTORE key 2 other other
      ZRANGESTORE key other 0 0, ZRANGESTORE key absent 0 -1
    `),
    emptying: {
      sample: "sorted set of one",
      writes: lines("ZREM key a, ZPOPMIN key, ZMPOP 2 key other MAX, BZPOPMIN key other 1"),
    },
  },
  {
    name: "streams",
    probe: "XLEN key",
    sample: "stream",
    foreign: "string",
    reads: lines("XLEN key, XRANGE key - +, XREAD STREAMS key other 0 0"),
    writes: lines(`
      XADD key 2-1 b 2, XADD key NOMKSTREAM 2-1 b 2, XADD key MAXLEN 0 2-1 b 2, XDEL key 1-1, XTRIM key MAXLEN 0
      XSETID key 5-0, XGROUP CREATE key readers 0, XGROUP CREATE key readers 0 MKSTREAM
    `),
  },
  newer(
    "restore",
    "RESTORE key 0 $payload",
    `
      RESTORE key 0 $payload, RESTORE key 0 $payload REPLACE, RESTORE key 18000000 $payload REPLACE
      RESTORE key @ms $payload ABSTTL, RESTORE key 1000 $payload ABSTTL REPLACE, RESTORE key -1 $payload REPLACE
    `,
    ["DUMP key"],
  ),
  newer(
    "scripts",
    `EVAL ${RUN_ARGUMENTS} 0 PING`,
    [
      "GET key",
      "INCR key",
      "SET key new NX EX 18000",
      "SET key new KEEPTTL",
      "EXPIRE key 0",
      "RENAME key absent",
    ]
      .map((line) => `EVAL ${RUN_ARGUMENTS} 0 ${line}`)
      .join(),
  ),
  newer(
    "set-ifeq",
    "SET key v IFEQ v",
    `
    SET key new IFEQ 10, SET key new IFEQ no, SET key new IFEQ 10 KEEPTTL, SET key new IFEQ 10 EX 18000
    SET key new IFEQ no GET EX 18000, SET key new IFEQ 10 PXAT 1000
  `,
  ),
  newer("delifeq", "DELIFEQ key v", "DELIFEQ key 10, DELIFEQ key no"),
  newer(
    "delex",
    "DELEX key",
    `
    DELEX key, DELEX key IFEQ 10, DELEX key IFNE 10, DELEX key IFDEQ ${DIGEST}, DELEX key IFDNE ${DIGEST}
    SET key new IFNE 10, SET key new IFNE no KEEPTTL, SET key new IFDEQ ${DIGEST} EX 18000, SET key new IFDNE ${DIGEST}
  `,
    ["DIGEST key"],
  ),
  newer(
    "msetex",
    "MSETEX 1 key v",
    `
    MSETEX 2 key new other new, MSETEX 2 key new absent new EX 18000, MSETEX 2 key new other new KEEPTTL
    MSETEX 2 key new absent new NX PXAT @ms, MSETEX 2 key new other new XX EX 18000, MSETEX 1 key new PXAT 1000
  `,
  ),
  newer(
    "increx",
    "INCREX key",
    `
    INCREX key, INCREX key EX 18000, INCREX key PXAT @ms ENX, INCREX key PERSIST, INCREX key PXAT 1000
    INCREX key BYFLOAT 0.5 EX 18000, INCREX key UBOUND 0 EX 18000, INCREX key UBOUND 0 SATURATE EX 18000
  `,
  ),
];
