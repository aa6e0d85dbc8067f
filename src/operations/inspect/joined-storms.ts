import { groupsOf } from "../../core/group-by.ts";
import type { Server } from "./findings/finding.ts";
import type { Storm } from "./outlook.ts";

export interface StormRow extends Omit<Storm, "branchIds"> {
  /** The commonest among its keys. */
  readonly pattern: string;
  /** That one, and the others that have a fair share of its keys. */
  readonly patterns: readonly string[];
  /** The shards that it hits. */
  readonly servers: readonly string[];
}

/** Storms of several shards that lie no further apart are one. */
const SAME_STORM_MS = 1000;
/** A pattern with fewer of a storm's keys may only happen to come due then. */
const FAIR_SHARE = 0.05;

function joined(parts: StormRow[]): StormRow[] {
  let [number, untilMs] = [0, Number.NEGATIVE_INFINITY];
  const together = groupsOf(
    parts.sort((a, b) => a.atMs - b.atMs),
    (part) => {
      if (part.atMs > untilMs + SAME_STORM_MS) number++;
      untilMs = Math.max(untilMs, part.untilMs);
      return number;
    },
  );
  return together.map((group) => {
    const [{ atMs }] = group;
    const endOf = (part: StormRow): number =>
      part.atMs + (part.forecast?.drainMs ?? Number.POSITIVE_INFINITY);
    const slowest = group.reduce((last, part) => (endOf(part) > endOf(last) ? part : last));
    const largest = group.reduce((most, part) => (part.keys > most.keys ? part : most));
    return {
      ...largest,
      patterns: [...new Set([largest, ...group].flatMap(({ patterns }) => patterns))],
      atMs,
      untilMs: Math.max(...group.map((part) => part.untilMs)),
      keys: group.reduce((sum, { keys }) => sum + keys, 0),
      bytes: group.reduce((sum, { bytes }) => sum + bytes, 0),
      servers: [...new Set(group.flatMap(({ servers }) => servers))],
      forecast: slowest.forecast && { ...slowest.forecast, drainMs: endOf(slowest) - atMs },
    };
  });
}

/** Soonest first. The shards drain side by side, so a storm lasts as long as on the slowest. */
export function stormsOf(servers: readonly Server[]): StormRow[] {
  const parts = servers.flatMap(({ name, storms, patternOf }) =>
    storms.map(({ branchIds, ...storm }) => {
      const [pattern = patternOf(0), ...others] = groupsOf(branchIds.map(patternOf), String)
        .sort((a, b) => b.length - a.length)
        .filter((same, place) => place === 0 || same.length >= FAIR_SHARE * branchIds.length)
        .map(([first]) => first);
      return { ...storm, pattern, patterns: [pattern, ...others], servers: [name] };
    }),
  );
  return groupsOf(parts, ({ unit }) => unit)
    .flatMap(joined)
    .sort((a, b) => a.atMs - b.atMs);
}
