import { LEVELS, type Level, type Rule } from "../core/rule.ts";
import { markdownTable, markdownText } from "../report/markdown.ts";
import type { Contender } from "./compatibility-page.ts";
import { page } from "./page.ts";

const MEANINGS: Readonly<Record<Level, string>> = {
  contract: "An application relies on these. `keyfall run --level contract` checks them alone.",
  detail:
    "These are wording, counters, encodings and defaults. Monitoring and tools notice them, and most applications do not.",
  internals: "These are how Redis does it. A server of another design may differ here and be right.",
};

function mark({ id }: Rule, { report }: Contender): string {
  const result = report.pairs[0]?.rules.find(({ rule }) => rule.id === id);
  if (!result) return "–";
  return result.broken === 0 ? "yes" : `**no** (${result.broken}/${result.observations})`;
}

export function rulesPage(rules: readonly Rule[], contenders: readonly Contender[]): string {
  const tableOf = (level: Level): string =>
    markdownTable(
      ["rule", ...contenders.map(({ title }) => title)],
      rules
        .filter((rule) => rule.level === level)
        .map((rule) => [
          `[\`${rule.id}\`](${rule.source}) ${markdownText(rule.says)}`,
          ...contenders.map((it) => mark(rule, it)),
        ]),
    );
  return page([
    "# The rules",
    "This is the specification. Each observation that keyfall compares belongs to one rule, whose name links to its source. A sentence is a summary: what Redis 7.2 did in the published run decides each case.",
    'Each column says whether that server does the same as Redis 7.2. "no" comes with how many of the observations differ, and [the findings](compatibility.md) say how. A dash means that the rule could not be checked on both. Redis 7.2 has no deadlines on hash fields, so that rule takes a later oracle.',
    ...LEVELS.flatMap((level) => [`## ${level}`, MEANINGS[level], tableOf(level)]),
  ]);
}
