import { join } from "shlex";

/** Control characters, and the invisible ones that reorder or break lines. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}\ufffe\uffff]/gu;

/** Text from a user or a server as one line that is safe for a terminal and valid in XML. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    const code = character.charCodeAt(0).toString(16);
    return code.length <= 2 ? `\\x${code.padStart(2, "0")}` : `\\u${code.padStart(4, "0")}`;
  });
}

export const shortened = (text: string, maxLength: number): string =>
  text.length <= maxLength ? text : `${text.slice(0, maxLength - 1)}…`;

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString("en-US")} ${noun}${count === 1 ? "" : "s"}`;

/** "A, B and 3 more". */
export function listOf(items: readonly string[], most: number, type?: Intl.ListFormatType): string {
  const more = items.length > most + 1 ? [`${items.length - most} more`] : items.slice(most);
  return new Intl.ListFormat("en-GB", { type }).format([...items.slice(0, most), ...more]);
}

/** A line that runs keyfall the way it was installed, quoted for a shell. */
export const commandLine = (args: readonly string[]): string =>
  `${import.meta.url.endsWith(".ts") ? "pnpm" : "npx"} keyfall ${join(args)}`;

/** Remarks for the person at the terminal, apart from the results. */
export function tell(...lines: string[]): void {
  for (const line of lines) console.error(printable(line));
}
