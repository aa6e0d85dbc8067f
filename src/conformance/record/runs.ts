import { existsSync } from "node:fs";
import { join } from "node:path";
import { ZodError } from "zod";
import { messageOf, UsageError } from "../../core/exit.ts";
import {
  RECORD_FILE,
  RECORD_FORMAT,
  type RecordedTarget,
  type Run,
  type RunHeader,
  type Throughput,
  type Trial,
} from "./format.ts";
import { withRules } from "./former-rules.ts";
import { firstIssue, recordLine } from "./schema.ts";
import { readStoredText, refuseNewerFormat } from "./stored-text.ts";

const MAX_MEGABYTES = 400;
/** A trial is written with its target last, so that can be told without parsing the line. */
const LAST_MEMBER = /,"target":(\d+)\}$/;
const LAST_MEMBER_LENGTH = 20;

/** Each run is a header line, then a line for each trial and each speed. */
export function runsToJsonl(runs: readonly Run[]): string {
  const lines = runs.flatMap(({ trials, throughput, ...header }) => [
    { type: "run", ...header, lines: trials.length + throughput.length },
    ...trials.map(({ target, ...trial }) => ({ type: "trial", ...trial, target })),
    ...throughput.map((speed) => ({ type: "throughput", ...speed })),
  ]);
  return lines.map((line) => `${JSON.stringify(line)}\n`).join("");
}

interface RunBeingRead {
  readonly header: RunHeader;
  /** How many are still to be read. */
  missingLines: number;
  readonly lines: number;
  readonly trials: Trial[];
  readonly throughput: Throughput[];
}

function addLine(runs: RunBeingRead[], json: unknown): void {
  const line = recordLine.parse(json);
  if (line.type === "run") {
    const { type, lines, ...header } = line;
    const named = header.pairs.flatMap(({ oracle, subject }) => [oracle, subject]);
    if (named.some((target) => target >= header.targets.length))
      throw new Error("a pair names a target that the run lacks");
    runs.push({ header, lines, missingLines: lines, trials: [], throughput: [] });
    return;
  }
  const run = runs.at(-1);
  if (!run) throw new Error("the run's header line is missing");
  if (line.target >= run.header.targets.length) throw new Error("it names a target that the run lacks");
  run.missingLines--;
  const { type, ...entry } = line;
  if ("outcome" in entry) run.trials.push(entry);
  else run.throughput.push(entry);
}

/** The runs recorded in a folder. They may lack the trials of a target that is not wanted, which saves most of the time. */
export async function readRuns(
  folder: string,
  isWanted: (target: RecordedTarget) => boolean = () => true,
): Promise<Run[]> {
  const plain = join(folder, RECORD_FILE);
  const path = [plain, `${plain}.gz`].find((it) => existsSync(it)) ?? plain;
  const runs: RunBeingRead[] = [];
  for (const [index, text] of (await readStoredText(path, MAX_MEGABYTES)).split(/\r\n?|\n/).entries()) {
    if (!text.trim()) continue;
    const run = runs.at(-1);
    const target = run?.header.targets[Number(LAST_MEMBER.exec(text.slice(-LAST_MEMBER_LENGTH))?.[1])];
    if (run && target && !isWanted(target)) {
      run.missingLines--;
      continue;
    }
    try {
      const json: unknown = JSON.parse(text);
      refuseNewerFormat(path, json, RECORD_FORMAT);
      addLine(runs, json);
    } catch (error) {
      if (error instanceof UsageError) throw error;
      throw new UsageError(
        `${path}, line ${index + 1}: ${error instanceof ZodError ? firstIssue(error) : messageOf(error)}`,
      );
    }
  }
  if (runs.length === 0) throw new UsageError(`${path} is empty`);
  return runs.map(({ header, lines, missingLines, trials, throughput }) => {
    if (missingLines !== 0)
      throw new UsageError(`${path} is not whole: a run of ${lines} lines has ${lines - missingLines}`);
    const run = { ...header, trials, throughput };
    if (run.format === RECORD_FORMAT) return run;
    const known = run.known.map((entry) => ("rule" in entry ? { ...entry, isFormer: true } : entry));
    return withRules({ ...run, known, format: RECORD_FORMAT });
  });
}
