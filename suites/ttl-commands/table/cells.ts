import { ANY_TYPE, type Family } from "./rows.ts";
import type { Sample } from "./samples.ts";

export type State = "missing" | "permanent" | "live" | "expired";

/** One command, tried on a key in one state. */
export interface Cell {
  readonly line: string;
  readonly state: State;
  readonly sample: Sample;
  /** What `other` holds. */
  readonly companion: Sample;
}

export const nameOf = ({ line, state, sample }: Cell): string =>
  `${line}, on ${state === "missing" ? "a missing key" : `${state} ${sample}`}`;

function cells(family: Family, lines: readonly string[], sample: Sample, states: readonly State[]): Cell[] {
  return lines.flatMap((line) => states.map((state) => ({ line, state, sample, companion: family.sample })));
}

/** The commands on the family's own type. Whether a key has a deadline cannot matter to a plain read. */
export function ownTypeCells(family: Family): Cell[] {
  const { sample, reads, writes, emptying } = family;
  const isAboutKeys = family.name === "keys";
  const anyState: State[] = ["missing", "permanent", "live", "expired"];
  return [
    ...cells(family, reads, sample, isAboutKeys ? anyState : ["missing", "live", "expired"]),
    ...cells(family, [...writes, ...(isAboutKeys ? ANY_TYPE : [])], sample, anyState),
    ...(emptying ? cells(family, emptying.writes, emptying.sample, ["missing", "live", "expired"]) : []),
  ];
}

/** The cells that cross types: the family's commands on a foreign key, and key commands on its type. */
export function crossTypeCells(family: Family): Cell[] {
  const { sample, foreign, reads, writes, emptying } = family;
  if (family.name === "keys") return [];
  return [
    ...cells(family, reads, foreign, ["expired"]),
    ...cells(family, writes, foreign, ["live", "expired"]),
    ...(emptying ? cells(family, emptying.writes, sample, ["live"]) : []),
    ...(sample === "string" ? [] : cells(family, ANY_TYPE, sample, ["live", "expired"])),
  ];
}
