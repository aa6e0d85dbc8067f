import { ARTICLES } from "../../../core/articles.ts";
import { figure } from "../../../core/figures.ts";
import { groupsOf } from "../../../core/group-by.ts";
import { counted, shortened } from "../../../core/text.ts";
import { type Child, h, withAttributes } from "../../../output/html/dom.ts";
import { badge, codeBlock, disclosure, link, numberColumn, table } from "../../../output/html/page.ts";
import type { ClaimVerdict, Experiment, ExperimentCase, Report } from "../../judge/report.ts";
import { valueText } from "../values.ts";
import { countStanding, STANDINGS, standingOf } from "../verdicts.ts";

type Verdicts = readonly [ClaimVerdict, ...ClaimVerdict[]];

/** A claim can rest on thousands of observations. */
const MAX_CASES = 4;
const MAX_READINGS = 12;
const MAX_TEXT_LENGTH = 300;

const rankOf = (row: ClaimVerdict): number => STANDINGS.indexOf(standingOf(row));

function caseBlock({ steps, readings }: ExperimentCase): HTMLElement {
  const cut = (text: string): string => shortened(text, MAX_TEXT_LENGTH);
  const unlisted = readings.length - MAX_READINGS;
  return h(
    "pre",
    steps.map(([command, reply]) => h("code", cut(command), reply && h("span.reply", ` → ${cut(reply)}`))),
    readings
      .slice(0, MAX_READINGS)
      .map(({ name, value }) => h("code", h("b", `# ${name}: ${cut(valueText(value))}`))),
    unlisted > 0 && h("code", `# … and ${figure(unlisted)} more values`),
  );
}

function experimentEntry({ scenario, about, trials, cases, rerun }: Experiment, server: string): HTMLElement {
  const remarks = [
    about,
    trials > 1 &&
      `The commands are from the first of ${trials} trials, and each number below them is the median.`,
    cases.length > MAX_CASES && `These are the first ${MAX_CASES} of ${counted(cases.length, "case")}.`,
  ];
  return disclosure(
    false,
    ["Experiment ", h("code", scenario), h("span.faint", ` on ${server}`)],
    h("p.faint", remarks.filter(Boolean).join(" ")),
    cases.slice(0, MAX_CASES).map(caseBlock),
    h("p.faint", "This line runs it again:"),
    codeBlock([rerun]),
  );
}

/** No verdict is red, because none is the subject's fault. */
function claimEntry(rows: Verdicts): HTMLElement {
  const [{ claim, article, section, statement, reading }] = rows;
  const verdicts = groupsOf(rows, (row) => `${row.verdict} ${row.evidence}`).map((same) => {
    const [first] = same;
    const servers = same.map((row) => row.server).join(", ");
    return h("p.verdict", badge("plain", standingOf(first)), h("span.faint", `${servers}: `), first.evidence);
  });
  const experiments = groupsOf(rows, standingOf).map(([first]) =>
    first.experiments.map((experiment) => experimentEntry(experiment, first.server)),
  );
  const id = claim.replace(/[^\w-]/g, "-");
  const title = ARTICLES[article];
  return withAttributes(
    { id },
    h(
      "div.claim",
      h("strong", statement),
      h(
        "div.faint",
        link(id, claim),
        ` · Article ${article}${title ? ` (${title})` : ""}, section ${section}`,
      ),
      reading && h("p.faint", `Reading: ${reading}`),
      verdicts,
      experiments,
    ),
  );
}

export function claimList({ verdicts }: Report): Child[] {
  if (verdicts.every((row) => standingOf(row) === "untested")) return [];
  const claims = groupsOf(
    verdicts.toSorted((a, b) => rankOf(a) - rankOf(b)),
    (row) => row.claim,
  );
  const leading = claims.map(([first]) => first);
  const servers = groupsOf(verdicts, (row) => row.server).map((rows) => ({ title: rows[0].server, rows }));
  const standings = STANDINGS.filter((standing) => countStanding(verdicts, standing) > 0);
  const counts = table<{ title: string; rows: readonly ClaimVerdict[] }>(
    [
      { title: "Server", cell: ({ title }) => title },
      ...standings.map((standing) =>
        numberColumn(standing, ({ rows }: { rows: readonly ClaimVerdict[] }) =>
          countStanding(rows, standing),
        ),
      ),
    ],
    servers.length > 1 ? [...servers, { title: `All ${claims.length} claims`, rows: leading }] : servers,
  );
  return [
    h(
      "p",
      "These are verdicts on three articles about Redis, from the real server's observations. They say nothing about the subject.",
    ),
    counts,
    claims.length < verdicts.length &&
      h(
        "p.faint",
        "In the last row and in the lists below, a claim counts once, under the first of these columns that it has on any server.",
      ),
    groupsOf(claims, ([first]) => standingOf(first)).map((here) =>
      disclosure(false, `${here.length} ${standingOf(here[0][0])}`, here.map(claimEntry)),
    ),
  ];
}
