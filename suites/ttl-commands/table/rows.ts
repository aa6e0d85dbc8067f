import { RUN_ARGUMENTS, type Sample } from "../../../src/core/index.ts";
import {
  carries,
  clears,
  deletes,
  ends,
  endsOnWrite,
  IDLE,
  IF_MET,
  IF_MISSING,
  IF_UNMET,
  keeps,
  keepsIfTold,
  leaves,
  type Row,
  refusesLifetime,
  removes,
  reports,
  restores,
  sets,
  setsIf,
  setsOnRead,
  setsWithValue,
  showsEncoding,
} from "./handlings.ts";

/**
 * The commands of the table, as typed into redis-cli, each with what it does to a deadline. `key` is the key
 * whose state varies. `other` holds the family's own type with 20 hours to live, and `absent` does not exist.
 * `@s` and `@ms` stand for the moment five hours from now. A live `key` has 10 hours left.
 * A cell's place is part of its keys' names, which recorded replies and events contain.
 */
export interface Family {
  readonly name: string;
  readonly sample: Sample;
  /** A value of another type, which the family's commands refuse, replace or ignore. */
  readonly foreign: Sample;
  /** For commands that not every release has. */
  readonly probe?: string;
  readonly reads: readonly Row[];
  readonly writes: readonly Row[];
  /** Writes that are also tried on a collection of one element, which they empty. */
  readonly emptying?: { readonly sample: Sample; readonly writes: readonly Row[] };
}

/** Commands that take a key of any type. */
export const ANY_TYPE: readonly Row[] = [
  ...leaves("EXISTS key, TYPE key, TOUCH key"),
  ...reports("TTL key"),
  ...deletes("DEL key, UNLINK key"),
  ...removes("PERSIST key"),
  ...sets("EXPIRE key 18000"),
  ...carries("RENAME key absent, COPY key absent"),
];

const newer = (name: string, probe: string, writes: Row[], reads: Row[] = []): Family => ({
  name,
  probe,
  sample: "string",
  foreign: "list",
  reads,
  writes,
});

const inScript = (row: Row): Row => ({ ...row, line: `EVAL ${RUN_ARGUMENTS} 0 ${row.line}` });

/** The digest of the sample string. */
const DIGEST = "d0698444ed39c832";

export const FAMILIES: readonly Family[] = [
  {
    name: "keys",
    sample: "string",
    foreign: "list",
    reads: [...reports("PTTL key, EXPIRETIME key, PEXPIRETIME key"), ...showsEncoding("OBJECT ENCODING key")],
    writes: [
      ...sets("PEXPIRE key 18000000, EXPIREAT key @s, PEXPIREAT key @ms"),
      ...ends("EXPIRE key 0, PEXPIREAT key 1000"),
      ...setsIf(`
        EXPIRE key 18000 NX, EXPIRE key 18000 XX, EXPIRE key 18000 GT, EXPIRE key 54000 GT
        EXPIRE key 18000 LT, EXPIRE key 54000 LT, EXPIRE key 18000 XX LT, EXPIRE key -1 GT
      `),
      ...carries("RENAME key other, RENAME other key"),
      ...carries("RENAME key key", IDLE),
      ...carries("RENAMENX key other, RENAMENX other key, COPY other key", IF_UNMET),
      ...carries("COPY other key REPLACE, COPY key other REPLACE", IF_MET),
    ],
  },
  {
    name: "strings",
    sample: "string",
    foreign: "list",
    reads: [
      ...leaves("GET key, MGET key other, STRLEN key, GETRANGE key 0 0, GETBIT key 2, BITCOUNT key"),
      ...setsOnRead("GETEX key", IDLE),
      ...leaves("LCS key other"),
    ],
    writes: [
      ...clears("SET key new"),
      ...keepsIfTold("SET key new KEEPTTL"),
      ...leaves("SET key new NX", IF_MISSING),
      ...clears("SET key new XX", IF_MET),
      ...clears("SET key new GET"),
      ...setsWithValue("SET key new EX 18000, SET key new PXAT @ms"),
      ...endsOnWrite("SET key new PXAT 1000"),
      ...leaves("SET key new NX GET", IF_UNMET),
      ...leaves("SETNX key new", IF_MISSING),
      ...setsWithValue("SETEX key 18000 new, PSETEX key 18000000 new"),
      ...clears("GETSET key new"),
      ...deletes("GETDEL key"),
      ...setsOnRead("GETEX key EX 18000, GETEX key EXAT @s"),
      ...endsOnWrite("GETEX key PXAT 1000"),
      ...setsOnRead("GETEX key PERSIST"),
      ...clears("MSET key new other new"),
      ...leaves("MSETNX key new absent new", IF_MISSING),
      ...keeps("APPEND key 0, SETRANGE key 1 5, SETBIT key 7 0, INCR key, DECRBY key 3, INCRBYFLOAT key 0.5"),
      ...clears("BITOP OR key other"),
      ...deletes("BITOP OR key absent"),
    ],
  },
  {
    name: "hashes",
    sample: "hash",
    foreign: "string",
    reads: leaves("HGET key a, HMGET key a c, HGETALL key, HLEN key, HEXISTS key a, HSCAN key 0"),
    writes: [
      ...keeps("HSET key c 3"),
      ...leaves("HSETNX key a 3", IF_UNMET),
      ...keeps("HINCRBY key a 1, HINCRBYFLOAT key a 0.5, HDEL key a"),
      ...deletes("HDEL key a b"),
    ],
  },
  {
    name: "lists",
    sample: "list",
    foreign: "string",
    reads: leaves("LRANGE key 0 -1, LLEN key, LINDEX key 0, LPOS key b"),
    writes: [
      ...keeps("LPUSH key c, RPUSHX key c, LSET key 0 c, LINSERT key AFTER a c"),
      ...deletes("LPOP key 2, LTRIM key 1 0"),
      ...keeps("LMOVE other key LEFT RIGHT, BLMOVE other key LEFT RIGHT 1"),
      ...clears("SORT other ALPHA STORE key"),
      ...deletes("SORT absent STORE key"),
    ],
    emptying: {
      sample: "list of one",
      writes: keeps(`
        RPOP key, LREM key 0 a, LMOVE key key LEFT RIGHT, RPOPLPUSH key absent, LMPOP 2 key other LEFT
        BLPOP key other 1
      `),
    },
  },
  {
    name: "sets",
    sample: "set",
    foreign: "string",
    reads: leaves("SMEMBERS key, SCARD key, SISMEMBER key a, SINTER key other, SUNION key other"),
    writes: [
      ...keeps("SADD key c"),
      ...deletes("SPOP key 2"),
      ...keeps("SMOVE other key a"),
      ...clears("SUNIONSTORE key other, SINTERSTORE key key other"),
      ...deletes("SDIFFSTORE key other other"),
      ...leaves("SUNIONSTORE absent key"),
    ],
    emptying: { sample: "set of one", writes: keeps("SREM key a, SMOVE key absent a, SMOVE key key a") },
  },
  {
    name: "sorted-sets",
    sample: "sorted set",
    foreign: "string",
    reads: leaves("ZRANGE key 0 -1, ZCARD key, ZSCORE key a, ZRANK key b, ZUNION 2 key other"),
    writes: [
      ...keeps("ZADD key 3 c"),
      ...keeps("ZADD key XX 3 a", IF_MET),
      ...keeps("ZINCRBY key 1 a"),
      ...deletes("ZREMRANGEBYRANK key 0 -1"),
      ...keeps("ZREMRANGEBYSCORE key 1 1"),
      ...clears("ZUNIONSTORE key 1 other, ZINTERSTORE key 2 key other"),
      ...deletes("ZDIFFSTORE key 2 other other"),
      ...clears("ZRANGESTORE key other 0 0"),
      ...deletes("ZRANGESTORE key absent 0 -1"),
    ],
    emptying: {
      sample: "sorted set of one",
      writes: keeps("ZREM key a, ZPOPMIN key, ZMPOP 2 key other MAX, BZPOPMIN key other 1"),
    },
  },
  {
    name: "streams",
    probe: "XLEN key",
    sample: "stream",
    foreign: "string",
    reads: leaves("XLEN key, XRANGE key - +, XREAD STREAMS key other 0 0"),
    writes: keeps(`
      XADD key 2-1 b 2, XADD key NOMKSTREAM 2-1 b 2, XADD key MAXLEN 0 2-1 b 2, XDEL key 1-1, XTRIM key MAXLEN 0
      XSETID key 5-0, XGROUP CREATE key readers 0, XGROUP CREATE key readers 0 MKSTREAM
    `),
  },
  newer(
    "restore",
    "RESTORE key 0 $payload",
    [
      ...restores("RESTORE key 0 $payload", IF_UNMET),
      ...restores("RESTORE key 0 $payload REPLACE, RESTORE key 18000000 $payload REPLACE"),
      ...restores("RESTORE key @ms $payload ABSTTL", IF_UNMET),
      ...ends("RESTORE key 1000 $payload ABSTTL REPLACE"),
      ...refusesLifetime("RESTORE key -1 $payload REPLACE"),
    ],
    showsEncoding("DUMP key"),
  ),
  newer(
    "scripts",
    `EVAL ${RUN_ARGUMENTS} 0 PING`,
    [
      ...leaves("GET key"),
      ...keeps("INCR key"),
      ...setsWithValue("SET key new NX EX 18000", IF_MISSING),
      ...keepsIfTold("SET key new KEEPTTL"),
      ...ends("EXPIRE key 0"),
      ...carries("RENAME key absent"),
    ].map(inScript),
  ),
  newer("set-ifeq", "SET key v IFEQ v", [
    ...clears("SET key new IFEQ 10", IF_MET),
    ...leaves("SET key new IFEQ no", IF_UNMET),
    ...keepsIfTold("SET key new IFEQ 10 KEEPTTL", IF_MET),
    ...setsWithValue("SET key new IFEQ 10 EX 18000", IF_MET),
    ...setsWithValue("SET key new IFEQ no GET EX 18000", IF_UNMET),
    ...endsOnWrite("SET key new IFEQ 10 PXAT 1000", IF_MET),
  ]),
  newer("delifeq", "DELIFEQ key v", [
    ...deletes("DELIFEQ key 10", IF_MET),
    ...leaves("DELIFEQ key no", IF_UNMET),
  ]),
  newer(
    "delex",
    "DELEX key",
    [
      ...deletes("DELEX key"),
      ...deletes("DELEX key IFEQ 10", IF_MET),
      ...leaves("DELEX key IFNE 10", IF_UNMET),
      ...deletes(`DELEX key IFDEQ ${DIGEST}`, IF_MET),
      ...leaves(`DELEX key IFDNE ${DIGEST}, SET key new IFNE 10`, IF_UNMET),
      ...keepsIfTold("SET key new IFNE no KEEPTTL", IF_MET),
      ...setsWithValue(`SET key new IFDEQ ${DIGEST} EX 18000`, IF_MET),
      ...leaves(`SET key new IFDNE ${DIGEST}`, IF_UNMET),
    ],
    leaves("DIGEST key"),
  ),
  newer("msetex", "MSETEX 1 key v", [
    ...clears("MSETEX 2 key new other new"),
    ...setsWithValue("MSETEX 2 key new absent new EX 18000"),
    ...keepsIfTold("MSETEX 2 key new other new KEEPTTL"),
    ...setsWithValue("MSETEX 2 key new absent new NX PXAT @ms", IF_MISSING),
    ...setsWithValue("MSETEX 2 key new other new XX EX 18000", IF_MET),
    ...endsOnWrite("MSETEX 1 key new PXAT 1000"),
  ]),
  newer("increx", "INCREX key", [
    ...keeps("INCREX key"),
    ...setsWithValue("INCREX key EX 18000"),
    ...setsWithValue("INCREX key PXAT @ms ENX", IDLE),
    ...setsWithValue("INCREX key PERSIST", IDLE),
    ...endsOnWrite("INCREX key PXAT 1000"),
    ...setsWithValue("INCREX key BYFLOAT 0.5 EX 18000"),
    ...setsWithValue("INCREX key UBOUND 0 EX 18000", IF_UNMET),
    ...setsWithValue("INCREX key UBOUND 0 SATURATE EX 18000", IF_MET),
  ]),
];
