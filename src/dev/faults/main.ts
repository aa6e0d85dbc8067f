import { join } from "node:path";
import { Command, Option } from "@commander-js/extra-typings";
import { SUITES } from "../../../suites/index.ts";
import { end, endCleanlyWhateverHappens, fail, safeLines, untilInterrupted } from "../../cli/ending.ts";
import { DEFAULT_OUT, parseSeed, randomSeed } from "../../cli/options.ts";
import { EXIT, UsageError } from "../../core/exit.ts";
import type { Target } from "../../core/target.ts";
import { prepareFolder, writeFiles } from "../../output/output-folder.ts";
import { openTargets } from "../../servers/index.ts";
import { Baseline } from "./baseline.ts";
import { buildPrograms } from "./build.ts";
import { hunt } from "./hunt.ts";
import {
  chosenFrom,
  type Fault,
  listedFault,
  OWN_LIST,
  plantableFault,
  readList,
  UNPLANTED,
} from "./list.ts";
import { RELEASE } from "./plant.ts";
import { controlOf, figureOf, lineOf, type Result, resultsFile } from "./results.ts";
import { stagesFor } from "./stages.ts";

const say = (text: string): void => console.log(safeLines(text));

async function prepare(
  ids: readonly string[],
  { source, programs, list }: { source?: string; programs?: string; list?: string },
): Promise<{ folder: string; faults: readonly Fault[] }> {
  if (source !== undefined) {
    const all = await readList(list ?? OWN_LIST, plantableFault);
    return { faults: chosenFrom(all, ids), folder: await buildPrograms(source, all, say) };
  }
  if (programs === undefined) throw new UsageError(`give --source, with the source of Redis ${RELEASE}`);
  const all = list === undefined ? ids.map((id) => ({ id })) : await readList(list, listedFault);
  return { faults: chosenFrom(all, ids), folder: programs };
}

const command = new Command("pnpm faults")
  .description(`plant faults in Redis ${RELEASE}, and count those that a default run catches`)
  .argument("[ids...]", "the faults to try (default: all in the list)")
  .option("--source <path>", `the folder or tarball of Redis ${RELEASE}'s source`)
  .addOption(
    new Option(
      "--programs <dir>",
      "servers that are already built: DIR/0 has no fault, DIR/ID has one",
    ).conflicts("source"),
  )
  .option("--list <file>", "another list of faults")
  .option("--seed <n>", "seed for the scenarios (default: random)", parseSeed)
  .option("--out <dir>", "where faults.csv goes", DEFAULT_OUT)
  .exitOverride()
  .action(async (ids, { seed = randomSeed(), out, ...options }) => {
    await prepareFolder(out, [resultsFile([])]);
    const { folder, faults } = await untilInterrupted(prepare(ids, options));
    if (faults.length === 0)
      throw new UsageError("there is no fault to try: give ids, or a --list that has some");
    const open = async (id: string): Promise<Target> => (await openTargets([`bin:${join(folder, id)}`]))[0];
    say(`programs: ${folder}\nseed: ${seed}`);
    const baseline = new Baseline(await open(UNPLANTED), seed);
    // All at the start, so that a missing program does not end a long run halfway.
    const subjects = new Map<Fault, Target>();
    for (const fault of faults) subjects.set(fault, await open(fault.id));

    const results: Result[] = [];
    for (const [fault, subject] of subjects) {
      const startMs = performance.now();
      const verdict = await untilInterrupted(hunt(stagesFor(fault, SUITES), baseline.comparerFor(subject)));
      const result = { ...fault, ...verdict, seconds: Math.round((performance.now() - startMs) / 1000) };
      results.push(result);
      say(lineOf(result));
      await writeFiles(out, [resultsFile(results)]);
    }
    say(`${controlOf(baseline.falseFindings, baseline.checkedScenarios)}\n${figureOf(results)}`);
    if (baseline.falseFindings.length > 0) process.exitCode = EXIT.untrustworthy;
  });

endCleanlyWhateverHappens();
await command.parseAsync().then(() => end(Number(process.exitCode ?? 0)), fail);
