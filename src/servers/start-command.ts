import { join, quote } from "shlex";
import { UsageError } from "../core/exit.ts";

export interface Filling {
  readonly port: number;
  readonly dir: string;
  /** As words: `--name`, `value`. */
  readonly settings: readonly string[];
}

/** An escaped character, a quotation mark, or a placeholder. `${port}` is the shell's own. */
const TOKEN = /\\[\s\S]|['"]|(?<!\$)\{(?:port|dir|settings)\}/g;

type Mark = "" | "'" | '"';

const WITHIN: Record<Mark, (text: string) => string> = {
  "": (text) => text,
  "'": (text) => text.replaceAll("'", `'\\''`),
  '"': (text) => text.replace(/[\\"$`]/g, "\\$&"),
};

/** The line for `sh -c`. Each value is quoted to suit the quotation marks that its placeholder stands in. */
export function filledIn(line: string, { port, dir, settings }: Filling): string {
  let open: Mark = "";
  return line.replace(TOKEN, (token) => {
    if (token === "{port}") return String(port);
    if (token === "{dir}") return open ? WITHIN[open](dir) : quote(dir);
    if (token === "{settings}") return WITHIN[open](join(settings));
    // Between single quotes, a backslash escapes nothing.
    if (token === open || (open === "'" && token === "\\'")) open = "";
    else if (!open && token.length === 1) open = token as Mark;
    return token;
  });
}

export const hasPlaceholder = (line: string, name: keyof Filling): boolean =>
  line.match(TOKEN)?.some((token) => token === `{${name}}`) ?? false;

export function checkStartCommand(spec: string, line: string): void {
  if (!hasPlaceholder(line, "port"))
    throw new UsageError(
      `${spec} has no {port}. keyfall runs several servers at once, and tells each its port there, as in 'cmd:./server --port {port}'.`,
    );
}
