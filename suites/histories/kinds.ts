import { type Client, type Command, isErrorReply, type Reply } from "../../src/core/index.ts";
import type { Action, Sight } from "./operation.ts";

/** One way to do an action. */
export interface Call {
  readonly action: Action;
  /** `$key`, `$field`, `$value` and `$ms` are filled in. */
  readonly words: readonly string[];
  sight(reply: Reply): Sight;
  /** Whether its reply is the value. */
  readonly givesValue?: boolean;
}

/** Something that can have a deadline, as the calls that work on it. The first call makes one. */
export type Kind = readonly Call[];

export interface Blanks {
  readonly key: string;
  readonly field?: string;
  readonly value?: string;
  readonly ms?: number;
}

export const commandOf = ({ words }: Call, blanks: Blanks): Command =>
  words.map((word) => (word[0] === "$" ? blanks[word.slice(1) as keyof Blanks] : word)) as unknown as Command;

export const takesLifetime = ({ words }: Call): boolean => words.includes("$ms");

type Reading = Call["sight"];

const either =
  (missing: Reply, isPresent: (reply: Reply) => boolean): Reading =>
  (reply) =>
    reply === missing ? "missing" : isPresent(reply) ? "present" : "odd";

const from =
  (least: number) =>
  (reply: Reply): boolean =>
    typeof reply === "number" && reply >= least;

const blind: Reading = (reply) => (reply === "OK" ? "unknown" : "odd");
const found = either(0, from(1));
const added = either(1, (reply) => reply === 0);
const text = either(null, (reply) => typeof reply === "string");
const codeOrTime = either(-2, from(-1));
const ofField: Reading = (reply) => (Array.isArray(reply) ? codeOrTime(reply[0] ?? null) : "odd");

const call = (action: Action, line: string, sight: Reading): Call => ({
  action,
  words: line.split(" "),
  sight,
});
const fetching = (line: string): Call => ({ ...call("read", line, text), givesValue: true });

const ON_ANY_KEY = [
  call("expire", "PEXPIRE $key $ms", found),
  call("persist", "PERSIST $key", found),
  call("delete", "DEL $key", found),
  call("delete", "UNLINK $key", found),
  call("read", "EXISTS $key", found),
  call("read", "PTTL $key", codeOrTime),
];

const STRING: Kind = [
  call("write", "SET $key $value PX $ms", blind),
  call("write", "PSETEX $key $ms $value", blind),
  call("write", "SET $key $value", blind),
  call(
    "claim",
    "SET $key $value NX PX $ms",
    either("OK", (reply) => reply === null),
  ),
  call("expire", "GETEX $key PX $ms", text),
  fetching("GET $key"),
  ...ON_ANY_KEY,
];

const collection = (adding: string, sight: Reading, reading: Call): Kind => [
  call("claim", adding, sight),
  reading,
  ...ON_ANY_KEY,
];

export const KEYS: readonly Kind[] = [
  STRING,
  collection("HSETNX $key f $value", added, fetching("HGET $key f")),
  collection("RPUSH $key $value", either(1, from(2)), fetching("LINDEX $key 0")),
  collection("SADD $key m", added, call("read", "SCARD $key", found)),
  collection("ZADD $key 1 m", added, call("read", "ZCARD $key", found)),
];

export const FIELD: Kind = [
  call("write", "HSET $key $field $value", added),
  call("claim", "HSETNX $key $field $value", added),
  call("expire", "HPEXPIRE $key $ms FIELDS 1 $field", ofField),
  call("persist", "HPERSIST $key FIELDS 1 $field", ofField),
  call("delete", "HDEL $key $field", found),
  fetching("HGET $key $field"),
  call("read", "HEXISTS $key $field", found),
  call("read", "HPTTL $key FIELDS 1 $field", ofField),
];

const SPARE = { key: "history:spare", field: "f", value: "v", ms: 3_600_000 };

/**
 * Leaves out the calls that a server lacks, or gets wrong with no deadline near. Those are the business of
 * other suites, and would pass for anomalies here.
 */
export async function usablePart(client: Client, kind: Kind): Promise<Kind> {
  const [maker] = kind as [Call];
  const timer = kind.find(takesLifetime) as Call;
  const usable: Call[] = [];
  for (const [index, candidate] of kind.entries()) {
    const on = (key: string, ...calls: Call[]): Command[] =>
      calls.map((it) => commandOf(it, { ...SPARE, key }));
    const [absent, held] = [`${SPARE.key}:${index}:absent`, `${SPARE.key}:${index}:held`];
    const replies = await client.attemptAll([
      ...on(absent, candidate),
      ...on(held, maker, timer, candidate),
      ["DEL", absent],
      ["DEL", held],
    ]);
    const sights = [replies[0], replies[3]].map((reply) => candidate.sight(reply ?? null)).join();
    const isRefused = replies.slice(0, 4).some(isErrorReply);
    if (!isRefused && ["missing,present", "unknown,unknown"].includes(sights)) usable.push(candidate);
  }
  return usable[0] === maker ? usable : [];
}
