import type { Sample } from "../../../src/core/index.ts";
import type { Row } from "./handlings.ts";
import { ANY_TYPE, type Family } from "./rows.ts";

export type State = "missing" | "permanent" | "live" | "expired";

/** One command, tried on a key in one state. */
export interface Cell extends Row {
  readonly state: State;
  readonly sample: Sample;
  /** What `other` holds. */
  readonly companion: Sample;
  /** `key` has a type that the command is not made for. */
  readonly isForeign: boolean;
}

export const ROLES = /\b(key|other|absent)\b/g;

export const rolesOf = ({ line }: Cell): string[] => [...new Set(line.match(ROLES))];

export const nameOf = ({ line, state, sample }: Cell): string =>
  `${line}, on ${state === "missing" ? "a missing key" : `${state} ${sample}`}`;

function cells(family: Family, rows: readonly Row[], sample: Sample, states: readonly State[]): Cell[] {
  const keys = { sample, companion: family.sample, isForeign: sample === family.foreign };
  return rows.flatMap((row) => states.map((state) => ({ ...row, ...keys, state })));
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

/** They tell a server that leaves an emptied collection behind from one that mishandles its deadline. */
export const emptiedPermanentCells = (family: Family): Cell[] =>
  family.emptying ? cells(family, family.emptying.writes, family.emptying.sample, ["permanent"]) : [];
