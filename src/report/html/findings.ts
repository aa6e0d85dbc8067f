import { figure } from "../../core/figures.ts";
import type { Level } from "../../core/rule.ts";
import { shortened } from "../../core/text.ts";
import { type ExampleStep, exampleOf } from "../../judge/example.ts";
import type { Comparison, Finding, Report } from "../../judge/report.ts";
import { isUnanswered, pairText, remarkOn, sizeText } from "../findings.ts";
import { type Child, h, withAttributes } from "./dom.ts";
import { badge, codeBlock, disclosure, type Tone } from "./page.ts";

const LEVEL_TONES: Readonly<Record<Level, Tone>> = { contract: "bad", detail: "mixed", internals: "plain" };

/** A mock can diverge thousands of times. These keep the page small enough to open and to send. */
const MAX_FINDINGS = 300;
const MAX_ROWS = 1200;
const MAX_TEXT_LENGTH = 700;

const cut = (text: string): string => shortened(text, MAX_TEXT_LENGTH);

/** A selection takes the commands alone. */
function exampleBlock(row: Comparison): HTMLElement {
  const answersOf = ({ answers }: ExampleStep): Child =>
    answers &&
    h(
      "span.answers",
      [row.oracle.name, row.subject.name].map((name, side) =>
        h("span", h("b", `${name} → `), cut(answers[side] ?? "")),
      ),
    );
  return h(
    "pre.example",
    exampleOf(row).map((step) =>
      h(step.answers ? "code.differs" : "code", cut(step.command), answersOf(step)),
    ),
  );
}

function rowDetails(row: Comparison): Child {
  const remark = remarkOn(row);
  return [exampleBlock(row), remark && h("p.faint", cut(remark)), codeBlock([row.rerun])];
}

const foldedRow = (row: Comparison, before?: Child): HTMLElement =>
  disclosure(false, [before, h("span.faint", `${row.scenario}: `), cut(row.observation)], rowDetails(row));

const sourceLink = (source: string): Child =>
  source.startsWith("https://") &&
  withAttributes({ href: encodeURI(source), rel: "noreferrer" }, h("a", "Source"));

function findingEntry(finding: Finding, isOpen: boolean, namesPair: boolean, maxRows: number): HTMLElement {
  const { rule, summary, rows } = finding;
  const [first, ...others] = rows;
  const title = [
    badge(finding.isKnown ? "plain" : LEVEL_TONES[rule.level], rule.level),
    h("strong", `${rule.id} `),
    cut(summary),
    h("span.faint", ` ${sizeText(finding)}${namesPair ? `, ${pairText(first)}` : ""}`),
  ];
  return disclosure(
    isOpen,
    title,
    h("p.faint", !summary.startsWith(rule.says) && `The rule: ${rule.says} `, sourceLink(rule.source)),
    h("h4", `${first.scenario}: ${cut(first.observation)}`),
    rowDetails(first),
    others.length > 0 &&
      disclosure(
        false,
        `${figure(others.length)} more`,
        others.slice(0, maxRows).map((row) => foldedRow(row)),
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
      findingEntry(finding, !areKnown && index === 0, pairs.length > 1, maxRows),
    ),
  ];
}

/** Errors and comparisons that stayed undecided, or, with `areKnown`, those of them that were expected. */
export function unansweredList({ comparisons, pairs }: Report, areKnown: boolean): Child[] {
  const all = comparisons.filter((row) =>
    areKnown ? row.status === "known" && !row.cause : isUnanswered(row),
  );
  const shown = all.slice(0, MAX_FINDINGS);
  const label = (row: Comparison): Child => [
    badge(areKnown ? "plain" : "mixed", row.status),
    pairs.length > 1 && h("span.faint", `${pairText(row)}, `),
  ];
  return [
    omitted(shown.length, all.length, "comparisons.csv"),
    ...shown.map((row) => foldedRow(row, label(row))),
  ];
}
