import { listOf } from "../core/text.ts";
import type { Comparison } from "./report.ts";

const LISTED_LEVELS = 3;
/** Among fewer cases that pass, most levels are absent by chance. */
const FEWEST_PEERS = 4;

/**
 * What the generated cases that fail have, and those of the same commands that pass have not. Nothing is said
 * where a case that is not generated fails too, or where too few pass.
 */
export function decisiveCircumstances(
  failing: readonly Comparison[],
  passing: readonly Comparison[],
): string | undefined {
  const topics = new Set(failing.map(({ topic }) => topic));
  const peers = passing.filter(({ topic, circumstances }) => circumstances && topics.has(topic));
  if (peers.length < FEWEST_PEERS) return undefined;
  const explanations = Object.keys(failing[0]?.circumstances ?? {})
    .map((axis) => ({ axis, levels: new Set(failing.map(({ circumstances }) => circumstances?.[axis])) }))
    .filter(
      ({ axis, levels }) =>
        !levels.has(undefined) && !peers.some((it) => levels.has(it.circumstances?.[axis])),
    )
    .map(({ levels }) => [...levels] as string[])
    .sort((a, b) => a.length - b.length);
  const [fewest] = explanations;
  if (!fewest) return undefined;
  // Levels that only ever met in the failing cases cannot be told apart.
  return fewest.length === 1
    ? listOf(explanations.filter(({ length }) => length === 1).flat(), LISTED_LEVELS)
    : listOf(
        fewest.sort((a, b) => a.localeCompare(b, "en", { numeric: true })),
        LISTED_LEVELS,
        "disjunction",
      );
}
