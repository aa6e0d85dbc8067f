import { ARTICLES } from "../../core/articles.ts";
import { groupsOf } from "../../core/group-by.ts";
import type { Verdict } from "../../core/index.ts";
import type { ClaimVerdict, Report } from "../../judge/report.ts";
import type { ScenarioNote } from "../../record/format.ts";
import { type Child, h, withAttributes } from "./dom.ts";
import { badge, disclosure, numberColumn, table } from "./page.ts";

/** In the order shown: what an article gets wrong is the news. None is red, because none is the subject's fault. */
const VERDICTS: readonly Verdict[] = ["refuted", "partly", "supported", "inconclusive", "untested"];

const rankOf = ({ verdict }: ClaimVerdict): number => VERDICTS.indexOf(verdict);

/** A claim about one version is still measured on the others. */
const labelOf = ({ verdict, aside }: ClaimVerdict): string => (aside ? "another version" : verdict);

function claimEntry(
  rows: readonly [ClaimVerdict, ...ClaimVerdict[]],
  notes: readonly ScenarioNote[],
): HTMLElement {
  const [{ claim, article, section, statement, reading, scenarios }] = rows;
  const decidedFirst = rows.toSorted((a, b) => rankOf(a) - rankOf(b));
  const verdicts = groupsOf(decidedFirst, (row) => `${row.verdict} ${row.evidence}`).map((same) => {
    const [first] = same;
    const servers = same.map((row) => row.server).join(", ");
    return h(
      "p.verdict",
      badge("plain", labelOf(first)),
      h("span.faint", `${servers}: `),
      first.aside ?? first.evidence,
    );
  });
  const experiments = scenarios.map((id) =>
    h("p.faint", "Experiment ", h("code", id), ". ", notes.find((note) => note.id === id)?.about),
  );
  const id = claim.replace(/[^\w-]/g, "-");
  const anchor = withAttributes({ href: `#${id}` }, h("a", claim));
  const title = ARTICLES[article];
  return withAttributes(
    { id },
    h(
      "div.claim",
      h("strong", statement),
      h("div.faint", anchor, ` · Article ${article}${title ? ` (${title})` : ""}, section ${section}`),
      reading && h("p.faint", `Reading: ${reading}`),
      verdicts,
      experiments,
    ),
  );
}

export function claimList({ verdicts, runs }: Report): Child[] {
  if (verdicts.every(({ verdict }) => verdict === "untested")) return [];
  const notes = runs.flatMap((run) => run.scenarios);
  const claims = groupsOf(verdicts, (row) => row.claim);
  const labels = [...VERDICTS, "another version"].filter((label) =>
    verdicts.some((row) => labelOf(row) === label),
  );
  const counts = table<ClaimVerdict[]>(
    [
      { title: "Server", cell: (rows) => rows[0]?.server },
      ...labels.map((label) =>
        numberColumn(label, (rows: ClaimVerdict[]) => rows.filter((row) => labelOf(row) === label).length),
      ),
    ],
    groupsOf(verdicts, (row) => row.server),
  );
  return [
    h(
      "p",
      "These are verdicts on three articles about Redis, from the real server's observations. They say nothing about the subject.",
    ),
    counts,
    VERDICTS.map((verdict, rank) => {
      const here = claims.filter((rows) => Math.min(...rows.map(rankOf)) === rank);
      const onSome = here.some((rows) => rows.some((row) => !row.aside && row.verdict !== verdict));
      const title = [`${here.length} ${verdict} `, onSome && h("span.faint", "on at least one server")];
      return (
        here.length > 0 &&
        disclosure(
          false,
          title,
          here.map((rows) => claimEntry(rows, notes)),
        )
      );
    }),
  ];
}
