import xml from "xmlbuilder";
import { groupBy } from "../../core/group-by.ts";
import { printable } from "../../core/text.ts";
import { type Comparison, type Report, WHOLE_SCENARIO } from "../judge/report.ts";
import {
  explanation,
  findingBody,
  isUnanswered,
  newFindings,
  ORACLE_FAULTS_MEANING,
  oracleOf,
  pairText,
  sizeText,
} from "./findings.ts";
import { entryText, LOST, STALE, scoreText } from "./rules.ts";

interface TestCase {
  readonly suite: string;
  readonly name: string;
  readonly problem?: {
    readonly kind: "failure" | "error" | "skipped";
    readonly message: string;
    readonly text: string;
  };
}

const EXPLAINED_ROWS = 20;

const findingCases = (report: Report): TestCase[] =>
  newFindings(report).map((finding) => ({
    suite: `findings (${pairText(finding.rows[0])})`,
    name: `${finding.rule.level} ${finding.rule.id}: ${finding.summary}`,
    problem: { kind: "failure", message: sizeText(finding), text: findingBody(finding).join("\n") },
  }));

/** Skipped, so that they are seen and fail no build. */
const oracleFaultCases = ({ oracleFaults }: Report): TestCase[] =>
  oracleFaults.map((fault) => ({
    suite: `faults of the oracle (${oracleOf(fault)})`,
    name: `${fault.rule.level} ${fault.rule.id}: ${fault.summary}`,
    problem: { kind: "skipped", message: ORACLE_FAULTS_MEANING, text: findingBody(fault).join("\n") },
  }));

function problemOf(rows: readonly Comparison[]): TestCase["problem"] {
  const troubled = rows.filter((row) => row.status === "diverge" || isUnanswered(row));
  const [first] = troubled;
  if (!first) {
    const skipped = rows.every(({ status }) => status === "skipped")
      ? rows[0]
      : rows.find(({ status, observation }) => status === "skipped" && observation === WHOLE_SCENARIO);
    return skipped && { kind: "skipped", message: skipped.detail, text: "" };
  }
  return {
    kind: troubled.some(({ status }) => status === "diverge") ? "failure" : "error",
    message: `${first.status}: ${first.observation}${troubled.length > 1 ? `, and ${troubled.length - 1} more` : ""}`,
    text: troubled
      .slice(0, EXPLAINED_ROWS)
      .map((row) => [printable(`${row.rule.id}: ${row.observation}`), ...explanation(row)].join("\n"))
      .join("\n\n"),
  };
}

const scenarioCases = ({ comparisons }: Report): TestCase[] =>
  [...groupBy(comparisons, (row) => `${row.suite} (${pairText(row)})`)].flatMap(([suite, own]) =>
    [...groupBy(own, ({ scenario }) => scenario)].map(([name, rows]) => ({
      suite,
      name,
      problem: problemOf(rows),
    })),
  );

const staleCases = ({ stale }: Report): TestCase[] =>
  stale.map((entry) => ({
    suite: "known divergences",
    name: entryText(entry),
    problem: {
      kind: "failure",
      message: STALE,
      text: printable(entry.reason),
    },
  }));

const lostCases = ({ lost }: Report): TestCase[] =>
  lost.map(({ rule, reason, oracle, subject }) => ({
    suite: "known divergences",
    name: `rule ${rule.id} is checked (${subject} against ${oracle})`,
    problem: { kind: "failure", message: LOST, text: printable(reason) },
  }));

function totals(cases: readonly TestCase[]): Record<string, number> {
  const count = (kind: string): number => cases.filter(({ problem }) => problem?.kind === kind).length;
  return {
    tests: cases.length,
    failures: count("failure"),
    errors: count("error"),
    skipped: count("skipped"),
  };
}

/** A suite of findings for each pair, with its scores as properties. Then a test case for each scenario. */
export function junitXml(report: Report): string {
  const all = [
    ...findingCases(report),
    ...oracleFaultCases(report),
    ...scenarioCases(report),
    ...staleCases(report),
    ...lostCases(report),
  ];
  const root = xml.create("testsuites", { encoding: "UTF-8" }).att({ name: "keyfall", ...totals(all) });
  const pairs = new Map(
    report.pairs.map((pair) => [printable(`findings (${pair.subject} against ${pair.oracle})`), pair]),
  );
  const suites = groupBy(all, (it) => printable(it.suite));
  for (const suite of new Set([...pairs.keys(), ...suites.keys()])) {
    const cases = suites.get(suite) ?? [];
    const element = root.ele("testsuite", { name: suite, ...totals(cases) });
    const scores = pairs.get(suite)?.scores ?? [];
    const properties = scores.length > 0 ? element.ele("properties") : undefined;
    for (const score of scores)
      properties?.ele("property", { name: `${score.level} rules`, value: scoreText(score) });
    for (const { name, problem } of cases) {
      const testCase = element.ele("testcase", { classname: suite, name: printable(name) });
      if (problem) testCase.ele(problem.kind, { message: printable(problem.message) }).txt(problem.text);
    }
  }
  return `${root.end({ pretty: true })}\n`;
}
