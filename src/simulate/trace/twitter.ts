import { Op } from "./batch.ts";
import { type TraceBuilder, UNKNOWN } from "./builder.ts";
import { badCell, cellSplitter, DELIMITERS, isBlank, parseBytes, parseTimeMs, parseTtlMs } from "./cells.ts";
import type { Format, LineReader } from "./format.ts";
import { BadLine } from "./limits.ts";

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
  open(line, trace) {
    const delimiter = DELIMITERS.find((candidate) => {
      const cells = line.split(candidate).map((cell) => cell.replaceAll('"', "").trim().toLowerCase());
      return cells.slice(CELLS - 2, -1).some((cell) => OPERATIONS.has(cell));
    });
    if (!delimiter) return undefined;
    trace.showsRefills = true;
    const read = rowReader(delimiter, trace);
    read(line);
    return read;
  },
};

function rowReader(delimiter: string, trace: TraceBuilder): LineReader {
  const split = cellSplitter(delimiter);
  return (line) => {
    const cells = split(line);
    if (cells[0] === "" && isBlank(cells)) return;
    while (cells.length > CELLS && cells.at(-1) === "") cells.pop();
    if (cells.length < CELLS) throw new BadLine(`${cells.length} cells, but Twitter's format has ${CELLS}`);
    // Keys are not quoted and may hold commas, so the cells after the key are counted from the right.
    const afterKey = cells.length - (CELLS - 2);
    const name = afterKey === 2 ? (cells[1] as string) : cells.slice(1, afterKey).join(delimiter);
    if (name === "") throw badCell("key", name, "the key's name");
    const operation = (cells[afterKey + 3] as string).toLowerCase();
    const op = OPERATIONS.get(operation);
    if (op === undefined) throw badCell("operation", operation, [...OPERATIONS.keys()].join(", "));
    const timeMs = parseTimeMs(cells[0] as string);
    const keyBytes = parseBytes("key size", cells[afterKey] as string);
    const valueBytes = parseBytes("value size", cells[afterKey + 1] as string);
    const ttl = cells[afterKey + 4] as string;
    if (ttl === "") throw badCell("ttl", ttl, "seconds, or 0 for none");
    const ttlMs = parseTtlMs(ttl, delimiter);

    trace.at(timeMs);
    const key = trace.key(name, keyBytes);
    // A size of 0 on a read says that it missed where the trace was taken.
    if (op === Op.read) trace.add(op, key, valueBytes || UNKNOWN, ttlMs || UNKNOWN);
    else if (op === Op.delete) trace.add(op, key);
    else if (op !== Op.edit) trace.add(op, key, valueBytes, ttlMs);
    else trace.add(op, key, valueBytes + (operation.endsWith("pend") ? trace.sizeOf(key) : 0));
  };
}
