import {
  type Argument,
  type Command,
  DUMPED_STRING,
  EMPTY_NAME,
  PLAIN_NAME,
  WRITTEN_STRINGS,
} from "../../src/core/index.ts";
import type { Case } from "./cases.ts";
import { later, type Span } from "./deadlines.ts";

const ROLES = ["key", "other", "absent"] as const;
export type Role = (typeof ROLES)[number];

/** The keys that a case's command names. */
export type Keys = ReadonlyMap<Role, Argument>;

const isRole = (word: string): word is Role => ROLES.some((role) => role === word);

/** The line's words, with what stands in braces written out for three keys. */
function wordsOf({ call, under }: Case): string[] {
  const threefold = (_: string, group: string): string => {
    const [own = "key"] = group.split(" ");
    const roles = (own === "key" ? ["other", "absent"] : ["absent", "absent"]).toSpliced(
      under.position?.index ?? 0,
      0,
      own,
    );
    return roles.map((role) => group.replace(own, role)).join(" ");
  };
  return call.line.replace(/\{(.*)\}/, threefold).split(" ");
}

/** The tag keeps the keys of one case in one slot, and apart from those of any other. */
export function keysOf(tried: Case, tag: string): Keys {
  const { name = PLAIN_NAME } = tried.under;
  const namingOf = (role: Role): typeof name => (name === EMPTY_NAME && role !== "key" ? PLAIN_NAME : name);
  const words = wordsOf(tried);
  return new Map(
    ROLES.filter((role) => words.includes(role)).map((role) => [role, namingOf(role).of(`${role}:{${tag}}`)]),
  );
}

export const givesLifetime = ({ line }: Case["call"]): boolean => /[$@]m?s\b/.test(line);

export interface Worded {
  readonly command: Command;
  /** The deadline that it gives if it runs within `during`. */
  given(during: Span): Span | undefined;
}

export function worded(tried: Case, keys: Keys, lifetimeMs: number, nowMs: number): Worded {
  const { under, call } = tried;
  const [seconds, deadlineSeconds] = [Math.ceil(lifetimeMs / 1000), Math.ceil((nowMs + lifetimeMs) / 1000)];
  const times: Record<string, readonly [word: number, given: (during: Span) => Span]> = {
    $s: [seconds, (during) => later(during, seconds * 1000)],
    $ms: [lifetimeMs, (during) => later(during, lifetimeMs)],
    "@s": [deadlineSeconds, () => later([0, 0], deadlineSeconds * 1000)],
    "@ms": [nowMs + lifetimeMs, () => later([nowMs, nowMs], lifetimeMs)],
  };
  const texts: Record<string, string | undefined> = {
    $v: (under.written ?? WRITTEN_STRINGS[0])?.text,
    $e: (under.value ?? call.values[0])?.element,
    $payload: DUMPED_STRING,
  };
  const [name = "", ...words] = wordsOf(tried);
  const args = words.map(
    (word) =>
      (isRole(word) ? keys.get(word) : (times[word]?.[0] ?? texts[word])) ??
      (under.spelling ? word.toLowerCase() : word),
  );
  const time = words.map((word) => times[word]).find(Boolean);
  return { command: [name, ...args], given: (during) => time?.[1](during) };
}
