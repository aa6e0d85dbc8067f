import type { Report } from "../../conformance/judge/report.ts";
import { benchmarksMarkdown, markdownText } from "../../conformance/report/markdown.ts";
import { page } from "./page.ts";

export function benchmarksPage({ benchmarks, runs }: Report): string {
  const ofRealServers = benchmarks.filter(({ target }) => !target.startsWith("reference"));
  const machine = runs[0]?.machine;
  return page([
    "# Benchmarks",
    `How each server expires and evicts keys, from the runs recorded in \`results/published/\`. Each cell is a median with its interval, and [the method](method.md#throughput-and-benchmarks) is the same for all. The servers ran one after another on a shared machine (${machine?.cores} × ${markdownText(machine?.cpu ?? "")}), whose speed varies by more than most of these differences.`,
    benchmarksMarkdown({ benchmarks: ofRealServers }),
    "To measure two servers side by side on your own machine:",
    "```sh\npnpm keyfall run --oracle redis:7.2 --subject valkey:9.1 --scenario throughput/key-size --scenario throughput/pipelined-writes-are-kept\n```",
  ]);
}
