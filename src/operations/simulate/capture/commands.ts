import type { EngineCommand } from "../../../../reference/tools.ts";
import { keyPositions } from "../../../../reference/tools.ts";

/** These store nothing and use no key. What a script does stands on lines of its own. */
export const BYSTANDERS: ReadonlySet<string> = new Set(
  `AUTH HELLO PING ECHO QUIT RESET SELECT CLIENT COMMAND CONFIG INFO TIME ROLE DBSIZE LASTSAVE SLOWLOG LATENCY MEMORY
   ACL CLUSTER READONLY READWRITE ASKING REPLCONF WAIT WAITAOF MODULE MULTI EXEC DISCARD WATCH UNWATCH
   EVAL EVALSHA EVAL_RO EVALSHA_RO FCALL FCALL_RO SCRIPT FUNCTION DEBUG SAVE BGSAVE BGREWRITEAOF
   PUBLISH SPUBLISH PUBSUB SUBSCRIBE PSUBSCRIBE SSUBSCRIBE UNSUBSCRIBE PUNSUBSCRIBE SUNSUBSCRIBE
   SCAN KEYS RANDOMKEY OBJECT`.split(/\s+/),
);

/**
 * MIGRATE would send keys to whatever address the capture names. A replay keeps only the length of a string, which is
 * then no HyperLogLog. GEORADIUS may write a key that no step would follow.
 */
export const UNPLAYABLE = /^(MIGRATE|PF[A-Z]+|GEORADIUS(BYMEMBER)?)$/;

/** For the commands that treat each key by itself: the command for one key, and how many words it takes. */
const FOR_ONE_KEY: Readonly<Record<string, readonly [name: string, words: number]>> = {
  MGET: ["GET", 1],
  MSET: ["SET", 2],
  DEL: ["DEL", 1],
  UNLINK: ["UNLINK", 1],
  EXISTS: ["EXISTS", 1],
  TOUCH: ["TOUCH", 1],
};

/** A step follows one key, so such a command becomes one for each. `words[0]` is in capitals. */
export function perKey(words: string[]): string[][] {
  const [name, each] = FOR_ONE_KEY[words[0] as string] ?? [];
  if (!name || !each || (words.length - 1) % each !== 0) return [words];
  return Array.from({ length: (words.length - 1) / each }, (_, index) => [
    name,
    ...words.slice(1 + index * each, 1 + (index + 1) * each),
  ]);
}

/** Whether it can take what one key holds to another, or encodes it. */
export function needsMembers(command: EngineCommand): boolean {
  const [first, last] = keyPositions(command);
  return /^(dump|sort)$/.test(command.name) || (command.isWrite && (first === 0 || first !== last));
}

const firstKeys = new WeakMap<EngineCommand, number>();

/** 0 if it names no key. */
export function firstKeyAt(command: EngineCommand, words: readonly string[]): number {
  if (command.name.startsWith("xread")) return words.findIndex((word) => /^streams$/i.test(word)) + 1;
  let at = firstKeys.get(command);
  if (at === undefined) {
    const afterCount = /^(b)?([lz]mpop|[sz]intercard|z(inter|union|diff)|msetex)$/.exec(command.name);
    at = afterCount ? (afterCount[1] ? 3 : 2) : keyPositions(command)[0];
    firstKeys.set(command, at);
  }
  return at;
}

/** Where the options begin, for the commands that take EX and its siblings. */
const OPTIONS_AT: Readonly<Record<string, number>> = { SET: 3, GETEX: 2, HGETEX: 2, HSETEX: 2, INCREX: 2 };

/**
 * Rewrites a lifetime or a deadline in place as milliseconds from now, so that the command means the same whenever
 * it is played, and can be jittered. Returns where the number stands, or 0.
 */
export function toMilliseconds(words: string[], nowMs: number): number {
  const name = words[0] as string;
  const rewrite = (
    at: number,
    isMs: boolean,
    isAbsolute: boolean,
    wordAt: number,
    word: string,
    leastMs: number,
  ): number => {
    if (!/^\d{1,15}$/.test(words[at] ?? "") || words[at] === "0") return 0;
    const ms = Math.max(
      Number(words[at]) * (isMs ? 1 : 1000) - (isAbsolute ? Math.floor(nowMs) : 0),
      leastMs,
    );
    if (!Number.isSafeInteger(ms)) return 0;
    [words[wordAt], words[at]] = [word, String(ms)];
    return ms > 0 ? at : 0;
  };
  const expire = /^(H?)(P?)EXPIRE(AT)?$/.exec(name);
  if (expire) return rewrite(2, expire[2] === "P", expire[3] === "AT", 0, `${expire[1]}PEXPIRE`, 0);
  if (name === "SETEX" || name === "PSETEX") return rewrite(2, name === "PSETEX", false, 0, "PSETEX", 1);
  const optionsAt = name === "MSETEX" ? 2 + 2 * Number(words[1]) : OPTIONS_AT[name];
  for (let at = optionsAt ?? words.length; at >= 2 && at < words.length; at++) {
    const option = (words[at] ?? "").toUpperCase();
    if (option === "FIELDS") break;
    if (/^[EP]X(AT)?$/.test(option))
      return rewrite(at + 1, option[0] === "P", option.length > 2, at, "PX", 1);
  }
  return 0;
}

/** A binary string as an argument. Only ASCII means the same as text. */
export const argumentOf = (word: string): string | Buffer =>
  /[\x80-\xff]/.test(word) ? Buffer.from(word, "latin1") : word;
