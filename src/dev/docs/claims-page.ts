import type { ClaimVerdict, Report } from "../../conformance/judge/report.ts";
import { markdownTable, markdownText } from "../../conformance/report/markdown.ts";
import { countStanding, STANDINGS } from "../../conformance/report/verdicts.ts";
import { ARTICLES } from "../../core/articles.ts";
import { groupBy, groupsOf } from "../../core/group-by.ts";
import { page } from "./page.ts";

const MAIN_SERVER = "redis:7.2.";
const MARKS = {
  supported: "yes",
  refuted: "**no**",
  partly: "partly",
  inconclusive: "?",
  untested: "–",
} as const;

const isEngine = (server: string): boolean => server.startsWith("reference:");

/** The evidence from Redis 7.2, or else from the server that decided; then that of each verdict that differs. */
function evidenceOf(rows: readonly ClaimVerdict[]): string {
  const decided = rows.filter(({ verdict }) => verdict !== "untested");
  const mainFirst = decided.toSorted(
    (a, b) => Number(b.server.startsWith(MAIN_SERVER)) - Number(a.server.startsWith(MAIN_SERVER)),
  );
  const shown = groupsOf(mainFirst.length > 0 ? mainFirst : rows, ({ verdict }) => verdict).map(
    ([first]) => first,
  );
  return shown
    .map(({ server, evidence }) =>
      markdownText(server.startsWith(MAIN_SERVER) ? evidence : `On ${server}: ${evidence}`),
    )
    .join("<br>");
}

function articleTable(verdicts: readonly ClaimVerdict[], servers: readonly string[]): string {
  const rows = groupsOf(verdicts, ({ claim }) => claim).map((own) => {
    const { claim, section, statement, reading, server, verdict } = own[0];
    const marks = servers.map((name, column) => {
      if (isEngine(server)) return column === 0 ? `engine: ${MARKS[verdict]}` : MARKS.untested;
      return MARKS[own.find((row) => row.server === name)?.verdict ?? "untested"];
    });
    return [
      `${markdownText(statement)}${reading && `<br>*Reading: ${markdownText(reading)}*`}<br>\`${claim}\`, § ${section}`,
      ...marks,
      evidenceOf(own),
    ];
  });
  return markdownTable(
    ["claim", ...servers.map((name) => name.replace("redis:", "").replace(":", " ")), "evidence"],
    rows,
  );
}

export function claimsPage({ verdicts, runs }: Report): string {
  const byServer = groupBy(verdicts, ({ server }) => server);
  const servers = [...byServer.keys()].filter((server) => !isEngine(server)).sort();
  const tally = [...servers, ...[...byServer.keys()].filter(isEngine)].map((server) => [
    server,
    ...STANDINGS.map((standing) => String(countStanding(byServer.get(server) ?? [], standing))),
  ]);
  const { startedAt, machine } = runs[0] as Report["runs"][number];
  return page([
    "# The articles' claims",
    `Each verdict is computed from the observations in \`results/published/\`, made on ${startedAt.slice(0, 10)} with ${machine.cores} cores of an ${machine.cpu}. The [method](method.md) says how, and on which builds. The statements are translated and condensed from the Chinese.`,
    markdownTable(["server", ...STANDINGS], tally),
    "A claim about one version is judged on that version and has a dash on the others. Redis has no timer per key, so claims about timers are judged on the engine. The evidence is from Redis 7.2 unless it names a server; `results/published/claims.csv` has it for all of them.",
    ...[...groupBy(verdicts, ({ article }) => article)].flatMap(([article, own]) => [
      `## Article ${article}`,
      `This is ${ARTICLES[article]}.`,
      articleTable(own, servers),
    ]),
  ]);
}
