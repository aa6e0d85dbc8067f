import type { Slice } from "../../../../reference/tools.ts";
import { counted } from "../../../core/text.ts";
import { Op } from "./batch.ts";
import { TraceBuilder } from "./builder.ts";
import { badCell, bytesIn, keyNameIn, wordsOf } from "./cells.ts";
import type { Context, Format, TraceReader } from "./format.ts";
import { UNKNOWN } from "./key-records.ts";
import { BadLine } from "./limits.ts";
import { textOf } from "./lines.ts";
import { DELIMITERS, Row } from "./row.ts";
import { Times } from "./times.ts";

const CELLS = 7;

const OPERATIONS = new Map<string, Op>([
  ["get", Op.read],
  ["gets", Op.read],
  ["set", Op.write],
  ["add", Op.add],
  ["replace", Op.replace],
  ["cas", Op.replace],
  ["append", Op.edit],
  ["prepend", Op.edit],
  ["incr", Op.edit],
  ["decr", Op.edit],
  ["delete", Op.delete],
]);

/** Twitter's cache traces: time, key, key size, value size, client, operation, TTL, with no header. */
export const twitterFormat: Format = {
  name: "Twitter",
  open(line, context) {
    const delimiter = DELIMITERS.find((candidate) => looksLikeRow(wordsOf(textOf(line), candidate)));
    if (!delimiter) return undefined;
    const reader = rowReader(delimiter, context);
    reader.read(line);
    return reader;
  },
};

/** Either sign is enough, so that a fault in the first row is reported and not skipped as a title. */
const looksLikeRow = (words: readonly string[]): boolean =>
  words.length >= CELLS &&
  (/^\d+$/.test(words[0] ?? "") || words.slice(CELLS - 2, -1).some((word) => OPERATIONS.has(word)));

function rowReader(delimiter: string, context: Context): TraceReader {
  const [row, trace, times] = [
    new Row(delimiter),
    new TraceBuilder(context, true),
    new Times(context.timeUnit ?? "s"),
  ];
  const read = (line: Slice): void => {
    row.load(line);
    if (row.isEmptyFrom(0)) return;
    let cells = row.length;
    while (cells > CELLS && row.isEmpty(cells - 1)) cells--;
    if (cells < CELLS) throw new BadLine(`${counted(cells, "cell")}, but Twitter's format has ${CELLS}`);
    // Keys are not quoted and may hold commas, so the cells after the key are counted from the right.
    const keyBytes = bytesIn(row, cells - 5, "key size");
    const valueBytes = bytesIn(row, cells - 4, "value size");
    // Most rows are reads, and are spared a new string.
    const operation = row.slice(cells - 2).is("get") ? "get" : row.text(cells - 2);
    const op = OPERATIONS.get(operation.toLowerCase());
    if (op === undefined) throw badCell("operation", operation, [...OPERATIONS.keys()].join(", "));
    const ttlMs = Math.ceil(1000 * row.number(cells - 1));
    if (
      row.isEmpty(cells - 1) ||
      !(ttlMs >= 0 && ttlMs < Number.MAX_SAFE_INTEGER / 2) ||
      row.ambiguousMark(cells - 1)
    )
      throw badCell("ttl", row.text(cells - 1), "seconds without separators, or 0 for none");

    context.clock.at(times.msIn(row, 0));
    const key = trace.key(keyNameIn(row, 1, cells - 6), op, keyBytes);
    if (key === UNKNOWN) return;
    // A size of 0 on a read says that it missed where the trace was taken.
    if (op === Op.read && valueBytes === 0) trace.miss(key);
    else if (op === Op.read) trace.add(op, key, valueBytes);
    else if (op === Op.delete) trace.add(op, key);
    else if (op !== Op.edit) trace.add(op, key, valueBytes, ttlMs);
    else if (/pend$/i.test(operation)) trace.extend(key, valueBytes);
    else trace.add(op, key, valueBytes);
  };
  return { read, finish: () => trace.finish() };
}
