import { type Bearing, HOUR_MS, type Reply, scenario, typed, type Value } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { topicOf } from "./bearings.ts";

interface Form {
  readonly line: string;
  readonly unitMs: bigint;
  readonly isAbsolute: boolean;
  /** The others refuse a number that is not positive. */
  readonly takesAnyInteger?: boolean;
}

const FORMS: readonly Form[] = [
  { line: "EXPIRE key N", unitMs: 1000n, isAbsolute: false, takesAnyInteger: true },
  { line: "PEXPIRE key N", unitMs: 1n, isAbsolute: false, takesAnyInteger: true },
  { line: "EXPIREAT key N", unitMs: 1000n, isAbsolute: true, takesAnyInteger: true },
  { line: "PEXPIREAT key N", unitMs: 1n, isAbsolute: true, takesAnyInteger: true },
  { line: "SETEX key N new", unitMs: 1000n, isAbsolute: false },
  { line: "SET key new PX N", unitMs: 1n, isAbsolute: false },
  { line: "SET key new EXAT N", unitMs: 1000n, isAbsolute: true },
  { line: "GETEX key EX N", unitMs: 1000n, isAbsolute: false },
];

const LARGEST = 2n ** 63n - 1n;
const MOST_SECONDS = LARGEST / 1000n;
const INTEGERS = [0n, -1n, 2n ** 32n, 2n ** 53n + 1n, MOST_SECONDS, MOST_SECONDS + 1n, -MOST_SECONDS - 1n];
const NUMBERS = [...INTEGERS, LARGEST, LARGEST + 1n, -LARGEST - 1n, "1.5", "+5", "05"];

const EARLIER_MS = 10 * HOUR_MS;
const TOLERANCE_MS = 30_000n;

const SAFE = BigInt(Number.MAX_SAFE_INTEGER);
const START_OF_2000_MS = 946_684_800_000n;

function bearingOf({ line, unitMs, isAbsolute, takesAnyInteger }: Form, number: bigint | string): Bearing {
  const topic = topicOf(line.replace(" N", ""));
  if (typeof number === "string") return { rule: rule.validLifetimes, topic };
  if (number > SAFE || number < -SAFE) return { rule: rule.extremeLifetimes, topic };
  const isOver = number * unitMs <= (isAbsolute ? START_OF_2000_MS : 0n);
  if (isOver && takesAnyInteger) return { rule: rule.pastDeadlineDeletes, topic };
  return { rule: rule.validLifetimes, isWeak: !isOver, topic };
}

function verdict(leftMs: Reply, askedMs: bigint | undefined): Value {
  if (!/^\d+$/.test(String(leftMs))) return leftMs;
  const isNear = (ms: bigint): boolean => (BigInt(String(leftMs)) - ms) ** 2n < TOLERANCE_MS ** 2n;
  if (isNear(BigInt(EARLIER_MS))) return "unchanged";
  return askedMs !== undefined && isNear(askedMs) ? "as asked" : "neither the old one nor the one asked for";
}

export default scenario({
  id: "ttl-commands/boundary-numbers",
  about: "Lifetimes at the edges of 32, 53 and 64 bits, and text that is nearly an integer.",
  rules: [rule.validLifetimes, rule.extremeLifetimes, rule.pastDeadlineDeletes],
  async run(redis) {
    for (const form of FORMS) {
      const { line, unitMs, isAbsolute } = form;
      for (const number of NUMBERS) {
        const text = line.replace(/\bN\b/, String(number));
        redis.beginCase();
        await redis.send("SET", "key", "old", "PX", EARLIER_MS);
        const originMs = isAbsolute ? BigInt(await redis.time()) : 0n;
        const reply = await redis.attempt(...typed(text));
        const askedMs = typeof number === "bigint" ? number * unitMs - originMs : undefined;
        const ttl = verdict(await redis.attempt("PTTL", "key"), askedMs);
        redis.record(bearingOf(form, number), text, { reply, ttl });
      }
    }
  },
});
