import { isDeepStrictEqual } from "node:util";
import type { Finding } from "../../../conformance/judge/report.ts";
import { oracleOf } from "../../../conformance/report/findings.ts";
import { markdownTable, markdownText } from "../../../conformance/report/markdown.ts";
import { groupBy, groupsOf } from "../../../core/group-by.ts";
import { listOf } from "../../../core/text.ts";
import { page } from "../page.ts";
import { REPLICA_PORT, type ServerFault } from "./faults.ts";
import type { Reproduction, Reproductions } from "./reproductions.ts";

interface Reproduced extends ServerFault, Pick<Reproduction, "answers"> {}

function reproduced(fault: ServerFault, reproductions: Reproductions): Reproduced {
  const { server, script, answers = {} } = reproductions[fault.id] ?? {};
  if (server !== fault.server || !isDeepStrictEqual(script, fault.script))
    throw new Error(`the script of ${fault.id} has not been run as it stands: run pnpm docs:reproduce`);
  const own = { ...fault, answers };
  if (wrongAnswers(own).length === 0) throw new Error(`no release has the fault ${fault.id}`);
  return own;
}

const wrongAnswers = ({ answers, wanted }: Reproduced): [release: string, answer: string][] =>
  Object.entries(answers).flatMap(([release, answer]): [string, string][] =>
    answer === null || answer === wanted ? [] : [[release, answer]],
  );

const all = (items: readonly string[]): string => listOf([...new Set(items)], Number.POSITIVE_INFINITY);

const anchorOf = (title: string): string =>
  title
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

const overviewRow = ({ title, answers, wanted }: Reproduced): string[] => [
  `[${title}](#${anchorOf(title)})`,
  ...Object.values(answers).map((answer) => (answer === null ? "–" : answer === wanted ? "no" : "**yes**")),
];

function inPublishedRuns({ shownBy }: ServerFault, found: readonly Finding[]): string[] {
  const rows = found
    .filter(({ summary }) => shownBy?.finding.test(summary))
    .flatMap((finding) => finding.rows.filter(({ observation }) => shownBy?.observation.test(observation)));
  if (rows.length === 0) return [];
  const [scenarios, releases] = [
    rows.map(({ scenario }) => `\`${scenario}\``),
    rows.map(({ oracle }) => oracle.name),
  ];
  return [`The published runs show it on ${all(releases.sort())}, in ${all(scenarios.sort())}.`];
}

function section(fault: Reproduced, found: readonly Finding[]): string[] {
  const { title, says, source, server, hasReplica, script, wanted } = fault;
  const wrong = groupsOf(wrongAnswers(fault), ([, answer]) => answer).map(
    (alike) => `It is \`${alike[0][1]}\` on ${all(alike.map(([release]) => release))}.`,
  );
  return [
    `## ${title}`,
    [
      says,
      ...(source ? [`It has [a public report](${source}).`] : []),
      hasReplica
        ? `Start a server, and a replica of it on port ${REPLICA_PORT}.`
        : `Start the server with \`${server}\`.`,
    ].join(" "),
    ["```sh", ...script, "```"].join("\n"),
    [`The last answer should be \`${wanted}\`.`, ...wrong, ...inPublishedRuns(fault, found)].join(" "),
  ];
}

function findingsSection(found: readonly Finding[]): string[] {
  if (found.length === 0) return [];
  const lists = [...groupBy(found, oracleOf)]
    .sort(([a], [b]) => a.localeCompare(b))
    .flatMap(([release, own]) => [
      `### ${release}`,
      own
        .map(({ rule, summary }) => `- [\`${rule.id}\`](rules.md#${rule.level}): ${markdownText(summary)}`)
        .join("\n"),
    ]);
  return [
    "## All that the published runs found",
    "One fault can show in several ways. `results/published/oracle-faults.csv` has the commands of each.",
    ...lists,
  ];
}

/** `found` are the oracles' own faults in the published runs. */
export function serverFaultsPage(
  faults: readonly ServerFault[],
  reproductions: Reproductions,
  found: readonly Finding[],
): string {
  const listed = faults.map((fault) => reproduced(fault, reproductions));
  return page([
    "# Faults of real servers",
    "Some rules need no oracle: a copy has to equal its original, and what has expired has to stay dead and to go. So a real server can break them too. keyfall reports that as [the oracle's fault](command-line.md#faults-of-the-oracle).",
    "Each script below was run with redis-cli on a fresh server of each release, and the table says which gave a wrong answer. A dash means that the release lacks one of the commands.",
    markdownTable(["fault", ...Object.keys(listed[0]?.answers ?? {})], listed.map(overviewRow)),
    "To try one, start a server in an empty folder. Redis 6.2 needs no `--enable-debug-command`, and refuses it. `pnpm docs:reproduce` runs every script on conda-forge's builds, which `micromamba` installs, and writes the answers to `results/server-faults.json`. This page is made from that file.",
    ...listed.flatMap((fault) => section(fault, found)),
    ...findingsSection(found),
  ]);
}
