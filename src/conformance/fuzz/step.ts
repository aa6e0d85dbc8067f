import type { Naming, Path, Specimen } from "../../core/circumstances/index.ts";
import type { Argument, Command } from "../../core/session.ts";
import { RUN_ARGUMENTS } from "../../core/specimens.ts";

export type Words = readonly [name: string, ...args: string[]];

/** What steps call the keys. A `naming` step gives one another name on the server. */
export const KEY_NAMES = ["a", "b", "c"];

/** The subcommands of DEBUG that replace the data with a copy: a snapshot, or the log. */
export type Reload = "RELOAD" | "LOADAOF";

export type Step =
  | { readonly kind: "command"; readonly words: Words }
  | { readonly kind: "transaction"; readonly queued: readonly Words[]; readonly end: "EXEC" | "DISCARD" }
  /** A read while writes are paused. It is one step, so that shrinking never leaves the pause on. */
  | { readonly kind: "paused"; readonly words: Words }
  /** A command that a script or a function runs. */
  | { readonly kind: "routed"; readonly path: Path; readonly words: Words }
  | { readonly kind: "specimen"; readonly key: string; readonly specimen: Specimen }
  /** It holds for the whole sequence. It is a step, so that shrinking drops it unless it matters. */
  | { readonly kind: "naming"; readonly key: string; readonly naming: Naming }
  | { readonly kind: "reload"; readonly how: Reload }
  | { readonly kind: "wait" }
  /** Collects the sequence's keyspace notifications. It can only be the last step. */
  | { readonly kind: "notifications" };

export const WAIT_MS = 25;

/** The first ends during the next wait, the second outlives one wait and ends during the one after. */
export const SHORT_LIFETIMES_MS = [20, 45] as const;

/** Stands for an empty word in a line. */
export const EMPTY_WORD = '""';

export function wordsOf(line: string): Words {
  const [name = "", ...args] = line.split(" ").filter((word) => word !== "");
  return [name, ...args.map((word) => (word === EMPTY_WORD ? "" : word))];
}

export const command = (line: string): Step => ({ kind: "command", words: wordsOf(line) });

/** The command itself, or the one that it has a script run. */
export const unwrapped = (words: Words): Words =>
  words[0] === "EVAL" && words[1]?.endsWith(RUN_ARGUMENTS) ? (words.slice(3) as unknown as Words) : words;

export const keysIn = (words: Command): string[] => KEY_NAMES.filter((key) => words.includes(key));

/** What a step sends, with the keys' plain names. */
export function commandsOf(step: Step): readonly Command[] {
  switch (step.kind) {
    case "command":
      return [step.words];
    case "transaction":
      return [["MULTI"], ...step.queued, [step.end]];
    case "paused":
      return [wordsOf("CLIENT PAUSE 1000 WRITE"), step.words, wordsOf("CLIENT UNPAUSE")];
    case "routed":
      return step.path.wrap(step.words, keysIn(step.words));
    case "specimen":
      return step.specimen.create(step.key);
    case "reload":
      // What DEBUG does to a watch is no part of any rule.
      return [["UNWATCH"], ["DEBUG", step.how]];
    default:
      return [];
  }
}

/** Gives what a step of this sequence sends, with the keys named as the sequence has them. */
export function spellingOf(steps: readonly Step[]): (step: Step) => readonly Command[] {
  const names = new Map<Argument, Argument>(
    steps.flatMap((step) => (step.kind === "naming" ? [[step.key, step.naming.of(step.key)]] : [])),
  );
  const spelled = (word: Argument): Argument => names.get(word) ?? word;
  return (step) =>
    step.kind === "specimen"
      ? step.specimen.create(spelled(step.key))
      : commandsOf(step).map(([name, ...args]) => [name, ...args.map(spelled)]);
}

export const replaysLog = (step: Step): boolean => step.kind === "reload" && step.how === "LOADAOF";

/** Redis 6.2 logs some lifetimes as they were given, so a replay starts those again. */
export const mayStartShortLifetime = (step: Step): boolean =>
  replaysLog(step) ||
  commandsOf(step).some((words) => SHORT_LIFETIMES_MS.some((ms) => words.includes(String(ms))));
