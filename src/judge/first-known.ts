import { groupsOf } from "../core/group-by.ts";
import type { Rule } from "../core/rule.ts";
import type { KnownDivergence, Run } from "../record/format.ts";
import { comparePairs, downTo } from "./comparisons.ts";
import { canBeKnown, hasValue } from "./known.ts";
import type { Comparison } from "./report.ts";

/** One row, and which of the merged runs it is from. */
interface Sighting {
  readonly row: Comparison;
  readonly oracle: string | undefined;
  readonly run: Run;
}

const differs = ({ row }: Sighting): boolean => row.status === "known" || canBeKnown(row);

/** Until someone writes why, the reason is what was seen. */
const firstReason = ({ status, cause, detail, rule }: Comparison): string =>
  status === "known" || !cause
    ? detail
    : cause.summary === rule.says
      ? `It breaks ${rule.id}: ${rule.says}`
      : cause.summary;

function observationEntry(sightings: readonly Sighting[]): KnownDivergence[] {
  const [first, ...others] = sightings.filter(differs);
  if (!first) return [];
  const { row, oracle } = first;
  const { value } = row.subject;
  const isSteady = value !== undefined && others.every((other) => hasValue(other.row, value));
  const intermittent = sightings.some((it) => !differs(it) && it.row.status !== "skipped") || undefined;
  const { scenario, observation } = row;
  return [
    {
      scenario,
      observation,
      value: isSteady ? value : undefined,
      intermittent,
      oracle,
      reason: firstReason(row),
    },
  ];
}

function ruleEntry(sightings: readonly Sighting[]): KnownDivergence[] {
  const first = sightings.find(differs);
  if (!first) return [];
  const counts = groupsOf(sightings, ({ run }) => run.startedAt).map((own) => own.filter(differs).length);
  const { row, oracle } = first;
  const reason = row.status === "known" ? row.detail : `It does not hold yet: ${row.rule.says}`;
  return [
    {
      rule: row.rule.id,
      observations: Math.max(...counts),
      intermittent: counts.includes(0) || undefined,
      oracle,
      reason,
    },
  ];
}

/** Entries under which these runs pass. What differs in only some of them is intermittent. */
export function entriesFor(
  runs: readonly Run[],
  rules: readonly Rule[],
  isByRule: boolean,
): KnownDivergence[] {
  const pairs = runs.flatMap((run) => comparePairs(run, rules).map((pair) => ({ ...pair, run })));
  const hasManyOracles = new Set(pairs.map(({ oracle }) => oracle.name)).size > 1;
  const sightings = pairs.flatMap(({ oracle, comparisons, run }) =>
    downTo(run.level ?? "internals", comparisons).map((row) => ({
      row,
      run,
      oracle: hasManyOracles ? oracle.name : undefined,
    })),
  );
  return groupsOf(sightings, ({ row, oracle }) =>
    JSON.stringify([oracle, isByRule ? row.rule.id : [row.scenario, row.observation]]),
  ).flatMap(isByRule ? ruleEntry : observationEntry);
}
