import { figure } from "../../../core/figures.ts";
import { LEVEL_MEANINGS, type Level } from "../../../core/rule.ts";
import { shortened } from "../../../core/text.ts";
import { type Child, h, withAttributes } from "../../../output/html/dom.ts";
import { badge, codeBlock, disclosure, link, type Tone } from "../../../output/html/page.ts";
import { exampleOf } from "../../judge/example.ts";
import type { Breach, Comparison, ExampleStep, Finding, Report } from "../../judge/report.ts";
import {
  answerNames,
  isUnanswered,
  missingText,
  ORACLE_FAULTS_MEANING,
  oracleOf,
  outputLines,
  pairText,
  remarkOn,
  ruleText,
  sizeText,
} from "../findings.ts";
import { scriptOf } from "../script.ts";
import { levelBadge, sourceLink } from "./rules.ts";

const LEVEL_TONES: Readonly<Record<Level, Tone>> = { contract: "bad", detail: "mixed", internals: "plain" };

/** A mock can diverge thousands of times. These keep the page small enough to open and to send. */
const MAX_FINDINGS = 200;
const MAX_ROWS = 1200;
const MAX_OUTPUT_LINES = 40;
const MAX_TEXT_LENGTH = 700;

const cut = (text: string): string => shortened(text, MAX_TEXT_LENGTH);

function exampleBlock(row: Comparison, example: readonly ExampleStep[]): HTMLElement {
  const answersOf = ({ answers }: ExampleStep): Child =>
    answers &&
    h(
      "span.answers",
      answerNames(row).map((name, side) => h("span", h("b", `${name} → `), cut(answers[side] ?? ""))),
    );
  return h(
    "pre.example",
    example.map((step) => h(step.answers ? "code.differs" : "code", cut(step.command), answersOf(step))),
  );
}

function rowDetails(row: Comparison, example: readonly ExampleStep[], script?: Child): Child {
  const remark = remarkOn(row);
  const output = outputLines(row, MAX_OUTPUT_LINES);
  return [
    exampleBlock(row, example),
    remark && h("p.faint", cut(remark)),
    output.length > 0 && codeBlock(output),
    script,
    codeBlock([row.rerun]),
  ];
}

const foldedRow = (row: Comparison, example: readonly ExampleStep[], before?: Child): HTMLElement =>
  disclosure(
    false,
    [before, h("span.faint", `${row.scenario}: `), cut(row.observation)],
    rowDetails(row, example),
  );

const breachOf = (row: Comparison, { rule }: Finding): Breach | undefined =>
  row.breaches.find((breach) => breach.rule.id === rule.id);

/** It sends what the oracle was sent, so that Redis gives the recorded answers. */
function scriptOffer(finding: Finding): Child {
  const [row] = finding.rows;
  const example = exampleOf(row, breachOf(row, finding), "oracle");
  const script = scriptOf(finding.id, example, answerNames(row));
  if ("obstacle" in script)
    return h(
      "p.faint",
      `There is no script for this, because ${cut(script.obstacle)}. This line runs it again:`,
    );
  const href = `data:text/x-shellscript;base64,${Buffer.from(script.text).toString("base64")}`;
  return [
    disclosure(
      false,
      "A script that sends these commands",
      h(
        "p",
        withAttributes({ href, download: script.name }, h("a", `Save ${script.name}`)),
        " and run it with bash and redis-cli. It empties the server, so use one that you can lose. It sends this case alone, so a count such as DBSIZE leaves out the keys of the scenario's other cases, and the expiry cycle may reach a key sooner or later than it did here.",
      ),
      codeBlock([script.usage]),
      withAttributes({ class: "script" }, codeBlock(script.text.trimEnd().split("\n"))),
    ),
    h("p.faint", "This line runs the whole scenario again:"),
  ];
}

function findingEntry(finding: Finding, isOpen: boolean, whose: string, maxRows: number): HTMLElement {
  const { id, rule, summary, rows, example } = finding;
  const [first, ...others] = rows;
  const title = [
    levelBadge(rule.level, finding.isKnown ? "plain" : LEVEL_TONES[rule.level]),
    h("strong", cut(summary)),
    h("span.faint", " ", h("code", rule.id), `, ${sizeText(finding)}${whose && `, ${whose}`}`),
  ];
  const missing = missingText(finding);
  return disclosure(
    isOpen,
    title,
    // A browser opens a fold for an anchor inside it, and not for its own.
    withAttributes({ id }, h("p.anchor", `${ruleText(finding)} `, sourceLink(rule))),
    h(
      "p.faint",
      `It is one of the ${rule.level} rules. ${LEVEL_MEANINGS[rule.level]} `,
      link(id, "Link to this finding"),
    ),
    missing && h("p", missing),
    h("h4", `${first.scenario}: ${cut(first.observation)}`),
    rowDetails(first, example, scriptOffer(finding)),
    others.length > 0 &&
      disclosure(
        false,
        `${figure(others.length)} more`,
        others.slice(0, maxRows).map((row) => foldedRow(row, exampleOf(row, breachOf(row, finding)))),
        others.length > maxRows &&
          h("p.faint", `comparisons.csv has the other ${figure(others.length - maxRows)}.`),
      ),
  );
}

/** The most rows that each finding may show, so that all together show no more than `MAX_ROWS`. */
function rowsEach(findings: readonly Finding[]): number {
  const shown = (limit: number): number =>
    findings.reduce((sum, { rows }) => sum + Math.min(rows.length, limit), 0);
  let limit = MAX_ROWS;
  while (shown(limit) > MAX_ROWS) limit = Math.floor(0.9 * limit);
  return limit;
}

const omitted = (shown: number, all: number, file: string): Child =>
  shown < all && h("p.notice", `This page shows ${figure(shown)} of ${figure(all)}. ${file} has all.`);

export function findingList({ findings, pairs }: Report, areKnown: boolean): Child[] {
  const all = findings.filter(({ isKnown }) => isKnown === areKnown);
  const shown = all.slice(0, MAX_FINDINGS);
  const maxRows = rowsEach(shown);
  return [
    omitted(shown.length, all.length, areKnown ? "comparisons.csv" : "findings.csv"),
    ...shown.map((finding, index) =>
      findingEntry(
        finding,
        !areKnown && index === 0,
        pairs.length > 1 ? pairText(finding.rows[0]) : "",
        maxRows,
      ),
    ),
  ];
}

export function oracleFaultList({ oracleFaults }: Report): Child[] {
  const shown = oracleFaults.slice(0, MAX_FINDINGS);
  const maxRows = rowsEach(shown);
  return [
    shown.length > 0 && h("p", ORACLE_FAULTS_MEANING),
    omitted(shown.length, oracleFaults.length, "oracle-faults.csv"),
    ...shown.map((fault) => findingEntry(fault, false, oracleOf(fault), maxRows)),
  ];
}

/** Errors and comparisons that stayed undecided, or, with `areKnown`, those of them that were expected. */
export function unansweredList({ comparisons, pairs }: Report, areKnown: boolean): Child[] {
  const all = comparisons.filter((row) =>
    areKnown ? row.status === "known" && row.breaches.length === 0 : isUnanswered(row),
  );
  const shown = all.slice(0, MAX_FINDINGS);
  const label = (row: Comparison): Child => [
    badge(areKnown ? "plain" : "mixed", row.status),
    pairs.length > 1 && h("span.faint", `${pairText(row)}, `),
  ];
  return [
    omitted(shown.length, all.length, "comparisons.csv"),
    ...shown.map((row) => foldedRow(row, exampleOf(row), label(row))),
  ];
}
