import { Command } from "@commander-js/extra-typings";
import type { FuzzResult } from "../conformance/fuzz/fuzz.ts";
import { doubtOf } from "../conformance/fuzz/verdict.ts";
import { EXIT, type ExitCode, messageOf, TargetDown, UsageError } from "../core/exit.ts";
import { ConnectionLost, Unsupported } from "../core/target.ts";
import { commandLine, printable } from "../core/text.ts";
import { collect, DEFAULT_ORACLE, DEFAULT_SUBJECT, parseSeed, randomSeed, wholeNumber } from "./options.ts";

const DEFAULT_SECONDS = 30;
const MAX_SECONDS = 7 * 86_400;

interface Options {
  readonly oracle: string;
  readonly subject: string;
  readonly seconds: number;
  readonly seed?: number;
  readonly skip?: string[];
  readonly allowFlush?: boolean;
}

async function run({
  seconds,
  seed = randomSeed(),
  skip = [],
  allowFlush,
  ...sides
}: Options): Promise<void> {
  // Loaded here, so that the other commands start without them.
  const [{ describeTarget, openTargets }, { fuzz }, { summary }, { COMMAND_NAMES }] = await Promise.all([
    import("../servers/index.ts"),
    import("../conformance/fuzz/fuzz.ts"),
    import("../conformance/fuzz/summary.ts"),
    import("../conformance/fuzz/sequences.ts"),
  ]);
  const unknown = skip.find((name) => !COMMAND_NAMES.includes(name.toUpperCase()));
  if (unknown !== undefined) {
    throw new UsageError(`the fuzzer sends no ${unknown}. It can skip: ${COMMAND_NAMES.join(", ")}`);
  }
  const [oracle, subject] = await openTargets([sides.oracle, sides.subject], { allowFlush });
  const rerun = commandLine([
    ...["fuzz", "--oracle", oracle.identity.spec, "--subject", subject.identity.spec],
    ...["--seed", `${seed}`, "--seconds", `${seconds}`],
    ...skip.flatMap((name) => ["--skip", name]),
    ...(allowFlush ? ["--allow-flush"] : []),
  ]);
  console.log(printable(`oracle:  ${describeTarget(oracle.identity)}`));
  console.log(printable(`subject: ${describeTarget(subject.identity)}`));
  console.log(`Fuzzing for up to ${seconds} s with seed ${seed}.`);

  let endMs: number | undefined;
  const shouldGoOn = (): boolean => {
    endMs ??= performance.now() + seconds * 1000;
    return performance.now() < endMs;
  };
  const result = await fuzz(oracle, subject, { seed, skip, shouldGoOn }).catch((error: unknown) => {
    if (error instanceof Unsupported) throw new TargetDown(`a side cannot be fuzzed: ${error.message}.`);
    if (!(error instanceof ConnectionLost)) throw error;
    throw new TargetDown(`a server stopped answering: ${messageOf(error)}. Rerun: ${rerun}`);
  });
  const names = { oracle: `oracle ${oracle.identity.name}`, subject: `subject ${subject.identity.name}` };
  console.log(summary(result, names, rerun));
  process.exitCode = exitCodeOf(result);
}

export function exitCodeOf(result: FuzzResult): ExitCode {
  if (result.divergence) return EXIT.diverge;
  return doubtOf(result) ? EXIT.untrustworthy : EXIT.agree;
}

export const fuzzCommand = new Command("fuzz")
  .description("send both sides random commands, waits and settings, and shrink the first difference")
  .option("--oracle <target>", "the server that is taken to be right", DEFAULT_ORACLE)
  .option("--subject <target>", "the server under test", DEFAULT_SUBJECT)
  .option("--seconds <n>", "how long to search", wholeNumber(1, MAX_SECONDS), DEFAULT_SECONDS)
  .option("--seed <n>", "decides the sequences (default: random)", parseSeed)
  .option("--skip <command>", "leave a command out, to get past a known difference (repeatable)", collect)
  .option("--allow-flush", "let keyfall empty and reconfigure a server given by URL")
  .action(run);
