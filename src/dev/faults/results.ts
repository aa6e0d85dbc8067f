import { counted } from "../../core/text.ts";
import { toCsv } from "../../output/csv.ts";
import type { OutputFile } from "../../output/output-folder.ts";
import type { Sighting, Verdict } from "./hunt.ts";
import type { Fault } from "./list.ts";

export interface Result extends Fault, Verdict {
  readonly seconds: number;
}

const COLUMNS = ["id", "fault", "caught", "rule", "finding", "scenario", "doubts", "seconds"] as const;

export const resultsFile = (results: readonly Result[]): OutputFile => ({
  name: "faults.csv",
  marker: COLUMNS.join(","),
  content: toCsv(
    COLUMNS,
    results.map(({ id, fault, caughtBy, doubts, seconds }) => ({
      id,
      fault,
      caught: caughtBy ? "yes" : "no",
      rule: caughtBy?.rule,
      finding: caughtBy?.title,
      scenario: caughtBy?.scenario,
      doubts: doubts.join("; "),
      seconds,
    })),
  ),
});

export function lineOf({ id, fault = "", caughtBy, doubts, seconds }: Result): string {
  const details = caughtBy ? [`${caughtBy.rule}: ${caughtBy.title}`] : doubts;
  const head = `${id.padStart(3)}  ${caughtBy ? "caught  " : "survived"}  ${fault} (${seconds} s)`;
  return [head, ...details].join(`\n${" ".repeat(15)}`);
}

export function figureOf(results: readonly Result[]): string {
  const survivors = results.filter(({ caughtBy }) => !caughtBy).map(({ id }) => id);
  const figure = `Caught ${results.length - survivors.length} of ${counted(results.length, "fault")}.`;
  return survivors.length > 0 ? `${figure} Survived: ${survivors.join(", ")}.` : figure;
}

export function controlOf(falseFindings: readonly Sighting[], scenarios: number): string {
  if (falseFindings.length === 0)
    return `The unplanted build had no finding against itself in ${counted(scenarios, "scenario")}.`;
  return [
    "The unplanted build had findings against itself, so these scenarios caught nothing:",
    ...falseFindings.map(({ scenario, rule, title }) => `  ${scenario}  ${rule}: ${title}`),
  ].join("\n");
}
