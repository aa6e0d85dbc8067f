import { writeFile } from "node:fs/promises";
import { Command } from "@commander-js/extra-typings";
import { messageOf, UsageError } from "../core/exit.ts";
import { counted, printable, shortened } from "../core/text.ts";
import { canBeKnown, comparePairs } from "../judge/comparisons.ts";
import type { Comparison } from "../judge/report.ts";
import type { KnownDivergence } from "../record/format.ts";
import { knownToJson } from "../record/known.ts";
import { readRuns } from "../record/runs.ts";
import { valueText } from "../report/values.ts";

const MAX_VALUE = 200;

/** Until someone writes why, the reason is what was seen. */
function firstReason({ status, oracle, subject, detail }: Comparison): string {
  if (status === "known") return detail;
  const [expected, actual] = [oracle, subject].map(({ value }) => shortened(valueText(value), MAX_VALUE));
  return `The oracle gives ${expected}, the subject ${actual}${detail && ` (${detail})`}.`;
}

export const knownCommand = new Command("known")
  .description("write a first known-divergence file from a recorded run")
  .argument("<dir>", "a folder that holds an observations.jsonl")
  .argument("<file>", "the file to write; it must not exist")
  .action(async (folder, file) => {
    const pairs = (await readRuns(folder)).flatMap(comparePairs);
    const hasManyOracles = new Set(pairs.map(({ oracle }) => oracle.name)).size > 1;
    const entries = pairs.flatMap(({ oracle, comparisons }) =>
      comparisons
        .filter((row) => row.status === "known" || canBeKnown(row))
        .map(
          (row): KnownDivergence => ({
            scenario: row.scenario,
            observation: row.observation,
            reason: firstReason(row),
            oracle: hasManyOracles ? oracle.spec : undefined,
          }),
        ),
    );
    await writeFile(file, knownToJson(entries), { flag: "wx" }).catch((error: NodeJS.ErrnoException) => {
      throw new UsageError(
        `cannot write ${file}: ${error.code === "EEXIST" ? "it exists, and its reasons would be lost" : messageOf(error)}`,
      );
    });
    console.log(
      printable(
        `Wrote ${counted(entries.length, "known divergence")} to ${file}. Give each its real reason.`,
      ),
    );
  });
