import { groupsOf } from "../../core/group-by.ts";
import { figure, type Step } from "../../core/index.ts";
import { counted, shortened } from "../../core/text.ts";
import type { Comparison, Report, Side, Status } from "../../judge/report.ts";
import { valueText } from "../values.ts";
import { type Child, h } from "./dom.ts";
import { badge, codeBlock, disclosure, type Tone, table } from "./page.ts";

export const STATUS_TONES: Readonly<Record<Status, Tone>> = {
  agree: "good",
  diverge: "bad",
  known: "plain",
  inconclusive: "mixed",
  skipped: "plain",
  error: "bad",
};

/** A mock can diverge thousands of times. These keep the page small enough to open and to send. */
const MAX_SCENARIOS = 300;
const MAX_TRANSCRIPTS = 400;
const MAX_TRANSCRIPTS_A_SCENARIO = 8;
const MAX_ROWS = 1500;
const MAX_STEPS = 24;
const MAX_TEXT_LENGTH = 400;

const cut = (text: string): string => shortened(text, MAX_TEXT_LENGTH);
const sideText = ({ value }: Side): string => cut(valueText(value));
const pairText = ({ oracle, subject }: Comparison): string => `${subject.name} against ${oracle.name}`;

/** The comparisons with one of `statuses`, by scenario. */
export function comparisonList(report: Report, statuses: readonly Status[], opensFirst = false): Child[] {
  const rows = report.comparisons.filter(({ status }) => statuses.includes(status));
  const groups = groupsOf(rows, (row) => `${pairText(row)} ${row.scenario} ${row.status}`);
  const shown = groups.slice(0, MAX_SCENARIOS);
  const transcripts = Math.min(MAX_TRANSCRIPTS_A_SCENARIO, Math.floor(MAX_TRANSCRIPTS / shown.length));
  const rowsEach = transcripts + Math.floor(MAX_ROWS / shown.length);
  const shownRows = shown.reduce((sum, group) => sum + Math.min(group.length, rowsEach), 0);
  const notes = report.runs.flatMap((run) => run.scenarios);
  return [
    shownRows < rows.length &&
      h(
        "p.notice",
        `This page shows ${figure(shownRows)} of ${figure(rows.length)}. comparisons.csv has all.`,
      ),
    ...shown.map((group, index) => {
      const [first] = group;
      const about = notes.find(({ id }) => id === first.scenario)?.about;
      const others = group.slice(transcripts, rowsEach);
      return disclosure(
        opensFirst && index === 0,
        [
          badge(STATUS_TONES[first.status], `${figure(group.length)} ${first.status}`),
          h("strong", first.scenario),
          report.pairs.length > 1 && h("span.faint", ` ${pairText(first)}`),
        ],
        about && h("p.faint", about),
        group.slice(0, transcripts).map(withTranscripts),
        others.length > 0 && valueTable(first, others),
        group.length > rowsEach &&
          h("p.faint", `And ${figure(group.length - rowsEach)} more in comparisons.csv.`),
        codeBlock([first.rerun]),
      );
    }),
  ];
}

function withTranscripts({ observation, detail, margin, oracle, subject }: Comparison): Child {
  const sides = [oracle, subject].map((side) => side.steps.slice(-MAX_STEPS));
  const longest = Math.max(oracle.steps.length, subject.steps.length);
  const length = Math.min(longest, MAX_STEPS);

  const steps = Array.from({ length }, (_, row) => {
    const [left, right] = sides.map((side) => side[row]);
    return h(left?.[1] === right?.[1] ? "tr" : "tr.differs", stepCell(left), stepCell(right));
  });
  return [
    h("h4", cut(observation)),
    detail && h("p", cut(detail)),
    margin !== undefined && h("p.faint", `The margin is ${figure(margin)}.`),
    longest > length && h("p.faint", `${counted(longest - length, "earlier step")} left out.`),
    h(
      "table.transcript",
      h("thead", h("tr", h("th", `${oracle.name} (oracle)`), h("th", `${subject.name} (subject)`))),
      h("tbody", steps),
      h(
        "tfoot",
        h(
          "tr",
          [oracle, subject].map((side) => h("td", h("span.reply", "observed"), sideText(side))),
        ),
      ),
    ),
  ];
}

const stepCell = (step: Step | undefined): HTMLElement =>
  h("td", step && [cut(step[0]), step[1] && h("span.reply", cut(step[1]))]);

const valueTable = (first: Comparison, rows: readonly Comparison[]): HTMLElement =>
  table<Comparison>(
    [
      { title: "Also", cell: (row) => cut(row.observation) },
      { title: first.oracle.name, cell: (row) => h("code", sideText(row.oracle)) },
      { title: first.subject.name, cell: (row) => h("code", sideText(row.subject)) },
    ],
    rows,
  );
