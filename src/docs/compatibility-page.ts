import { isDeepStrictEqual } from "node:util";
import { groupBy } from "../core/group-by.ts";
import { isErrorReply, type Value } from "../core/observation.ts";
import { shortened } from "../core/text.ts";
import type { Comparison, Report } from "../judge/report.ts";
import { markdownTable, markdownText } from "../report/markdown.ts";
import { valueText } from "../report/values.ts";
import { page } from "./page.ts";

export interface Contender {
  readonly title: string;
  /** Of this one subject against Redis 7.2. */
  readonly report: Report;
  readonly remark?: string;
}

const MAX_VALUE = 110;
const COUNTED = ["agree", "diverge", "inconclusive", "error", "skipped"] as const;

const isRecord = (value: Value | undefined): value is Record<string, Value> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Of a compound value, only the fields that the other side has differently. */
function differingPart(value: Value | undefined, other: Value | undefined): string {
  if (!isRecord(value) || !isRecord(other) || isErrorReply(value)) return valueText(value);
  const fields = Object.keys({ ...value, ...other }).filter(
    (field) => !isDeepStrictEqual(value[field], other[field]),
  );
  return fields.map((field) => `${field}: ${field in value ? valueText(value[field]) : "none"}`).join("; ");
}

function exampleRow(scenario: string, rows: readonly Comparison[]): string[] {
  const { observation, oracle, subject, status, detail } = rows[0] as Comparison;
  const values =
    status === "error"
      ? ["", detail]
      : [differingPart(oracle.value, subject.value), differingPart(subject.value, oracle.value)];
  return [
    `\`${scenario}\``,
    String(rows.length),
    ...[observation, ...values].map((text) => markdownText(shortened(text, MAX_VALUE))),
  ];
}

function section({ title, report, remark }: Contender): string[] {
  const differing = report.comparisons.filter(({ status }) => status === "diverge" || status === "error");
  const rows = [...groupBy(differing, ({ scenario }) => scenario)].map(([scenario, own]) =>
    exampleRow(scenario, own),
  );
  const skips = report.pairs
    .flatMap(({ skips }) => skips)
    .map(({ reason, scenarios }) => `${scenarios} (${reason})`);
  return [
    `## ${title}`,
    ...(remark ? [remark] : []),
    ...(skips.length > 0 ? [`Scenarios skipped: ${markdownText(skips.join(", "))}.`] : []),
    markdownTable(["scenario", "rows", "first of them", "Redis 7.2", title], rows),
  ];
}

export function compatibilityPage(contenders: readonly Contender[]): string {
  const totals = contenders.map(({ title, report }) => [
    title,
    ...COUNTED.map((status) => String(report.pairs[0]?.counts[status])),
  ]);
  return page([
    "# Compatibility with Redis 7.2",
    "How other servers and mocks differ from Redis 7.2 on expiry and eviction, from the runs recorded in `results/published/` and `results/compatibility/`. Between Redis versions a divergence is a change, not a fault. The first three columns count observations, the last two whole scenarios.",
    markdownTable(["subject", ...COUNTED], totals),
    "For every row with both transcripts, compare two recorded servers yourself. It needs no server:",
    "```sh\npnpm keyfall run --oracle recording:results/published --subject 'recording:results/published#redis:7.4' # exits 1\n```",
    ...contenders.flatMap(section),
  ]);
}
