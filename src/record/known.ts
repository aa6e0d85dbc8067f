import JSON5 from "json5";
import { z } from "zod";
import { messageOf, UsageError } from "../core/exit.ts";
import type { KnownDivergence } from "./format.ts";
import { currentEntry } from "./migration.ts";
import { firstIssue, knownDivergence } from "./schema.ts";
import { readStoredText, refuseNewerFormat } from "./stored-text.ts";

const KNOWN_FORMAT = 2;
const MAX_MEGABYTES = 20;

const knownFile = z.object({
  format: z.coerce.number().pipe(z.literal([1, KNOWN_FORMAT])),
  divergences: z.array(knownDivergence),
});

/** JSON, with the comments and trailing commas that a file kept by hand gathers. */
export async function readKnown(path: string): Promise<KnownDivergence[]> {
  const text = await readStoredText(path, MAX_MEGABYTES);
  let json: unknown;
  try {
    json = JSON5.parse(text);
  } catch (error) {
    throw new UsageError(`${path} is not JSON: ${messageOf(error).replace("JSON5: ", "")}`);
  }
  refuseNewerFormat(path, json, KNOWN_FORMAT);
  const parsed = knownFile.safeParse(json);
  if (!parsed.success) throw new UsageError(`${path}: ${firstIssue(parsed.error)}`);
  return parsed.data.divergences.map(currentEntry);
}

export const knownToJson = (divergences: readonly KnownDivergence[]): string =>
  `${JSON.stringify({ format: KNOWN_FORMAT, divergences }, null, 2)}\n`;
