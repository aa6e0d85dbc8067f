import { Op } from "./batch.ts";
import { type TraceBuilder, UNKNOWN } from "./builder.ts";
import { badCell, cellSplitter, DELIMITERS, isBlank, parseBytes, parseTimeMs, parseTtlMs } from "./cells.ts";
import type { Format, LineReader } from "./format.ts";
import { BadLine } from "./limits.ts";

const COLUMNS = ["time", "op", "key", "size", "ttl"];

/** `time,op,key,size,ttl`, in any order and beside any other columns. */
export const csvFormat: Format = {
  name: "CSV",
  open(line, trace) {
    for (const delimiter of DELIMITERS) {
      const header = line.split(delimiter).map((name) => name.replaceAll('"', "").trim().toLowerCase());
      const missing = COLUMNS.filter((name) => !header.includes(name));
      if (missing.length > 2) continue;
      if (missing.length > 0) {
        throw new BadLine(`the header has no ${missing.join(" or ")} column; it needs ${COLUMNS.join(",")}`);
      }
      const repeated = COLUMNS.find((name) => header.indexOf(name) !== header.lastIndexOf(name));
      if (repeated) throw new BadLine(`the header has two columns called ${repeated}`);
      return rowReader(header, delimiter, trace);
    }
    return undefined;
  },
};

function rowReader(header: readonly string[], delimiter: string, trace: TraceBuilder): LineReader {
  const split = cellSplitter(delimiter);
  const [timeAt = 0, opAt = 0, keyAt = 0, sizeAt = 0, ttlAt = 0] = COLUMNS.map((name) =>
    header.indexOf(name),
  );
  return (line) => {
    const cells = split(line);
    const time = cells[timeAt] ?? "";
    if (time === "" && isBlank(cells)) return;
    if (
      cells.length !== header.length &&
      (cells.length < header.length || !isBlank(cells.slice(header.length)))
    ) {
      throw new BadLine(`${cells.length} cells, but the header has ${header.length}`);
    }
    const timeMs = parseTimeMs(time);
    const op = parseOp(cells[opAt] as string);
    const name = cells[keyAt] as string;
    if (name === "") throw badCell("key", name, "the key's name");
    const size = cells[sizeAt] as string;
    const valueBytes = size === "" && op !== Op.write ? UNKNOWN : parseBytes("size", size);
    const ttlMs = parseTtlMs(cells[ttlAt] as string, delimiter);
    trace.at(timeMs);
    if (op === Op.delete) trace.add(op, trace.key(name));
    else trace.add(op, trace.key(name), valueBytes, op === Op.read && ttlMs === 0 ? UNKNOWN : ttlMs);
  };
}

function parseOp(cell: string): Op {
  if (cell === "get") return Op.read;
  if (cell === "set") return Op.write;
  if (cell === "del") return Op.delete;
  if (/^(get|set|del)$/i.test(cell)) return parseOp(cell.toLowerCase());
  throw badCell("op", cell, "get, set or del");
}
