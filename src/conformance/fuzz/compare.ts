import { isDeepStrictEqual } from "node:util";
import type { Reply } from "../../core/observation.ts";
import { type Step, unwrapped, type Words } from "./step.ts";

/** How the two sides' clocks differ over one sequence. */
export interface Clocks {
  /** The oracle's time less the subject's, when the sequence began. */
  readonly offsetMs: number;
  /** The most that either side fell behind the plan. */
  readonly driftMs: number;
}

const YEAR_MS = 365 * 86_400_000;

/** The vocabulary's absolute deadlines are in the year 2200 or at the end of time. No relative lifetime ends near either. */
function isFromAbsolute(kind: string | undefined, valueMs: number): boolean {
  const years = valueMs / YEAR_MS;
  return (
    years > 10_000 || (kind === "EXPIRETIME" ? Math.abs(1970 + years - 2200) < 1 : years > 140 && years < 200)
  );
}

export const TIME_COMMAND = /^H?(P?)(TTL|EXPIRETIME)$/;
const UNORDERED = new Set("KEYS HKEYS HVALS SMEMBERS SPOP SRANDMEMBER SUNION SINTER SDIFF".split(" "));

function sameTime(name: string, oracle: Reply, subject: Reply, { offsetMs, driftMs }: Clocks): boolean {
  if (![oracle, subject].every((reply) => /^\d+$/.test(String(reply)))) {
    return isDeepStrictEqual(oracle, subject);
  }
  const [, precise, kind] = TIME_COMMAND.exec(name) ?? [];
  const unitMs = precise ? 1 : 1000;
  const valueMs = Number(oracle) * unitMs;
  const gapMs = Number(BigInt(String(oracle)) - BigInt(String(subject))) * unitMs;
  const isNear = (expectedMs: number): boolean => Math.abs(gapMs - expectedMs) <= driftMs + unitMs + 1;

  const isAbsolute = isFromAbsolute(kind, valueMs);
  if (kind === "EXPIRETIME") return isAbsolute ? gapMs === 0 : isNear(offsetMs);
  if (isAbsolute) return isNear(-offsetMs);
  return precise ? isNear(0) : gapMs === 0;
}

/** Without the order that a hash table gives. Groups of `width` items stay together. */
function ordered(reply: Reply | undefined, width: number): unknown {
  if (!Array.isArray(reply)) return reply;
  const groups = Array.from({ length: Math.ceil(reply.length / width) }, (_, index) =>
    JSON.stringify(reply.slice(index * width, (index + 1) * width)),
  );
  return groups.sort();
}

function canonical(name: string, reply: Reply): unknown {
  if (name.endsWith("SCAN") && Array.isArray(reply)) {
    return [reply[0], ordered(reply[1], name === "HSCAN" ? 2 : 1)];
  }
  if (name === "HGETALL") return ordered(reply, 2);
  return UNORDERED.has(name) ? ordered(reply, 1) : reply;
}

function eachAgrees(
  oracle: Reply,
  subject: Reply,
  agrees: (oracle: Reply, subject: Reply, index: number) => boolean,
): boolean {
  if (!Array.isArray(oracle) || !Array.isArray(subject)) return isDeepStrictEqual(oracle, subject);
  return oracle.length === subject.length && oracle.every((item, at) => agrees(item, subject[at], at));
}

function sameReply(words: Words, oracle: Reply, subject: Reply, clocks: Clocks): boolean {
  const [name] = unwrapped(words);
  if (!TIME_COMMAND.test(name)) return isDeepStrictEqual(canonical(name, oracle), canonical(name, subject));
  const agrees = (a: Reply, b: Reply): boolean => sameTime(name, a, b, clocks);
  return name.startsWith("H") ? eachAgrees(oracle, subject, agrees) : agrees(oracle, subject);
}

/** Whether the replies to a step differ by no more than clocks and hash order explain. */
export function sameReplies(
  step: Step,
  oracle: readonly Reply[],
  subject: readonly Reply[],
  clocks: Clocks,
): boolean {
  const [last, subjectsLast] = [oracle.at(-1) ?? null, subject.at(-1) ?? null];
  if (step.kind === "command") return sameReply(step.words, last, subjectsLast, clocks);
  if (step.kind === "routed") {
    const words = (at: number): Words => (at === step.path.replyAt ? step.words : [""]);
    return eachAgrees(oracle, subject, (a, b, at) => sameReply(words(at), a, b, clocks));
  }
  if (step.kind !== "transaction") return isDeepStrictEqual(oracle, subject);
  return (
    isDeepStrictEqual(oracle.slice(0, -1), subject.slice(0, -1)) &&
    eachAgrees(last, subjectsLast, (a, b, index) => sameReply(step.queued[index] ?? [""], a, b, clocks))
  );
}
