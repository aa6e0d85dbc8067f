import { constants } from "node:os";
import { CommanderError } from "commander";
import { EXIT, TargetDown, UsageError } from "../core/exit.ts";
import { printable } from "../core/text.ts";
import { closeTargets } from "../targets/cleanup.ts";
import { withoutUrlPasswords } from "../targets/secrets.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

let isEnding = false;

export const safeLines = (text: string): string =>
  text
    .split("\n")
    .map((line) => printable(line.replace(/\S+/g, withoutUrlPasswords)))
    .join("\n");

const complain = (text: string): void => console.error(`keyfall: ${safeLines(text)}`);

const flushed = (stream: NodeJS.WriteStream): Promise<unknown> =>
  new Promise((resolve) => stream.write("", resolve));

/** Leaves no server behind and no setting changed, then exits. */
export async function end(exitCode = Number(process.exitCode ?? 0)): Promise<void> {
  if (isEnding) return;
  isEnding = true;
  const failures = await closeTargets({ forGood: true });
  for (const failure of failures) complain(failure);
  await Promise.all([process.stdout, process.stderr].map(flushed));
  process.exit(failures.length > 0 ? Math.max(exitCode, EXIT.untrustworthy) : exitCode);
}

export function fail(error: unknown): Promise<void> {
  if (error instanceof CommanderError) return end(error.exitCode === 0 ? 0 : EXIT.usage);
  const isExpected = error instanceof UsageError || error instanceof TargetDown;
  if (!isEnding) complain(isExpected ? error.message : String((error as Error)?.stack ?? error));
  return end(error instanceof UsageError ? EXIT.usage : EXIT.untrustworthy);
}

export function endCleanlyWhateverHappens(): void {
  for (const signal of SIGNALS) process.on(signal, () => end(128 + constants.signals[signal]));
  process.on("uncaughtException", fail);
  // A reader that has seen enough, such as `head`, is no reason to stop.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
}

/** The result of work that an interruption cut short is worthless, and must not replace the last run's. */
export async function untilInterrupted<T>(work: Promise<T>): Promise<T> {
  const result = await work;
  return isEnding ? new Promise(() => {}) : result;
}
