import { join } from "node:path";
import { Command, Option } from "@commander-js/extra-typings";
import { SingleBar } from "cli-progress";
import { PROFILE_NAMES } from "../../reference/index.ts";
import { tell } from "../core/text.ts";
import { advise } from "../operations/simulate/advice/advice.ts";
import { DEFAULT_POLICIES, DEFAULT_PROFILE } from "../operations/simulate/options.ts";
import { CSV_MARKER, LOSSES_MARKER, lossesCsv, simulationCsv } from "../operations/simulate/output/csv.ts";
import { terminalText } from "../operations/simulate/output/terminal.ts";
import type { Passes } from "../operations/simulate/passes.ts";
import { type Plan, simulate } from "../operations/simulate/simulate.ts";
import { openTrace } from "../operations/simulate/trace/lines.ts";
import { isPipe } from "../operations/snapshot/source.ts";
import { PAGE_MARKER } from "../output/html/marker.ts";
import { prepareFolder, writeFiles } from "../output/output-folder.ts";
import { untilInterrupted } from "./ending.ts";
import {
  DEFAULT_OUT,
  parseBytes,
  parseEffort,
  parseHz,
  parsePolicy,
  parseSeed,
  wholeNumber,
} from "./options.ts";
import { addPattern, listOf, parseJitter, parseSample } from "./simulate-options.ts";

const CSV_FILE = { name: "simulation.csv", marker: CSV_MARKER };
const LOSSES_FILE = { name: "losses.csv", marker: LOSSES_MARKER };
const PAGE_FILE = { name: "simulation.html", marker: PAGE_MARKER };
const MAX_SAMPLES = 64;
const MAX_VERIFY_SECONDS = 3600;

/** The bar draws only on a terminal. */
function showProgress(passes: Passes): () => void {
  const bar = new SingleBar({
    format: "simulating {bar} {percentage}%",
    clearOnComplete: true,
    linewrap: true,
  });
  bar.start(1, 0);
  const timer = setInterval(() => {
    const { done, total } = passes.progress;
    bar.update(done / Math.max(total, 1));
  }, 100);
  return () => {
    clearInterval(timer);
    bar.stop();
  };
}

async function openVerification(
  spec: string,
  seconds: number,
  allowFlush?: boolean,
): Promise<Plan["verify"]> {
  const { describeTarget, openTargets } = await import("../servers/index.ts");
  const [target] = await openTargets([spec], { allowFlush });
  tell(`Each setting will be replayed for up to ${seconds} s on ${describeTarget(target.identity)}.`);
  return { target, seconds };
}

/** For a line to run again. The target of `--verify` may hold a password. */
const withoutVerification = (args: readonly string[]): string[] =>
  args.filter(
    (word, at) => !/^--(verify|allow-flush)/.test(word) && !/^--verify(-seconds)?$/.test(args[at - 1] ?? ""),
  );

export const simulateCommand = new Command("simulate")
  .description("predict the hit ratio of memory limits and eviction policies on your own traffic")
  .argument(
    "<trace>",
    "CSV (time,op,key,size,ttl), MONITOR output or a Twitter trace; gzip and zstd too; - is standard input",
  )
  .option("--snapshot <file>", "an RDB file from just before the trace, to start with its keys")
  .option(
    "--cache <pattern>",
    "keys that may be evicted, because the application rebuilds them after a miss, such as 'page:*'; may be repeated",
    addPattern,
  )
  .option(
    "--maxmemory <list>",
    "limits in Redis's units, such as 100mb,1gb (default: five or six, up to what holds every key for good)",
    listOf(parseBytes),
  )
  .option(
    "--policy <list>",
    `eviction policies (default: ${DEFAULT_POLICIES.join(",")}, and two volatile ones and noeviction unless every key may be evicted)`,
    listOf(parsePolicy),
  )
  .option("--samples <list>", "values of maxmemory-samples (default: 5)", listOf(wholeNumber(1, MAX_SAMPLES)))
  .option(
    "--jitter <list>",
    "how far each TTL varies either way, such as 0,10% (default: 0)",
    listOf(parseJitter),
  )
  .option("--hz <list>", "values of hz (default: 10)", listOf(parseHz))
  .option("--effort <list>", "values of active-expire-effort (default: 1)", listOf(parseEffort))
  .addOption(
    new Option(
      "--profile <version>",
      `the version to model (default: the snapshot's, or ${DEFAULT_PROFILE})`,
    ).choices(PROFILE_NAMES),
  )
  .addOption(
    new Option(
      "--time-unit <unit>",
      "of the trace's times (default: s, or what a time since 1970 shows)",
    ).choices(["s", "ms", "us", "ns"] as const),
  )
  .option(
    "--sample <share>",
    "simulate so many of the keys, such as 10% (default: as many as fit)",
    parseSample,
  )
  .option(
    "--baseline <size>",
    "your server's used_memory without keys (default: a new server's, with what the capture or the snapshot shows)",
    parseBytes,
  )
  .option("--seed <n>", "decides the engine's random choices", parseSeed, 1)
  .option("--verify <target>", "also replay the start of the trace on a real server, such as redis:7.2")
  .option("--verify-seconds <n>", "how much of the trace to replay", wholeNumber(1, MAX_VERIFY_SECONDS), 30)
  .option("--allow-flush", "let --verify empty and reconfigure a running server")
  .option("--out <dir>", "where simulation.csv, losses.csv and simulation.html go", DEFAULT_OUT)
  .action(async (trace, options, command) => {
    await prepareFolder(options.out, [CSV_FILE, LOSSES_FILE, PAGE_FILE]);
    const verify =
      options.verify === undefined
        ? undefined
        : await openVerification(options.verify, options.verifySeconds, options.allowFlush);
    const simulation = await untilInterrupted(
      simulate({
        ...options,
        open: () => (trace === "-" ? process.stdin : openTrace(trace)),
        canReopen: !isPipe(trace),
        name: trace === "-" ? "standard input" : trace,
        verify,
        watch: showProgress,
      }),
    );

    const advice = advise(simulation, withoutVerification(command.parent?.args ?? []));
    const { simulationPage } = await import("../operations/simulate/output/page.ts");
    await writeFiles(options.out, [
      { ...CSV_FILE, content: simulationCsv(simulation, advice) },
      { ...LOSSES_FILE, content: lossesCsv(simulation) },
      { ...PAGE_FILE, content: simulationPage(simulation, advice) },
    ]);
    for (const note of [...(simulation.warm?.notes ?? []), ...simulation.trace.notes]) tell(`Note: ${note}`);
    tell(`Wrote ${join(options.out, CSV_FILE.name)}, ${LOSSES_FILE.name} and ${PAGE_FILE.name}.`);
    console.log(terminalText(simulation, advice));
  });
