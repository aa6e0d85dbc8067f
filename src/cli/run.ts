import { Command, Option } from "@commander-js/extra-typings";
import { CLAIMS, SUITES } from "../../suites/index.ts";
import { RULES } from "../../suites/rules/index.ts";
import { judge } from "../conformance/judge/judge.ts";
import { readKnown } from "../conformance/record/known.ts";
import { publish, REPORT_FILES } from "../conformance/report/publish.ts";
import { recordRun } from "../conformance/run/run.ts";
import { select } from "../conformance/run/selection.ts";
import { openSides } from "../conformance/run/sides.ts";
import { progressBar } from "../core/progress.ts";
import { LEVELS } from "../core/rule.ts";
import { printable } from "../core/text.ts";
import { prepareFolder } from "../output/output-folder.ts";
import { untilInterrupted } from "./ending.ts";
import { engineInBackground } from "./engine-in-background.ts";
import {
  collect,
  DEFAULT_ORACLE,
  DEFAULT_OUT,
  DEFAULT_SUBJECT,
  parseName,
  parseSeed,
  randomSeed,
} from "./options.ts";

export const runCommand = new Command("run")
  .description("run the scenarios on an oracle and a subject, and report where they differ")
  .option("--oracle <target>", `the server that is right; repeatable (default: ${DEFAULT_ORACLE})`, collect)
  .option("--subject <target>", "the server under test", DEFAULT_SUBJECT)
  .option("--name <text>", "what the reports call the subject", parseName)
  .option(
    "--skip <command>",
    "never send the subject this command, and count it as missing; repeatable",
    collect,
  )
  .option("--suite <name>", "run this suite only; repeatable", collect)
  .option("--scenario <id>", "run this scenario, or your own file of them; repeatable", collect)
  .addOption(new Option("--level <level>", "compare down to this level (default: all three)").choices(LEVELS))
  .option("--seed <n>", "seed for the engine and the scenarios (default: random)", parseSeed)
  .option("--out <dir>", "where the reports go", DEFAULT_OUT)
  .option("--known <file>", "divergences that are expected")
  .option("--allow-flush", "let keyfall empty and reconfigure a server that it did not start")
  .action(
    async ({ oracle = [DEFAULT_ORACLE], suite = [], scenario = [], seed = randomSeed(), ...options }) => {
      const known = options.known === undefined ? { known: [] } : await readKnown(options.known);
      const plan = await select(SUITES, { suites: suite, scenarios: scenario, level: options.level }, known);
      await prepareFolder(options.out, REPORT_FILES);
      const say = (line: string): void => console.log(printable(line));
      const sides = await openSides({
        ...options,
        oracles: oracle,
        mayUseRecording: !/^(true|1)$/i.test(process.env.CI ?? ""),
        say,
      });
      say(`seed: ${seed}`);
      const progress = progressBar();
      const run = await untilInterrupted(
        recordRun({ ...plan, seed }, sides, progress, engineInBackground),
      ).finally(progress.end);
      const report = judge([run], CLAIMS, RULES);
      await publish(report, options.out, [run]);
      process.exitCode = report.exitCode;
    },
  );
