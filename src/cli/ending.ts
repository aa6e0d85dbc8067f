import { constants } from "node:os";
import { CommanderError } from "commander";
import { EXIT, TargetDown, UsageError } from "../core/exit.ts";
import { printable } from "../core/text.ts";
import { closeTargets } from "../servers/cleanup.ts";
import { withoutArgumentPasswords } from "../servers/secrets.ts";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const NO_RESULT = "the run ended before it had a result";

let isEnding = false;
let hasEnded = false;
let outputFailure: string | undefined;

export const safeLines = (text: string): string =>
  withoutArgumentPasswords(text, process.argv.slice(2)).split("\n").map(printable).join("\n");

const complain = (text: string): void => console.error(`keyfall: ${safeLines(text)}`);

const flushed = (stream: NodeJS.WriteStream): Promise<unknown> =>
  new Promise((resolve) => stream.write("", resolve));

/** Leaves no server behind and no setting changed, then exits. */
export async function end(exitCode: number): Promise<void> {
  if (isEnding) return;
  isEnding = true;
  const failures = await closeTargets({ forGood: true });
  await flushed(process.stdout);
  if (outputFailure) failures.push(outputFailure);
  for (const failure of failures) complain(failure);
  await flushed(process.stderr);
  hasEnded = true;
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
  // Node would exit with 0 when a promise never settles, or when a mock or a scenario calls process.exit().
  process.on("beforeExit", () => fail(new TargetDown(NO_RESULT)));
  process.on("exit", () => {
    if (hasEnded) return;
    complain(NO_RESULT);
    process.exitCode = EXIT.untrustworthy;
  });
  // A reader that has seen enough, such as `head`, is no reason to stop.
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    if (error.code !== "EPIPE") outputFailure ??= `cannot write to standard output: ${error.message}`;
  });
  process.stderr.on("error", () => {});
}

/** For work that has nothing to clean up. A handler would have to wait while it computes, or reads a pipe. */
export async function killedBySignals<T>(work: () => Promise<T>): Promise<T> {
  const handlers = SIGNALS.flatMap((signal) => process.listeners(signal).map((on) => [signal, on] as const));
  for (const [signal, on] of handlers) process.off(signal, on);
  try {
    return await work();
  } finally {
    for (const [signal, on] of handlers) process.on(signal, on);
  }
}

/** The result of work that an interruption cut short is worthless, and must not replace the last run's. */
export async function untilInterrupted<T>(work: Promise<T>): Promise<T> {
  const result = await work;
  return isEnding ? new Promise(() => {}) : result;
}
