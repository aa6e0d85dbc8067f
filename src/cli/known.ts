import { writeFile } from "node:fs/promises";
import { Command } from "@commander-js/extra-typings";
import { RULES } from "../../suites/rules/index.ts";
import { entriesFor } from "../conformance/judge/first-known.ts";
import { knownToJson } from "../conformance/record/known.ts";
import { readRuns } from "../conformance/record/runs.ts";
import { messageOf, UsageError } from "../core/exit.ts";
import { counted, printable } from "../core/text.ts";

export const knownCommand = new Command("known")
  .description("write a first known-divergence file from a recorded run, or from several that were merged")
  .argument("<dir>", "a folder that holds an observations.jsonl")
  .argument("<file>", "the file to write; it must not exist")
  .option("--by-rule", "one entry for each broken rule, in place of one for each observation")
  .action(async (folder, file, { byRule = false }) => {
    const entries = entriesFor(await readRuns(folder), RULES, byRule);
    const unchecked = entries.known.filter((entry) => "unchecked" in entry).length;
    await writeFile(file, knownToJson(entries), { flag: "wx" }).catch((error: NodeJS.ErrnoException) => {
      throw new UsageError(
        `cannot write ${file}: ${error.code === "EEXIST" ? "it exists, and its reasons would be lost" : messageOf(error)}`,
      );
    });
    console.log(
      printable(
        `Wrote ${counted(entries.known.length - unchecked, "known divergence")} and ${counted(unchecked, "unchecked rule")} to ${file}. Give each its real reason.`,
      ),
    );
  });
