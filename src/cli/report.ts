import { resolve } from "node:path";
import { Command } from "@commander-js/extra-typings";
import { CLAIMS } from "../../suites/index.ts";
import { RULES } from "../../suites/rules/index.ts";
import { judge } from "../conformance/judge/judge.ts";
import { readRuns } from "../conformance/record/runs.ts";
import { publish } from "../conformance/report/publish.ts";
import { DEFAULT_OUT } from "./options.ts";

export const reportCommand = new Command("report")
  .description("judge and render recorded runs again, with no server; several are merged")
  .argument("<dir...>", "folders that hold an observations.jsonl")
  .option("--out <dir>", `where the reports go (default: the folder itself, or ${DEFAULT_OUT} for several)`)
  .option("--claims", "judge the articles' claims on the oracle, even though the subject is not the engine")
  .action(async (given, options) => {
    const folders = [...new Map(given.map((folder) => [resolve(folder), folder])).values()];
    const runs = (await Promise.all(folders.map((folder) => readRuns(folder)))).flat();
    const only = folders.length === 1 ? folders[0] : undefined;
    const out = options.out ?? only ?? DEFAULT_OUT;
    const report = judge(runs, CLAIMS, RULES);
    await publish(report, out, only && resolve(only) === resolve(out) ? undefined : runs, options);
    process.exitCode = report.exitCode;
  });
