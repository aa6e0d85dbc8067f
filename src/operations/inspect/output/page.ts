import { counted } from "../../../core/text.ts";
import { h } from "../../../output/html/dom.ts";
import { badge, notices, renderPage, table } from "../../../output/html/page.ts";
import type { TextColumn } from "../../../output/text-table.ts";
import type { Inspection } from "../inspection.ts";
import { limitChart, memoryChart, timelineChart } from "./charts.ts";
import {
  headline,
  LARGEST_COLUMNS,
  patternColumns,
  SHARD_COLUMNS,
  STORM_COLUMNS,
  sourceSentences,
} from "./summary.ts";

const MAX_ROWS = 200;
const TONES = { now: "bad", soon: "mixed", note: "plain" } as const;

const tableOf = <Row>(columns: readonly TextColumn<Row>[], rows: readonly Row[]): HTMLElement | false =>
  rows.length > 0 && h("div.unwrapped", table(columns, rows.slice(0, MAX_ROWS)));

const rest = ({ length }: readonly unknown[], file: string): HTMLElement | false =>
  length > MAX_ROWS && h("p.faint", `${file} has ${counted(length - MAX_ROWS, "more row")}.`);

export function inspectionPage(inspection: Inspection): string {
  const { patterns, storms, findings, servers, largest, answers, unchecked } = inspection;
  return renderPage({
    kind: "inspection",
    headline: headline(inspection),
    summary: [h("p", sourceSentences(inspection).join(" ")), notices(servers.flatMap(({ notes }) => notes))],
    sections: [
      {
        title: "Findings",
        content: [
          ...findings
            .slice(0, MAX_ROWS)
            .map(({ id, urgency, says, change }) => [
              h("h3", badge(TONES[urgency], urgency), id),
              h("p", says),
              h("p", h("strong", "Change: "), change),
            ]),
          rest(findings, "inspection.json"),
        ],
      },
      { title: "Not looked at", content: unchecked.map((text) => h("p", text)) },
      {
        title: "Memory",
        content: [
          limitChart(inspection),
          servers.length > 1 && tableOf(SHARD_COLUMNS, servers),
          memoryChart(inspection),
          tableOf(patternColumns(inspection), patterns),
          rest(patterns, "keyspace.csv"),
          tableOf(LARGEST_COLUMNS, largest),
        ],
      },
      {
        title: "Timeline",
        content: [timelineChart(inspection), tableOf(STORM_COLUMNS, storms), rest(storms, "storms.csv")],
      },
      { title: "Other answers", content: answers.map((text) => h("p", text)) },
    ],
  });
}
