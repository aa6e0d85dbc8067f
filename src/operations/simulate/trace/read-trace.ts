import type { Readable } from "node:stream";
import type { Slice } from "../../../../reference/tools.ts";
import { UsageError } from "../../../core/exit.ts";
import { TraceClock } from "./clock.ts";
import { csvFormat } from "./csv.ts";
import type { Content, Context, TraceReader } from "./format.ts";
import { BadLine, MAX_PREAMBLE_LINES } from "./limits.ts";
import { DamagedArchive, forEachLine, textOf } from "./lines.ts";
import { monitorFormat } from "./monitor.ts";
import { twitterFormat } from "./twitter.ts";

export interface TraceSummary extends Content {
  readonly name: string;
  readonly format: string;
  readonly durationMs: number;
}

const FORMATS = [monitorFormat, csvFormat, twitterFormat];

const EXPECTED =
  "expected the CSV header time,op,key,size,ttl, the output of redis-cli MONITOR, or a row of a Twitter cache trace";

/** Streams a trace of any format into `emit`, `speed` times faster than it was. A trace that cannot be read is a `UsageError`. */
export async function readTrace(
  source: Readable,
  name: string,
  options: Omit<Context, "clock">,
  speed = 1,
): Promise<TraceSummary> {
  const clock = new TraceClock(speed);
  const context = { ...options, clock };
  const notes: string[] = [];
  const skipped: number[] = [];
  let format = "";
  let reader: TraceReader | undefined;
  const unrecognised = (): UsageError => new UsageError(`${name}, line ${skipped[0]}: ${EXPECTED}`);

  const recognise = (line: Slice): void => {
    if (/^(\+?OK)?$/.test(textOf(line).trim())) return;
    for (const candidate of FORMATS) {
      reader = candidate.open(line, context);
      format = candidate.name;
      if (reader) return;
    }
    if (line.view().includes(0))
      throw new BadLine("binary data; a trace is text, plain or packed with gzip or zstd");
    if (skipped.push(clock.line) > MAX_PREAMBLE_LINES) throw unrecognised();
  };
  const read = (line: Slice): void => {
    if (reader) reader.read(line);
    else recognise(line);
    clock.line++;
  };

  try {
    const unfinished = await forEachLine(source, read);
    if (textOf(unfinished).trim() !== "") notes.push(readUnfinishedLine(unfinished, read, clock.line));
  } catch (error) {
    throw explain(error, name, clock.line);
  }
  if (!reader && skipped.length > 0) throw unrecognised();
  if (skipped.length > 0) notes.unshift(`Skipped above the ${format} data: line ${skipped.join(", ")}.`);
  const content = reader?.finish();
  notes.push(...clock.notes(), ...(content?.notes ?? []));
  if (!content || content.reads === 0) {
    const lack = content?.requests ? "reads, so it has no hit ratio" : "requests that can be simulated";
    const causes = content?.gaps.flatMap(({ missing, remedy }) => [missing, remedy]) ?? [];
    const whose = options.sample.share < 1 ? `the sample of ${name}` : name;
    throw new UsageError([`${whose} holds no ${lack}.`, ...notes, ...causes].join(" "));
  }
  return { ...content, name, format, durationMs: clock.elapsedMs, notes };
}

/** Stopping a capture cuts its last line short, which is no reason to refuse the capture. */
function readUnfinishedLine(line: Slice, read: (line: Slice) => void, number: number): string {
  try {
    read(line);
    return `Line ${number}, the last, has no line end. It looks complete and is used.`;
  } catch (error) {
    if (!(error instanceof BadLine)) throw error;
    return `Line ${number}, the last, has no line end and is left out as cut off (${error.message}).`;
  }
}

function explain(error: unknown, name: string, line: number): unknown {
  if (error instanceof BadLine) return new UsageError(`${name}, line ${line}: ${error.message}`);
  if (error instanceof DamagedArchive) return new UsageError(`${name}: ${error.message}`);
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (code?.startsWith("Z_"))
    return new UsageError(`${name}: the gzip data is damaged or cut off (${message})`);
  if (syscall === "open" || syscall === "read") return new UsageError(`cannot read ${name}: ${message}`);
  return error;
}
