import { printable } from "../core/text.ts";

/** Lines of aligned columns. The first row is the header. */
export function alignedLines(
  rows: readonly (readonly string[])[],
  isNumber: (column: number) => boolean,
): string[] {
  const widths =
    rows[0]?.map((_, column) => Math.max(...rows.map((cells) => cells[column]?.length ?? 0))) ?? [];
  return rows.map((cells) =>
    cells
      .map((text, column) => text[isNumber(column) ? "padStart" : "padEnd"](widths[column] ?? 0))
      .join("  "),
  );
}

/** What a terminal and a page both show. */
export interface TextColumn<Row> {
  readonly title: string;
  readonly isNumber: boolean;
  cell(row: Row): string;
}

export const column = <Row>(title: string, cell: (row: Row) => string): TextColumn<Row> => ({
  title,
  cell,
  isNumber: true,
});

export const wordColumn = <Row>(title: string, cell: (row: Row) => string): TextColumn<Row> => ({
  title,
  cell,
  isNumber: false,
});

export function tableLines<Row>(columns: readonly TextColumn<Row>[], rows: readonly Row[]): string[] {
  const cells = rows.map((row) => columns.map(({ cell }) => printable(cell(row))));
  return alignedLines(
    [columns.map(({ title }) => title), ...cells],
    (index) => columns[index]?.isNumber ?? false,
  );
}
