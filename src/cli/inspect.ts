import { join } from "node:path";
import { Command, Option } from "@commander-js/extra-typings";
import { EXIT, messageOf, UsageError } from "../core/exit.ts";
import { tell } from "../core/text.ts";
import { URGENCIES, type Urgency } from "../operations/inspect/findings/finding.ts";
import { type Inspection, inspectionOf } from "../operations/inspect/inspection.ts";
import { type Outlook, outlookOf } from "../operations/inspect/outlook.ts";
import {
  EXPIRY_HEADER,
  expiryCsv,
  KEYSPACE_HEADER,
  keyspaceCsv,
  STORMS_HEADER,
  stormsCsv,
} from "../operations/inspect/output/csv.ts";
import { inspectionJson, JSON_MARKER } from "../operations/inspect/output/json.ts";
import { terminalText } from "../operations/inspect/output/terminal.ts";
import { checkDistinct, checkSources, isUrl } from "../operations/inspect/sources.ts";
import type { Survey } from "../operations/inspect/survey.ts";
import { Census } from "../operations/snapshot/census.ts";
import { NameSketch } from "../operations/snapshot/name-sketch.ts";
import { Patterns } from "../operations/snapshot/patterns.ts";
import type { Counting, ServerSettings } from "../operations/snapshot/survey.ts";
import { surveySnapshot } from "../operations/snapshot/survey-snapshot.ts";
import { PAGE_MARKER } from "../output/html/marker.ts";
import { prepareFolder, writeFiles } from "../output/output-folder.ts";
import { parseUrl } from "../servers/parse-url.ts";
import { concealed } from "../servers/secrets.ts";
import { killedBySignals } from "./ending.ts";
import { DEFAULT_OUT, parseBytes, parseEffort, parseHz, parsePolicy, wholeNumber } from "./options.ts";

const PAGE = { name: "inspection.html", marker: PAGE_MARKER };
const DATA_FILES = [
  { name: "inspection.json", marker: JSON_MARKER, contentOf: inspectionJson },
  { name: "keyspace.csv", marker: KEYSPACE_HEADER, contentOf: keyspaceCsv },
  { name: "storms.csv", marker: STORMS_HEADER, contentOf: stormsCsv },
  { name: "expiry.csv", marker: EXPIRY_HEADER, contentOf: expiryCsv },
];
const [MIN_SAMPLE, DEFAULT_SAMPLE, MAX_SAMPLE] = [1000, 250_000, 5_000_000];

export interface InspectOptions {
  readonly sampleKeys?: number;
  readonly allowsEviction?: boolean;
  readonly showsNames?: boolean;
  /** The time from which storms are counted. By default it is this machine's, or a live server's own. */
  readonly nowMs?: number;
}

export async function inspect(
  sources: readonly string[],
  given: ServerSettings,
  { sampleKeys = DEFAULT_SAMPLE, allowsEviction = false, showsNames = false, nowMs }: InspectOptions = {},
): Promise<Inspection> {
  checkSources(sources);
  const patterns = new Patterns();
  const counting: Counting = (takenMs) =>
    new Census(patterns, takenMs, sources.length > 1 ? new NameSketch() : undefined);
  const survey = async (source: string): Promise<Survey> => {
    if (!isUrl(source)) return surveySnapshot(source, counting);
    const { surveyServer } = await import("../operations/inspect/live/survey-server.ts");
    return surveyServer(concealed(source), parseUrl(source), counting, { sampleKeys, allowsEviction });
  };
  const outlooks: Outlook[] = [];
  let fromMs = nowMs;
  for (const source of sources) {
    const found = await survey(source);
    fromMs ??= found.live ? found.takenMs : Math.max(Date.now(), found.takenMs);
    const outlook = outlookOf(found, given, fromMs);
    checkDistinct(outlook, outlooks);
    outlooks.push(outlook);
  }
  return inspectionOf(outlooks as [Outlook], patterns, fromMs as number, showsNames);
}

/** Silence from a server whose keys were not read is no all-clear. */
function exitCodeOf({ findings, servers }: Inspection, failOn: Urgency): number {
  if (findings.some(({ urgency }) => URGENCIES.indexOf(urgency) <= URGENCIES.indexOf(failOn)))
    return EXIT.diverge;
  return servers.some(({ live }) => live?.covers === "no keys") ? EXIT.untrustworthy : EXIT.agree;
}

export const inspectCommand = new Command("inspect")
  .description(
    "tell from a snapshot or a live server what is wrong, what takes memory, and whether a storm is coming",
  )
  .argument(
    "<sources...>",
    "RDB files or URLs such as redis://HOST:6379, one for each shard; gzip and zstd too; - is standard input",
  )
  .option("--hz <n>", "the server's hz (default: 10, or what a live server says)", parseHz)
  .option("--effort <n>", "its active-expire-effort (default: 1, or what a live server says)", parseEffort)
  .option("--maxmemory <size>", "its maxmemory, for each shard", parseBytes)
  .option("--policy <name>", "its maxmemory-policy", parsePolicy)
  .option("--no-events", "no client listens to expired events, so keys are freed sooner")
  .option(
    "--sample <keys>",
    "how many of a live server's keys to look at",
    wholeNumber(MIN_SAMPLE, MAX_SAMPLE),
    DEFAULT_SAMPLE,
  )
  .option("--allow-eviction", "read the keys of a full server, although that makes it evict some")
  .option("--names", "name the largest keys")
  .addOption(
    new Option("--fail-on <urgency>", "exit with 1 if a finding is this urgent or more").choices([
      "now",
      "soon",
    ] as const),
  )
  .option("--out <dir>", "where inspection.html, inspection.json and the CSV files go", DEFAULT_OUT)
  .action(async (sources, { hz, effort, maxmemory, policy, events, out, ...options }) => {
    await prepareFolder(out, [PAGE, ...DATA_FILES]);
    const given = { hz, effort, maxmemory, policy, sendsEvents: events ? undefined : false };
    const { inspection, page } = await killedBySignals(async () => {
      const found = await inspect(sources, given, {
        sampleKeys: options.sample,
        allowsEviction: options.allowEviction,
        showsNames: options.names,
      });
      return {
        inspection: found,
        page: (await import("../operations/inspect/output/page.ts")).inspectionPage(found),
      };
    });
    console.log(terminalText(inspection));
    for (const note of inspection.servers.flatMap(({ notes }) => notes)) tell(`Note: ${note}`);
    await writeFiles(out, [
      { ...PAGE, content: page },
      ...DATA_FILES.map(({ contentOf, ...file }) => ({ ...file, content: contentOf(inspection) })),
    ]).catch((error: unknown) => {
      throw error instanceof UsageError
        ? error
        : new UsageError(`cannot write to ${out}: ${messageOf(error)}.`);
    });
    tell(`Wrote ${join(out, PAGE.name)}, ${DATA_FILES.map(({ name }) => name).join(", ")}.`);
    if (options.failOn) process.exitCode = exitCodeOf(inspection, options.failOn);
  });
