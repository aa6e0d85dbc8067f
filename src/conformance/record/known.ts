import JSON5 from "json5";
import { z } from "zod";
import { messageOf, UsageError } from "../../core/exit.ts";
import type { Known } from "./format.ts";
import { currentEntry } from "./migration.ts";
import { firstIssue, knownDivergence, uncheckedRule } from "./schema.ts";
import { readStoredText, refuseNewerFormat } from "./stored-text.ts";

const KNOWN_FORMAT = 3;
const MAX_MEGABYTES = 20;

const knownFile = z.object({
  format: z.coerce.number().pipe(z.literal([1, 2, KNOWN_FORMAT])),
  partial: z.boolean().optional(),
  divergences: z.array(knownDivergence),
  unchecked: z.array(uncheckedRule).default([]),
});

/** JSON, with the comments and trailing commas that a file kept by hand gathers. */
export async function readKnown(path: string): Promise<Known> {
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
  const { format, partial, divergences, unchecked } = parsed.data;
  const known = [...divergences, ...unchecked.map(({ rule, ...excuse }) => ({ unchecked: rule, ...excuse }))];
  return format < KNOWN_FORMAT
    ? { known: known.map(currentEntry) }
    : { known, knownFrom: partial ? "part" : "whole" };
}

export function knownToJson({ known, knownFrom }: Known): string {
  const file = {
    format: KNOWN_FORMAT,
    partial: knownFrom === "part" || undefined,
    divergences: known.filter((entry) => !("unchecked" in entry)),
    unchecked: known
      .filter((entry) => "unchecked" in entry)
      .map(({ unchecked, ...excuse }) => ({ rule: unchecked, ...excuse })),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}
