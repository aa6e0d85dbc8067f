import type { ClaimVerdict, Report } from "../judge/report.ts";

/** In the order shown: what an article gets wrong is the news. */
export const STANDINGS = [
  "refuted",
  "partly",
  "supported",
  "inconclusive",
  "about another version",
  "untested",
] as const;

export type Standing = (typeof STANDINGS)[number];

/** A claim about one version is still measured on the others, so it is not untested there. */
export const standingOf = ({ verdict, aside }: ClaimVerdict): Standing =>
  aside ? "about another version" : verdict;

export const countStanding = (rows: readonly ClaimVerdict[], standing: Standing): number =>
  rows.filter((row) => standingOf(row) === standing).length;

/** The claims are about Redis. Beside anyone's server but keyfall's own engine, they would read as a verdict on it. */
export function withoutClaimsForOthers(report: Report): Report {
  const isEngineTested = report.runs.some(({ pairs, targets }) =>
    pairs.some(({ subject }) => (targets[subject]?.recordedSource ?? targets[subject]?.source) === "engine"),
  );
  return isEngineTested ? report : { ...report, verdicts: [] };
}
