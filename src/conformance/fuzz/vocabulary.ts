/*
 * The commands that the fuzzer draws from, one template a line. In a template, `a|b` is a choice, a
 * trailing `?` makes a word optional, `+` joins words that come together, and `$name` is a placeholder.
 * Nothing here may answer at random: SPOP takes every member, and SCAN finishes in one call.
 */

import type { Kind } from "../../core/circumstances/index.ts";

const templates = (text: string): string[] => text.trim().split(/\s*\n\s*/);

/** Commands that work on a key of any type. */
export const KEYS = templates(`
  PEXPIRE $key $ms
  PEXPIRE $key $ms NX|XX
  PEXPIRE $key $untiedMs GT|LT XX|NX?
  EXPIRE $key $seconds|$seconds+NX|$seconds+XX|$untiedSeconds+GT|$untiedSeconds+LT
  EXPIREAT $key $unixSeconds NX|XX|GT|LT?
  PEXPIREAT $key $unixMs NX|XX|GT|LT?
  PERSIST $key
  TTL|PTTL|EXPIRETIME|PEXPIRETIME $key
  EXISTS|TOUCH $key $key?
  TYPE $key
  DEL|UNLINK $key $key?
  RENAME|RENAMENX $key $key
  COPY $key $key REPLACE?
  KEYS *|[ab]
  SCAN 0 COUNT 1000 MATCH+a*? TYPE+string|TYPE+list?
  RESTORE $key 0|20|45|-1|$longMs $payload REPLACE? IDLETIME+5|FREQ+5?
  RESTORE $key 1000|7258118400000 $payload ABSTTL REPLACE?
`);

/** For scripts that do more than one command of a theme. */
export const SCRIPTS = templates(`
  EVAL return(redis.call('RESTORE',KEYS[2],ARGV[1],redis.call('DUMP',KEYS[1]),'REPLACE')) 2 $key $key 0|20|45|$longMs
  EVAL redis.call('PEXPIRE',KEYS[1],ARGV[1])return(redis.call('EXISTS',KEYS[1])) 1 $key $ms
`);

export const READS_WHILE_PAUSED = templates(`
  EXISTS|TYPE|STRLEN $key
  DBSIZE
`);

export const DATABASES = templates(`
  MOVE $key $database
  COPY $key $key DB $database REPLACE?
  SELECT $database
  SWAPDB $database $database
  FLUSHDB|FLUSHALL
`);

/** An encoding depends on settings, so it can only be compared where they can be set. */
export const SETTINGS = templates(`
  OBJECT ENCODING $key
  CONFIG SET maxmemory-policy noeviction|volatile-lru|volatile-lfu|volatile-ttl|volatile-random|allkeys-lru
  CONFIG SET lazyfree-lazy-expire yes|no
  CONFIG SET notify-keyspace-events KEA|Ex|Egxe|KEAm|KEAn
`);

/** Each sequence keeps to one theme, or its commands would mostly meet keys of the wrong type. */
export interface Theme {
  /** Makes `$key` a value of the theme's type. */
  readonly create: string;
  /** Its keys also get the specimens of this kind, which cover the encodings. */
  readonly kind?: Kind;
  readonly commands: readonly string[];
  /** These would block on a missing key, so they are sent inside a transaction. */
  readonly blocking?: readonly string[];
  /** Its commands and those of other themes never meet. */
  readonly isClosed?: boolean;
}

export const STRINGS: Theme = {
  create: "SET $key $text",
  kind: "string",
  commands: templates(`
    SET $key $text NX|XX? GET? $lifetime?
    SET $key $text NX|XX? KEEPTTL
    SETNX|GETSET|APPEND $key $text
    SETEX $key $seconds $text
    PSETEX $key $ms $text
    GET|GETDEL|STRLEN $key
    GETEX $key PERSIST|$lifetime?
    MGET $key $key
    MSET|MSETNX $key $text $key+$text?
    INCR|DECR $key
    INCRBY|DECRBY $key $integer
    SETRANGE $key 0|1|5 $text
    GETRANGE $key $index $index
    SETBIT $key 6|7|21 0|1
    GETBIT $key 2|7|200
    BITCOUNT $key $index+$index|$index?
    BITPOS $key 0|1 $index?
    BITFIELD $key OVERFLOW+SAT|OVERFLOW+FAIL? GET+u8+0|SET+u4+#3+9|INCRBY+i8+8+100
    BITFIELD_RO $key GET i5 3
    BITOP AND|OR|XOR|NOT $key $key $key?
    LCS $key $key LEN|IDX|IDX+WITHMATCHLEN?
  `),
};

export const HASHES: Theme = {
  create: "HSET $key $item $text $item+$text?",
  kind: "hash",
  commands: templates(`
    HSET|HMSET|HSETNX $key $item $text
    HGET|HEXISTS|HSTRLEN $key $item
    HMGET|HDEL $key $item $item?
    HGETALL|HKEYS|HVALS|HLEN $key
    HINCRBY $key $item $integer
    HSCAN $key 0 COUNT 10000
  `),
};

export const HASH_FIELDS: Theme = {
  ...HASHES,
  commands: [
    ...HASHES.commands,
    ...templates(`
      HPEXPIRE $key $ms $fields
      HPEXPIRE $key $ms FIELDS 3 x y 7
      HPEXPIRE $key $ms NX|XX $fields
      HEXPIRE $key $seconds|$seconds+NX|$seconds+XX|$untiedSeconds+GT|$untiedSeconds+LT $fields
      HEXPIREAT $key $unixSeconds NX|XX|GT|LT? $fields
      HPEXPIREAT $key $unixMs NX|XX|GT|LT? $fields
      HPERSIST $key $fields
      HTTL|HPTTL|HEXPIRETIME|HPEXPIRETIME $key $fields
    `),
  ],
};

/**
 * Float arithmetic runs on C's long double, which has 53, 64 or 113 bits by platform. So it meets only
 * small multiples of a quarter, whose sums are exact in all three.
 */
export const FLOATS: Theme = {
  create: "SET $key $exactText",
  isClosed: true,
  commands: templates(`
    SET $key $exactText KEEPTTL?
    INCRBYFLOAT $key $exactFloat
    INCRBYFLOAT $key $exactFloat
    INCR|GET $key
    HSET $key $item $exactText
    HINCRBYFLOAT $key $item $exactFloat
  `),
};

export const HASH_FLOATS: Theme = { ...FLOATS, create: "HSET $key $item $exactText" };

export const LISTS: Theme = {
  create: "RPUSH $key $item $item?",
  kind: "list",
  commands: templates(`
    LPUSH|RPUSH|LPUSHX|RPUSHX $key $item $item?
    LPOP|RPOP $key 0|1|5?
    LLEN $key
    LRANGE|LTRIM $key $index $index
    LINDEX $key $index
    LSET|LREM $key $index $item
    LINSERT $key BEFORE|AFTER $item $item
    LPOS $key $item RANK+$index? COUNT+$index?
    LMOVE $key $key LEFT|RIGHT LEFT|RIGHT
    RPOPLPUSH $key $key
    LMPOP 2 $key $key LEFT|RIGHT COUNT+2?
    SORT $key ALPHA? DESC? LIMIT+$index+$index? STORE+$key?
  `),
  blocking: templates(`
    BLPOP|BRPOP $key $key? 0.01
    BLMOVE $key $key LEFT|RIGHT LEFT|RIGHT 0.01
    BRPOPLPUSH $key $key 0.01
    BLMPOP 0.01 2 $key $key LEFT|RIGHT
  `),
};

export const SETS: Theme = {
  create: "SADD $key $member $member?",
  kind: "set",
  commands: templates(`
    SADD|SREM|SMISMEMBER $key $member $member?
    SISMEMBER $key $member
    SMEMBERS|SCARD $key
    SPOP|SRANDMEMBER $key 0|9999
    SMOVE $key $key $member
    SUNION|SINTER|SDIFF $key $key?
    SUNIONSTORE|SINTERSTORE|SDIFFSTORE $key $key $key?
    SINTERCARD 2 $key $key LIMIT+1?
    SSCAN $key 0 COUNT 10000
    SORT $key ALPHA STORE+$key?
  `),
};

export const SORTED_SETS: Theme = {
  create: "ZADD $key $score $member $score+$member?",
  kind: "sorted set",
  commands: templates(`
    ZADD $key NX|XX? GT|LT? CH|INCR? $score $member
    ZINCRBY $key $score $member
    ZREM|ZMSCORE $key $member $member?
    ZSCORE|ZRANK|ZREVRANK $key $member
    ZCARD $key
    ZCOUNT|ZREMRANGEBYSCORE $key $bound $bound
    ZRANGE|ZREVRANGE $key $index $index WITHSCORES?
    ZRANGE $key $bound $bound BYSCORE REV? LIMIT+$index+$index?
    ZRANGEBYSCORE|ZREVRANGEBYSCORE $key $bound $bound WITHSCORES?
    ZREMRANGEBYRANK $key $index $index
    ZREMRANGEBYLEX|ZLEXCOUNT|ZRANGEBYLEX $key - +
    ZPOPMIN|ZPOPMAX $key 0|1|5?
    ZMPOP 2 $key $key MIN|MAX COUNT+2?
    ZRANGESTORE $key $key $index $index REV?
    ZUNIONSTORE|ZINTERSTORE $key 2 $key $key WEIGHTS+2+0? AGGREGATE+MIN|AGGREGATE+MAX?
    ZDIFFSTORE $key 2 $key $key
    ZUNION|ZINTER|ZDIFF 2 $key $key WITHSCORES?
    ZINTERCARD 2 $key $key
  `),
  blocking: templates(`
    BZPOPMIN|BZPOPMAX $key $key? 0.01
    BZMPOP 0.01 2 $key $key MIN|MAX
  `),
};

/** Ids are given, and replies that tell a consumer's idle time are left out. */
export const STREAMS: Theme = {
  create: "XADD $key 1 $item $text",
  kind: "stream",
  commands: templates(`
    XADD $key NOMKSTREAM? MAXLEN+1|MINID+$id? $id $item $text
    XLEN $key
    XRANGE $key -|$id + COUNT+1?
    XDEL|XSETID $key $id
    XTRIM $key MAXLEN+0|MAXLEN+1|MINID+$id
    XREAD STREAMS $key $key $id $id
    XGROUP CREATE $key g 0|$ MKSTREAM?
    XGROUP CREATE+$key+g+0|DESTROY+$key+g|DELCONSUMER+$key+g+x
    XREADGROUP GROUP g x|y COUNT+1? NOACK? STREAMS $key >|>|0
    XACK $key g $id
    XPENDING $key g
    XCLAIM|XAUTOCLAIM $key g x|y 0 $id JUSTID?
    XINFO GROUPS|STREAM $key
  `),
  blocking: templates(`
    XREAD BLOCK 10 STREAMS $key $|0
    XREADGROUP GROUP g x BLOCK 10 STREAMS $key >
  `),
};

/** Closed, since the commands on strings would corrupt a sketch. */
export const SKETCHES: Theme = {
  create: "PFADD $key $member $member?",
  kind: "HyperLogLog",
  isClosed: true,
  commands: templates(`
    PFADD $key $item? $item?
    PFCOUNT $key $key?
    PFMERGE $key $key? $key?
  `),
};

/** Closed, since not every score is a place. Distances are not stored: their last digits differ by platform. */
export const PLACES: Theme = {
  create: "GEOADD $key $place $place?",
  kind: "places",
  isClosed: true,
  commands: templates(`
    GEOADD $key NX|XX? CH? $place
    GEOHASH|GEOPOS $key $member
    GEODIST $key $member $member km
    GEOSEARCH $key FROMLONLAT+10+50|FROMMEMBER+$member BYRADIUS+1|BYRADIUS+300|BYBOX+400+400 km ASC
    GEOSEARCHSTORE $key $key FROMLONLAT 10 50 BYRADIUS 1|300 km
    GEORADIUS $key 10 50 1|300 km ASC STORE+$key?
    ZREM $key $member
  `),
};

/** Commands and options that only some releases have. They join a theme if the oracle accepts the probe. */
export interface Addition {
  readonly probe: string;
  readonly theme: Theme;
  readonly commands: readonly string[];
}

const addition = (probe: string, theme: Theme, text: string): Addition => ({
  probe,
  theme,
  commands: templates(text),
});

export const ADDITIONS: readonly Addition[] = [
  addition("SET a v IFEQ v", STRINGS, "SET $key $text IFEQ $text GET? $lifetime|KEEPTTL?"),
  addition("XDELEX a IDS 1 1", STREAMS, "XDELEX+$key|XACKDEL+$key+g KEEPREF|DELREF|ACKED? IDS 1 $id"),
  addition("DELIFEQ a v", STRINGS, "DELIFEQ $key $text"),
  addition(
    "DELEX a",
    STRINGS,
    `
    SET $key $text IFNE+$text|IFDEQ+$digest|IFDNE+$digest GET? $lifetime|KEEPTTL?
    DELEX $key IFEQ+$text|IFNE+$text|IFDEQ+$digest|IFDNE+$digest?
    DIGEST $key
  `,
  ),
  addition("MSETEX 1 a v", STRINGS, "MSETEX 1|2+$key+$text $key $text NX|XX? $lifetime|KEEPTTL?"),
  addition(
    "INCREX a",
    STRINGS,
    `
    INCREX $key $lifetime|PERSIST? ENX?
    INCREX $key BYINT+$integer? LBOUND+$integer? UBOUND+$integer? SATURATE? $lifetime|PERSIST? ENX?
  `,
  ),
  addition(
    "INCREX a",
    FLOATS,
    "INCREX $key BYFLOAT $exactFloat LBOUND+$exactFloat? UBOUND+$exactFloat? SATURATE? $lifetime|PERSIST?",
  ),
  addition(
    "HGETEX a FIELDS 1 x",
    HASH_FIELDS,
    `
    HGETEX $key $lifetime|PERSIST? $fields
    HGETDEL $key $fields
    HSETEX $key FNX|FXX? $lifetime|KEEPTTL? FIELDS 1|2+$item+$text $item $text
    HSETEX $key NX|XX|FNX? PX $ms FIELDS 1 $item $text
  `,
  ),
  addition(
    "CONFIG SET maxmemory-policy allkeys-lrm",
    STRINGS,
    "CONFIG SET maxmemory-policy volatile-lrm|allkeys-lrm",
  ),
  addition("CONFIG SET notify-keyspace-events KEAoc", STRINGS, "CONFIG SET notify-keyspace-events KEAoc"),
];
