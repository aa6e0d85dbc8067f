import { stringify } from "csv-stringify/sync";

export type Cell = string | number | undefined;

/** Pass numbers as numbers: text that starts like a formula, `-2` included, gets a leading apostrophe. */
export function toCsv<Column extends string>(
  columns: readonly Column[],
  rows: readonly Record<Column, Cell>[],
): string {
  return stringify([...rows], { header: true, columns: [...columns], escape_formulas: true });
}
