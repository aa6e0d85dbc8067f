import { listOf } from "../../core/text.ts";
import type { Comparison } from "./report.ts";

const LISTED_LEVELS = 3;
/** Among fewer cases that pass, most levels are absent by chance. */
const FEWEST_PEERS = 4;

const listed = (levels: readonly (string | undefined)[], type?: Intl.ListFormatType): string =>
  listOf(
    levels.filter((level) => level !== undefined).sort((a, b) => a.localeCompare(b, "en", { numeric: true })),
    LISTED_LEVELS,
    type,
  );

/**
 * A sentence on what the generated cases that fail have, and those of the same commands that pass have not. Nothing is said
 * where a case that is not generated fails too, or where too few pass.
 */
export function decisiveCircumstances(
  failing: readonly Comparison[],
  passing: readonly Comparison[],
): string | undefined {
  const topics = new Set(failing.map(({ topic }) => topic));
  const peers = passing.filter(({ topic, circumstances }) => circumstances && topics.has(topic));
  if (peers.length < FEWEST_PEERS) return undefined;
  const levelsOf = (rows: readonly Comparison[], axis: string): (string | undefined)[] => [
    ...new Set(rows.map(({ circumstances }) => circumstances?.[axis])),
  ];
  const explanations = Object.keys(failing[0]?.circumstances ?? {})
    .map((axis) => ({ seen: levelsOf(failing, axis), unseen: levelsOf(peers, axis) }))
    .filter(({ seen, unseen }) => seen.every((level) => level !== undefined && !unseen.includes(level)))
    .sort((a, b) => a.seen.length - b.seen.length);
  const [best] = explanations;
  if (!best) return undefined;
  // Levels that only ever met in the failing cases cannot be told apart.
  const together = explanations.flatMap(({ seen }) => (seen.length === 1 ? seen : []));
  if (together.length > 0) return `It was seen only with ${listed(together)}.`;
  // Many levels that each failed once and as many that each passed may be chance.
  const isScattered =
    best.seen.length === failing.length && Math.min(best.seen.length, best.unseen.length) > LISTED_LEVELS;
  if (isScattered) return undefined;
  return best.seen.length > 2 * best.unseen.length && best.unseen.some(Boolean)
    ? `It was not seen with ${listed(best.unseen, "disjunction")}.`
    : `It was seen only with ${listed(best.seen, "disjunction")}.`;
}
