import { type Kind, SPECIMENS, type Specimen } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import {
  carries,
  clears,
  deletes,
  ends,
  endsOnWrite,
  IDLE,
  IF_MET,
  IF_UNMET,
  keeps,
  keepsIfTold,
  leaves,
  type Row,
  removes,
  reports,
  restores,
  sets,
  setsIf,
  setsOnRead,
  setsWithValue,
} from "../ttl-commands/table/handlings.ts";

/**
 * A command as typed into redis-cli, with what it does to a deadline. `key` is the key whose circumstances vary.
 * `other` has a deadline of its own, and `absent` does not exist. What stands in braces is
 * written once for each of three keys, in any order. `$v` is a new string, and `$e` a new element. `$s` and `$ms`
 * are a new lifetime, and `@s` and `@ms` the same as a deadline.
 */
export interface Call extends Row {
  readonly values: readonly Specimen[];
  /** It only reads, so it is tried on expired keys alone. */
  readonly isRead?: boolean;
  /** Its condition holds only for a key without a deadline. */
  readonly startsPermanent?: boolean;
  /** The deadline under test is that of the hash's field `a`. */
  readonly isOnField?: boolean;
}

export interface Family {
  readonly name: string;
  readonly calls: readonly Call[];
  /** For commands that not every release has. */
  readonly probe?: string;
  readonly needsDatabases?: boolean;
}

/** Where MOVE and COPY with DB put a key. */
export const ELSEWHERE = 2;

export const movesElsewhere = ({ line }: Pick<Call, "line">): boolean => /^MOVE | DB /.test(line);

/** It makes `key` from `other`, so that has the value under test too. */
export const isFedByOther = ({ line }: Call): boolean => /STORE|MERGE|BITOP/.test(line);

const of = (kind: Kind): Specimen[] => SPECIMENS.filter((specimen) => specimen.kind === kind);
const NUMBERS = SPECIMENS.filter(({ isNumber }) => isNumber);

const on = (values: readonly Specimen[], ...rows: readonly (readonly Row[])[]): Call[] =>
  rows.flat().map((row) => ({ ...row, values }));
const reads = (text: string): Row[] => leaves(text).map((row) => ({ ...row, isRead: true }));
const ifPermanent = (rows: readonly Row[]): Row[] => rows.map((row) => ({ ...row, startsPermanent: true }));
const onField = (...rows: readonly (readonly Row[])[]): Call[] =>
  on(of("hash"), ...rows).map((call) => ({ ...call, rule: rule.fieldDeadlines, isOnField: true }));

const NEAR = "FROMLONLAT 10 50 BYRADIUS 900 km";

export const FAMILIES: readonly Family[] = [
  {
    name: "deadlines",
    calls: on(
      SPECIMENS,
      sets("EXPIRE key $s, PEXPIRE key $ms, EXPIREAT key @s, PEXPIREAT key @ms"),
      setsIf("PEXPIRE key $ms XX, EXPIRE key $s GT, PEXPIREAT key @ms LT"),
      ifPermanent(setsIf("EXPIREAT key @s NX")),
      ends("PEXPIRE key -1"),
      removes("PERSIST key"),
      reports("TTL key, PTTL key, EXPIRETIME key"),
    ),
  },
  {
    name: "keys",
    calls: on(
      SPECIMENS,
      reads("EXISTS {key}, TOUCH {key}, TYPE key, DUMP key, MGET {key}"),
      carries("RENAME key absent, RENAME key other"),
      carries("RENAMENX key absent, COPY key absent, COPY key other REPLACE", IF_MET),
      deletes("DEL {key}, UNLINK {key}"),
      restores("RESTORE key $ms $payload REPLACE, RESTORE key @ms $payload REPLACE ABSTTL"),
      restores("RESTORE key 0 $payload REPLACE"),
      ends("RESTORE key 1000 $payload REPLACE ABSTTL"),
    ),
  },
  {
    name: "databases",
    needsDatabases: true,
    calls: on(
      SPECIMENS,
      carries(
        `MOVE key ${ELSEWHERE}, COPY key key DB ${ELSEWHERE}, COPY key key DB ${ELSEWHERE} REPLACE`,
        IF_MET,
      ),
    ),
  },
  {
    name: "overwrites",
    calls: on(
      SPECIMENS,
      clears("SET key $v, MSET {key $v}"),
      clears("SET key $v XX", IF_MET),
      keepsIfTold("SET key $v KEEPTTL"),
      setsWithValue("SET key $v EX $s, SET key $v PXAT @ms, SETEX key $s $v, PSETEX key $ms $v"),
    ),
  },
  {
    name: "strings",
    calls: [
      ...on(
        of("string"),
        reads(
          "GET key, STRLEN key, GETRANGE key 0 1, GETBIT key 2, BITCOUNT key, BITPOS key 1, LCS key other LEN",
        ),
        reads("BITFIELD key GET u8 0, BITFIELD_RO key GET u8 0"),
        clears("GETSET key $v, SET key $v GET, BITOP OR key {other}, BITOP NOT key other"),
        keepsIfTold("SET key $v XX GET KEEPTTL", IF_MET),
        setsWithValue("SET key $v XX PX $ms, SET key $v GET EXAT @s", IF_MET),
        setsWithValue("SET key $v NX PX $ms", IF_UNMET),
        leaves("SETNX key $v, MSETNX key $v absent $v", IF_UNMET),
        endsOnWrite("SET key $v PXAT 1000, GETEX key PXAT 1000"),
        deletes("GETDEL key"),
        setsOnRead("GETEX key, GETEX key PERSIST"),
        setsOnRead("GETEX key EX $s, GETEX key PX $ms, GETEX key EXAT @s, GETEX key PXAT @ms"),
        keeps("APPEND key $v, SETRANGE key 1 $v, SETBIT key 1000 1, BITFIELD key INCRBY u8 800 1"),
      ),
      ...on(NUMBERS, keeps("INCR key, DECRBY key 100000, INCRBYFLOAT key 0.5")),
    ],
  },
  {
    name: "hashes",
    calls: on(
      of("hash"),
      reads(
        "HGET key a, HMGET key a b, HGETALL key, HKEYS key, HVALS key, HLEN key, HEXISTS key a, HSTRLEN key a",
      ),
      reads("HRANDFIELD key 1, HSCAN key 0"),
      keeps(
        "HSET key $e 1, HSET key a $e, HINCRBY key $e 1, HINCRBYFLOAT key $e 0.5, HDEL key a, HDEL key a b",
      ),
      keeps("HSETNX key $e 1", IF_MET),
    ),
  },
  {
    name: "lists",
    calls: on(
      of("list"),
      reads("LRANGE key 0 -1, LLEN key, LINDEX key 0, LPOS key a, SORT key ALPHA"),
      keeps(`
        LPUSH key $e, RPUSHX key $e, LSET key 0 $e, LINSERT key AFTER a $e, LREM key 0 a, LTRIM key 0 0, RPOP key
        LPOP key 100, LMOVE key key LEFT RIGHT, LMOVE key absent LEFT LEFT, RPOPLPUSH other key
        BLMOVE other key RIGHT LEFT 1, RPOPLPUSH key key, BRPOP {key} 1, LMPOP 3 {key} RIGHT
      `),
      clears("SORT other ALPHA STORE key, SORT key BY nosort STORE key"),
    ),
  },
  {
    name: "sets",
    calls: on(
      of("set"),
      reads("SMEMBERS key, SCARD key, SISMEMBER key a, SMISMEMBER key a 1, SRANDMEMBER key 1, SSCAN key 0"),
      reads("SUNION key absent, SINTER key other, SDIFF other key, SINTERCARD 2 other key"),
      // Redis builds a new set for a pop that leaves few members.
      keeps("SADD key $e, SREM key a 1, SPOP key 1, SPOP key 68, SMOVE key absent a, SMOVE other key b"),
      clears("SUNIONSTORE key {key}, SINTERSTORE key other key, SDIFFSTORE key other absent"),
    ),
  },
  {
    name: "sorted-sets",
    calls: on(
      of("sorted set"),
      reads(
        "ZRANGE key 0 -1, ZRANGEBYSCORE key 1 2, ZCARD key, ZCOUNT key 1 2, ZSCORE key a, ZMSCORE key a b",
      ),
      reads(
        "ZRANK key b, ZRANDMEMBER key 1, ZSCAN key 0, ZUNION 2 absent key, ZINTER 2 other key, ZDIFF 2 other key",
      ),
      keeps(`
        ZADD key 0 $e, ZADD key GT CH 500 a, ZINCRBY key 1 $e, ZREM key a, ZREMRANGEBYRANK key 1 -1
        ZREMRANGEBYSCORE key 1 2, ZPOPMIN key, BZPOPMAX {key} 1, ZMPOP 3 {key} MIN
      `),
      clears(`
        ZUNIONSTORE key 3 {key}, ZINTERSTORE key 2 other key, ZDIFFSTORE key 1 other, ZRANGESTORE key other 0 -1
      `),
    ),
  },
  {
    name: "streams",
    calls: on(
      of("stream"),
      reads("XLEN key, XRANGE key - +, XREVRANGE key + -, XREAD STREAMS other key 0 0"),
      keeps(`
        XADD key 2-1 $e 1, XADD key MAXLEN 0 2-1 $e 1, XDEL key 1-1, XTRIM key MAXLEN 0, XSETID key 5-0
        XGROUP CREATE key readers 0 MKSTREAM
      `),
    ),
  },
  {
    name: "hyperloglogs",
    calls: on(
      of("HyperLogLog"),
      reads("PFCOUNT key absent"),
      keeps("PFADD key new, PFCOUNT key, PFMERGE key {other}"),
    ),
  },
  {
    name: "places",
    calls: on(
      of("places"),
      reads(`GEOPOS key a, GEOHASH key a, GEODIST key a b km, GEOSEARCH key ${NEAR}`),
      keeps("GEOADD key 9 49 $e"),
      clears(`GEOSEARCHSTORE key other ${NEAR}, GEOSEARCHSTORE key other ${NEAR} STOREDIST`),
      clears("GEORADIUS other 10 50 900 km STORE key, GEORADIUSBYMEMBER other a 900 km STORE key"),
    ),
  },
  {
    name: "hash-fields",
    probe: "HPEXPIRE key 600000 FIELDS 1 a",
    calls: onField(
      sets("HEXPIRE key $s FIELDS 1 a, HPEXPIRE key $ms FIELDS 2 b a"),
      sets("HEXPIREAT key @s FIELDS 2 a b, HPEXPIREAT key @ms FIELDS 1 a"),
      setsIf("HPEXPIRE key $ms GT FIELDS 1 a, HPEXPIREAT key @ms LT FIELDS 1 a"),
      ends("HPEXPIREAT key 1000 FIELDS 1 a"),
      removes("HPERSIST key FIELDS 1 a"),
      clears("HSET key a $e"),
      keeps("HSET key $e 1, HINCRBY key a 1, HINCRBYFLOAT key a 0.5, HDEL key b"),
      carries("RENAME key other, COPY key absent"),
    ),
  },
  {
    name: "hash-get-and-set",
    probe: "HSETEX key FIELDS 1 a 1",
    calls: onField(
      setsOnRead("HGETEX key PX $ms FIELDS 1 a, HGETEX key PERSIST FIELDS 1 a"),
      setsWithValue("HSETEX key EXAT @s FIELDS 2 $e 1 a 2"),
      keepsIfTold("HSETEX key KEEPTTL FIELDS 1 a $e"),
    ),
  },
  {
    name: "newer-strings",
    probe: "MSETEX 1 key v",
    calls: [
      ...on(
        of("string"),
        clears("MSETEX 3 {key $v}"),
        keepsIfTold("MSETEX 3 {key $v} KEEPTTL"),
        setsWithValue("MSETEX 3 {key $v} PX $ms"),
      ),
      ...on(of("string"), clears("SET key $v IFEQ text", { ...IF_MET, ...IDLE })),
    ],
  },
];
