import { ReplyError, SYNTAX_ERROR } from "../base/errors.ts";
import { parseDouble } from "../base/numbers.ts";
import type { Arguments } from "../base/resp/arguments.ts";
import type { Client } from "../server/client.ts";

export const NOT_A_FLOAT = "ERR value is not a valid float";

/** From `start` up to, but not including, `end`. */
export type Span = readonly [start: number, end: number];

/** The indexes from `first` to the last argument, or to just before `end`. */
export function indexesFrom({ count }: Arguments, first: number, end = count, step = 1): number[] {
  return Array.from({ length: Math.ceil((end - first) / step) }, (_, offset) => first + offset * step);
}

/** One error serves for a number that is too small and for text that is no number. */
export function atLeast(args: Arguments, index: number, min: number, error: string): number {
  const value = args.integer(index, error);
  if (value < min) throw new ReplyError(error);
  return value;
}

export const countAt = (args: Arguments, index: number): number =>
  atLeast(args, index, 0, "ERR value is out of range, must be positive");

export function int32At(args: Arguments, index: number, error?: string): number {
  const value = args.integer(index, error);
  if (value === (value | 0)) return value;
  throw new ReplyError(error ?? "ERR value is out of range, value must between -2147483648 and 2147483647");
}

export function doubleAt(args: Arguments, index: number, error = NOT_A_FLOAT): number {
  const value = parseDouble(args.text(index));
  if (value === undefined) throw new ReplyError(error);
  return value;
}

/** Which of the lower-case words the argument is. */
export function choiceAt<Word extends string>(args: Arguments, index: number, words: readonly Word[]): Word {
  const word = args.oneOf(index, words);
  if (!word) throw new ReplyError(SYNTAX_ERROR);
  return word;
}

/** The part of `size` elements between two inclusive indexes, of which negative ones count from the end. */
export function spanOf(first: number, last: number, size: number): Span {
  const start = Math.max(0, first < 0 ? first + size : first);
  const end = Math.min(size, (last < 0 ? last + size : last) + 1);
  return start < end ? [start, end] : [0, 0];
}

/** How error texts name the running command. */
export function commandInErrors({ cache, command }: Client): string {
  return cache.profile.quotesCommandNames ? `'${command!.name}' command` : command!.name;
}

/** For a subcommand whose arguments fit none of its forms. */
export function unknownForm({ args, cache, command }: Client): ReplyError {
  const unknown = cache.profile.firstClassSubcommands ? "unknown" : "Unknown";
  const container = command!.fullName.split("|", 1)[0]!.toUpperCase();
  return new ReplyError(
    `ERR ${unknown} subcommand or wrong number of arguments for '${args.text(1)}'. Try ${container} HELP.`,
  );
}
