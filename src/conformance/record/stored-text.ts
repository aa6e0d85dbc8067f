import { readFile, stat } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import { decodeBuffer } from "encoding-sniffer";
import { UTF8_UNLESS_MARKED } from "../../core/decoding.ts";
import { messageOf, UsageError } from "../../core/exit.ts";

const MEGABYTE = 1024 * 1024;

/** A stored file's text: UTF-8, or what its byte order mark says. A `.gz` file is unpacked first. */
export async function readStoredText(path: string, maxMegabytes: number): Promise<string> {
  try {
    if ((await stat(path)).size > maxMegabytes * MEGABYTE)
      throw new Error(`it is larger than ${maxMegabytes} MB`);
    const bytes = await readFile(path);
    const maxOutputLength = maxMegabytes * MEGABYTE;
    return decodeBuffer(
      path.endsWith(".gz") ? gunzipSync(bytes, { maxOutputLength }) : bytes,
      UTF8_UNLESS_MARKED,
    );
  } catch (error) {
    const isMissing = (error as NodeJS.ErrnoException).code === "ENOENT";
    throw new UsageError(`cannot read ${path}: ${isMissing ? "there is no such file" : messageOf(error)}`);
  }
}

export function refuseNewerFormat(path: string, stored: unknown, newest: number): void {
  const format = Number((stored as { format?: unknown } | null)?.format);
  if (format > newest) {
    throw new UsageError(
      `${path} has format ${format}, and this keyfall reads up to format ${newest}. Upgrade keyfall.`,
    );
  }
}
