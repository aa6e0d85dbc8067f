import {
  type Argument,
  type Command,
  isErrorReply,
  type Reply,
  type Session,
  type Value,
} from "../../src/core/index.ts";

/** A moment on the server's clock, as far as it is known. */
export type Span = readonly [fromMs: number, toMs: number];

/** The deadlines that a case has handed out, by what a report calls them. */
export type Known = Readonly<Record<string, Span | undefined>>;

/** A server that keeps whole seconds still has the right deadline, though not exactly. */
const NEAR_MS = 1000;
/** A server may round a lifetime and the time in different directions. */
const ROUNDING_MS = 1;

export const later = ([fromMs, toMs]: Span, ms: number): Span => [fromMs + ms, toMs + ms];

const gap = (a: Span, b: Span): number => Math.max(a[0] - b[1], b[0] - a[1], 0);

/** Reads the deadline of a key, or of its field `a`. */
export type Asking = (key: Argument) => Command;

/** With PEXPIRETIME a deadline is read to the millisecond, however slow the machine is. Call this outside a case. */
export async function askingOn(redis: Session): Promise<Asking> {
  const name = isErrorReply(await redis.attempt("PEXPIRETIME", "absent")) ? "PTTL" : "PEXPIRETIME";
  return (key) => [name, key];
}

export const askingField: Asking = (key) => ["HPEXPIRETIME", key, "FIELDS", 1, "a"];

/** Names the deadlines that one case reads, so that its outcome does not depend on when it ran. */
export class Readings {
  readonly #known: Known;
  readonly #during: Span;
  /** Whether each deadline that was recognised had its millisecond. */
  isExact = true;

  constructor(known: Known, during: Span) {
    this.#known = known;
    this.#during = during;
  }

  /** What a reply of TTL, EXPIRETIME or their kin says. */
  of(name: string, whole: Reply): Value {
    const reply = Array.isArray(whole) ? (whole[0] ?? null) : whole;
    if (typeof reply !== "number" || reply < 0) return reply;
    const [ms, halfUnitMs] = /^H?P/.test(name) ? [reply, 0] : [reply * 1000, 500];
    const isLifetime = name.endsWith("TTL");
    const [fromMs, toMs] = isLifetime ? later(this.#during, ms) : [ms, ms];
    return this.#name([fromMs - halfUnitMs, toMs + halfUnitMs], isLifetime);
  }

  #name(seen: Span, isLifetime: boolean): string {
    const [nearest] = Object.entries(this.#known)
      .flatMap(([name, span]) => (span ? [{ name, span, gapMs: gap(span, seen) }] : []))
      .sort((a, b) => a.gapMs - b.gapMs);
    if (!nearest || nearest.gapMs > NEAR_MS) return "a deadline that nobody gave";
    const isCalculated = isLifetime || nearest.span[0] !== nearest.span[1];
    this.isExact &&= nearest.gapMs <= (isCalculated ? ROUNDING_MS : 0);
    return nearest.name;
  }
}
