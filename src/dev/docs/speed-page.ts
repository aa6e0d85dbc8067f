import type { Report } from "../../conformance/judge/report.ts";
import { HOW_TO_READ } from "../../conformance/report/benchmarks.ts";
import { benchmarkBlocks, markdownText } from "../../conformance/report/markdown.ts";
import { page } from "./page.ts";

const METHOD = [
  "A machine's speed drifts, and two processes of one program differ. So every measure is taken in rounds. In a round, each live target gets a fresh process. The processes are filled together, and then do their timed work one at a time, in an order that changes. A ratio is worked out within each round, where the machine was the same for both. Its median and interval are taken over the rounds, so they cover the noise between processes. Trust the ratio more than the two figures.",
  "Two or more real servers play 20 rounds, or at least six if they are slow. Six rounds are also what the engine plays, and what memory and lateness get, since those hardly depend on the machine. A round that the machine held up is left out, and a ratio needs six that are left. One process serves all the workloads of a round, and is warmed up for each until it gets no faster, for a second at most. A server that needs longer to compile its code is better given by URL.",
  "A server that is given by URL or as a module is emptied between rounds instead, so its intervals leave out the noise between processes. A recording takes no part. Where Docker can share the machine's network, a container is timed without its port proxy.",
  "One Node client cannot keep a server busy, so the workloads are compared by the CPU time that each server reports. If one of them reports none, the requests a second are shown as well. A server that lacks what a measure needs, such as INFO or a maxmemory, has no figure for it.",
];

export function speedPage({ benchmarks, runs: [run] }: Report): string {
  const ofRealServers = benchmarks.map((result) => ({
    ...result,
    standings: result.standings.filter(({ isEngine }) => !isEngine),
  }));
  return page([
    "# Compare the speed of two servers",
    "This command measures two servers side by side, in about two minutes. Run it on a machine that has nothing else to do.",
    "```sh\npnpm keyfall run --oracle redis:7.2 --subject valkey:9.1 --suite throughput\n```",
    "Any [target](command-line.md#targets) will do, and `--oracle` can be repeated. `report.html` has a chart for each measure, and `benchmarks.csv` has the figures. A ratio is the server's figure divided by the first oracle's.",
    HOW_TO_READ,
    "## Redis and Valkey",
    `These figures are from the run in \`results/published/\`, on ${run?.machine.cores} cores of a shared ${markdownText(run?.machine.cpu ?? "")}. \`pnpm results:record\` records that run again, and needs Docker.`,
    ...benchmarkBlocks(ofRealServers, "###"),
    "## Method",
    ...METHOD,
  ]);
}
