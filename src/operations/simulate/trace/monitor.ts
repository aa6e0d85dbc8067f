import type { Slice } from "../../../../reference/tools.ts";
import { CaptureBuilder } from "../capture/builder.ts";
import type { Format } from "./format.ts";
import { BadLine } from "./limits.ts";

const LINE_START = /^\+?(\d+\.\d+) \[(\d+) ([^"]*)\] "/;
/** What redis-cli itself prints around the commands. */
const CHATTER = /^(\+?OK|Error: .*|\^C|)$/;
const BACKSLASH = 0x5c;
const ESCAPES: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", a: "\x07", b: "\b" };

/**
 * The output of `redis-cli MONITOR`: `1700000000.123456 [0 10.0.0.1:50000] "SET" "key" "value"`.
 * A capture holds passwords and users' data, so no message here quotes any part of a line.
 */
export const monitorFormat: Format = {
  name: "MONITOR",
  open(first, context) {
    if (!LINE_START.test(first.text().trim())) return undefined;
    const capture = new CaptureBuilder(context);
    const read = (line: Slice): void => readLine(line.text().trim(), capture);
    read(first);
    return { read, finish: () => capture.finish() };
  },
};

function readLine(line: string, capture: CaptureBuilder): void {
  const start = LINE_START.exec(line);
  if (!start) {
    if (CHATTER.test(line)) return;
    throw new BadLine(
      'not MONITOR output, which looks like: 1700000000.123456 [0 10.0.0.1:5000] "GET" "key"',
    );
  }
  const [{ length }, seconds, database, client = ""] = start;
  capture.add({
    timeMs: Number(seconds) * 1000,
    database: Number(database),
    client,
    words: quotedWords(line, length - 1),
  });
}

const unescaped = (word: string): string =>
  word.replace(/\\(?:x([0-9a-f]{2})|(.))/gi, (_, hex?: string, letter = "") =>
    hex ? String.fromCharCode(Number.parseInt(hex, 16)) : (ESCAPES[letter] ?? letter),
  );

/** The words from `from` on, as binary strings. */
function quotedWords(line: string, from: number): string[] {
  const words: string[] = [];
  for (let open = from; open < line.length; ) {
    let close = line.indexOf('"', open + 1);
    while (close > 0 && isEscaped(line, close)) close = line.indexOf('"', close + 1);
    if (line[open] !== '"' || close < 0) throw new BadLine("an argument is not between quotes");
    const word = line.slice(open + 1, close);
    words.push(word.includes("\\") ? unescaped(word) : word);
    open = close + 2;
  }
  return words;
}

function isEscaped(line: string, at: number): boolean {
  let backslashes = 0;
  while (line.charCodeAt(at - backslashes - 1) === BACKSLASH) backslashes++;
  return backslashes % 2 === 1;
}
