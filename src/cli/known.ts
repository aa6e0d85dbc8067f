import { stat, writeFile } from "node:fs/promises";
import { isDeepStrictEqual } from "node:util";
import { gzipSync } from "node:zlib";
import { Command } from "@commander-js/extra-typings";
import { RULES } from "../../suites/rules/index.ts";
import { hasServerDied } from "../conformance/judge/judge.ts";
import { entriesFor, revisionOf } from "../conformance/judge/revision.ts";
import type { KnownEntry, Run } from "../conformance/record/format.ts";
import { itemsOf, knownToJson, openKnown, parseKnown } from "../conformance/record/known.ts";
import { revisedText } from "../conformance/record/known-text.ts";
import { readRuns } from "../conformance/record/runs.ts";
import { entryText } from "../conformance/report/rules.ts";
import { messageOf, UsageError } from "../core/exit.ts";
import { counted, printable } from "../core/text.ts";

interface Result {
  /** Absent if the file can stay as it is. */
  readonly text?: string;
  readonly lines: readonly string[];
}

const GIVE_REASONS = "Give each new entry its real reason.";

function newFile(path: string, runs: readonly Run[], isByRule: boolean): Result {
  const entries = entriesFor(runs, RULES, isByRule);
  const divergences = itemsOf(entries.known).divergences.length;
  const unchecked = counted(entries.known.length - divergences, "unchecked rule");
  return {
    text: knownToJson(entries),
    lines: [`Wrote ${counted(divergences, "known divergence")} and ${unchecked} to ${path}. ${GIVE_REASONS}`],
  };
}

const plain = (entry: KnownEntry): unknown => JSON.parse(JSON.stringify(entry));

async function revisedFile(path: string, runs: readonly Run[], isByRule: boolean): Promise<Result> {
  const file = await openKnown(path);
  const revision = revisionOf(file, runs, RULES, isByRule);
  const text = revisedText(file, revision);
  if (text === file.text) return { lines: [`${path} is up to date.`] };
  // A text that would not open must not replace one that does.
  parseKnown(`the revision of ${path}`, text);
  const changes = file.known.flatMap((entry, place) => {
    const revised = revision.entries[place];
    if (!revised) return `dropped  ${entryText(entry)}`;
    return isDeepStrictEqual(plain(entry), plain(revised)) ? [] : `changed  ${entryText(revised)}`;
  });
  const added = revision.added.map((entry) => `added    ${entryText(entry)}`);
  return {
    text,
    lines: [...changes, ...added, `Updated ${path}. ${added.length > 0 ? GIVE_REASONS : ""}`.trim()],
  };
}

export const knownCommand = new Command("known")
  .description("write a known-divergence file from a recorded run, or bring one up to date")
  .argument("<dir>", "a folder that holds an observations.jsonl, of one run or of several that were merged")
  .argument("<file>", "the file to write; one that exists loses what is fixed, and keeps its reasons")
  .option("--by-rule", "one new entry for each broken rule, in place of one for each finding")
  .action(async (folder, file, { byRule = false }) => {
    const runs = await readRuns(folder);
    const found = await stat(file).catch(() => undefined);
    const { text, lines } = await (found?.isFile() && found.size > 0 ? revisedFile : newFile)(
      file,
      runs,
      byRule,
    );
    if (text !== undefined)
      await writeFile(file, file.endsWith(".gz") ? gzipSync(text) : text).catch((error: unknown) => {
        throw new UsageError(`cannot write ${file}: ${messageOf(error)}`);
      });
    for (const line of lines) console.log(printable(line));
    if (runs.some(hasServerDied)) console.log("A server died in that run, so the file may lack entries.");
  });
