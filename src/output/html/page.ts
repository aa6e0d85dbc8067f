import { figure } from "../../core/index.ts";
import { printable } from "../../core/text.ts";
import { type Child, h, withAttributes } from "./dom.ts";
import { PAGE_MARKER } from "./marker.ts";
import { STYLE } from "./style.ts";

export interface Section {
  readonly title: string;
  /** A section with nothing in it is left out. */
  readonly content: readonly Child[];
}

export interface Page {
  /** A fixed word and never data: linkedom does not escape a page's title. */
  readonly kind: "report" | "simulation" | "inspection";
  readonly headline: string;
  readonly summary: Child;
  readonly sections: readonly Section[];
}

const anchorOf = ({ title }: Section): string => title.toLowerCase().replace(/\W+/g, "-");

/** One file that needs no script and no network, and forbids itself both. */
export function renderPage({ kind, headline, summary, sections }: Page): string {
  const shown = sections.filter(({ content }) => content.some(Boolean));
  const links = shown.map((section) => link(anchorOf(section), section.title));
  const body = h(
    "body",
    h("header", h("p.faint", `keyfall ${kind}`), h("h1", headline), summary, h("nav", links)),
    h(
      "main",
      shown.map((section) =>
        withAttributes({ id: anchorOf(section) }, h("section", h("h2", section.title), section.content)),
      ),
    ),
  );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
${PAGE_MARKER}
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>keyfall ${kind}</title>
<style>${STYLE}</style>
</head>
${body.outerHTML}
</html>
`;
}

export interface Column<Row> {
  readonly title: string;
  readonly isNumber?: boolean;
  cell(row: Row): Child;
}

export function table<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): HTMLElement {
  const tag = (name: string, { isNumber }: Column<Row>): string => (isNumber ? `${name}.number` : name);
  const head = columns.map((column) => h(tag("th", column), column.title));
  const cellsOf = (row: Row): HTMLElement[] =>
    columns.map((column) =>
      withAttributes(
        { "data-title": printable(column.title).replace(/[<>&"]/g, " ") },
        h(tag("td", column), column.cell(row)),
      ),
    );
  const body = rows.map((row) => h("tr", cellsOf(row)));
  return h("div.scroll", h("table", h("thead", h("tr", head)), h("tbody", body)));
}

export const numberColumn = <Row>(title: string, value: (row: Row) => number | undefined): Column<Row> => ({
  title,
  isNumber: true,
  cell(row) {
    const number = value(row);
    return number !== undefined && figure(number);
  },
});

export type Tone = "good" | "bad" | "mixed" | "plain";

export const badge = (tone: Tone, text: string): HTMLElement => h(`span.badge.${tone}`, text);

export const notices = (texts: readonly string[]): HTMLElement[] => texts.map((text) => h("p.notice", text));

export const codeBlock = (lines: readonly string[]): HTMLElement =>
  h(
    "pre",
    lines.map((line) => h("code", line)),
  );

export const link = (anchor: string, ...content: Child[]): HTMLElement =>
  withAttributes({ href: `#${encodeURIComponent(anchor)}` }, h("a", content));

export function disclosure(isOpen: boolean, summary: Child, ...content: Child[]): HTMLElement {
  return withAttributes(isOpen ? { open: "" } : {}, h("details", h("summary", summary), content));
}
