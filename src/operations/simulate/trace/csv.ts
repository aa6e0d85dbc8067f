import { counted } from "../../../core/text.ts";
import { Op } from "./batch.ts";
import { TraceBuilder } from "./builder.ts";
import { badCell, bytesIn, keyNameIn, wordsOf } from "./cells.ts";
import type { Context, Format, TraceReader } from "./format.ts";
import { UNKNOWN } from "./key-records.ts";
import { Lifetimes } from "./lifetimes.ts";
import { BadLine } from "./limits.ts";
import { textOf } from "./lines.ts";
import { DELIMITERS, Row } from "./row.ts";
import { Times, type TimeUnit } from "./times.ts";

/** Each column by its own name, or else by another that says the same. */
const OTHER_NAMES: Readonly<Record<string, RegExp | undefined>> = {
  time: /^(timestamp|time|ts)([ _-]?\(?(s|sec|seconds|ms|us|ns)\)?)?$/,
  op: undefined,
  key: undefined,
  size: undefined,
  ttl: /^(pttl|ttl[ _-]?\(?(s|sec|seconds|ms)\)?|expire?s?[ _-]?at|expires|expiry|deadline)$/,
};
const COLUMNS = Object.keys(OTHER_NAMES);
const ABSENT = -1;

const unitIn = (name = ""): TimeUnit | undefined =>
  name === "pttl"
    ? "ms"
    : (/^(?:timestamp|time|ts|ttl)[ _-]?\(?([mun]?s)/.exec(name.replace("timestamp", "time"))?.[1] as
        | TimeUnit
        | undefined);

/** `time,op,key,size,ttl`, in any order and beside any other columns. */
export const csvFormat: Format = {
  name: "CSV",
  open(line, context) {
    for (const delimiter of DELIMITERS) {
      const header = wordsOf(textOf(line), delimiter);
      const places = COLUMNS.map((name) =>
        header.includes(name)
          ? header.indexOf(name)
          : header.findIndex((word) => OTHER_NAMES[name]?.test(word)),
      );
      const missing = COLUMNS.filter((_, index) => places[index] === ABSENT);
      if (missing.length > 2) continue;
      const needed = missing.filter((name) => name !== "ttl");
      if (needed.length > 0)
        throw new BadLine(`the header has no ${needed.join(" or ")} column; it needs ${COLUMNS.join(",")}`);
      if (missing.length > 0 && header.some((word) => /ttl|expir|lifetime/.test(word)))
        throw new BadLine("a column seems to hold TTLs; call it ttl if it is in seconds, or ttl_ms");
      const repeated = COLUMNS.find((name) => header.indexOf(name) !== header.lastIndexOf(name));
      if (repeated) throw new BadLine(`the header has two columns called ${repeated}`);
      return rowReader(header, places, delimiter, context);
    }
    return undefined;
  },
};

function rowReader(
  header: readonly string[],
  places: readonly number[],
  delimiter: string,
  context: Context,
): TraceReader {
  const [timeAt = 0, opAt = 0, keyAt = 0, sizeAt = 0, ttlAt = 0] = places;
  const [row, trace] = [new Row(delimiter), new TraceBuilder(context, false)];
  const times = new Times(context.timeUnit ?? unitIn(header[timeAt]));
  const lifetimes = new Lifetimes(unitIn(header[ttlAt]) ?? "s", times);
  let emptyReads = 0;
  return {
    read(line) {
      row.load(line);
      if (row.isEmptyFrom(0)) return;
      if (row.length < header.length || !row.isEmptyFrom(header.length)) {
        throw new BadLine(`${counted(row.length, "cell")}, but the header has ${header.length}`);
      }
      const timeMs = times.msIn(row, timeAt);
      const op = opIn(row, opAt);
      let valueBytes = op !== Op.write && row.isEmpty(sizeAt) ? UNKNOWN : bytesIn(row, sizeAt, "size");
      const ttlMs = ttlAt === ABSENT ? UNKNOWN : lifetimes.msIn(row, ttlAt, timeMs);
      const name = keyNameIn(row, keyAt);
      context.clock.at(timeMs);
      // That is how a log shows a miss.
      if (op === Op.read && valueBytes === 0) {
        valueBytes = UNKNOWN;
        emptyReads++;
      }
      const key = trace.key(name, op);
      if (key === UNKNOWN) return;
      if (op === Op.delete) trace.add(op, key);
      else trace.add(op, key, valueBytes, op === Op.write ? Math.max(ttlMs, 0) : ttlMs);
    },
    finish() {
      const content = trace.finish();
      const notes = [
        ...times.notes(),
        ttlAt === ABSENT && "There is no ttl column, so the trace gives no key a TTL.",
        lifetimes.hasDeadlines && "The ttl column holds deadlines. Each counts from its row's time.",
        emptyReads > 0 &&
          `Gets of size 0: ${emptyReads.toLocaleString("en-US")}. They are taken as misses, which do not show the key's size.`,
      ].filter((note) => typeof note === "string");
      return {
        ...content,
        notes: [...notes, ...content.notes],
        gaps: [...times.gaps(context.clock.elapsedMs), ...content.gaps],
      };
    },
  };
}

function opIn(row: Row, cell: number): Op {
  const word = row.slice(cell);
  if (word.is("get")) return Op.read;
  if (word.is("set")) return Op.write;
  if (word.is("del")) return Op.delete;
  throw badCell("op", row.text(cell), "get, set or del");
}
