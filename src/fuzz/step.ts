import { RUN_ARGUMENTS } from "../core/specimens.ts";

export type Words = readonly [name: string, ...args: string[]];

export type Step =
  | { readonly kind: "command"; readonly words: Words }
  | { readonly kind: "transaction"; readonly queued: readonly Words[]; readonly end: "EXEC" | "DISCARD" }
  /** A read while writes are paused. It is one step, so that shrinking never leaves the pause on. */
  | { readonly kind: "paused"; readonly words: Words }
  | { readonly kind: "wait" }
  /** Collects the sequence's keyspace notifications. It can only be the last step. */
  | { readonly kind: "notifications" };

export const WAIT_MS = 25;

/** The first ends during the next wait, the second outlives one wait and ends during the one after. */
export const SHORT_LIFETIMES_MS = [20, 45] as const;

export function wordsOf(line: string): Words {
  const [name = "", ...args] = line.split(" ").filter((word) => word !== "");
  return [name, ...args];
}

export const command = (line: string): Step => ({ kind: "command", words: wordsOf(line) });

/** The command itself, or the one that it has a script run. */
export const unwrapped = (words: Words): Words =>
  words[0] === "EVAL" && words[1]?.endsWith(RUN_ARGUMENTS) ? (words.slice(3) as unknown as Words) : words;

/** What a step sends. */
export function commandsOf(step: Step): readonly Words[] {
  if (step.kind === "transaction") return [["MULTI"], ...step.queued, [step.end]];
  if (step.kind === "paused")
    return [wordsOf("CLIENT PAUSE 1000 WRITE"), step.words, wordsOf("CLIENT UNPAUSE")];
  return step.kind === "command" ? [step.words] : [];
}
