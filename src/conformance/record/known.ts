import { evaluate, type ObjectNode, parse } from "@humanwhocodes/momoa";
import { z } from "zod";
import { messageOf, UsageError } from "../../core/exit.ts";
import { groupsOf } from "../../core/group-by.ts";
import type { Known, KnownEntry } from "./format.ts";
import { currentEntry } from "./migration.ts";
import { firstIssue, knownDivergence, uncheckedRules } from "./schema.ts";
import { readStoredText, refuseNewerFormat } from "./stored-text.ts";

export const KNOWN_FORMAT = 3;
const MAX_MEGABYTES = 20;
const LIST_WIDTH = 90;

export const LISTS = ["divergences", "unchecked"] as const;

export type List = (typeof LISTS)[number];

export interface KnownFile extends Known {
  readonly text: string;
  readonly root: ObjectNode;
  /** What each item of the two lists says. One may name several unchecked rules. */
  readonly items: Readonly<Record<List, readonly (readonly KnownEntry[])[]>>;
}

const knownFile = z.object({
  format: z.coerce.number().pipe(z.literal([1, 2, KNOWN_FORMAT])),
  partial: z.boolean().optional(),
  divergences: z.array(knownDivergence),
  unchecked: z.array(uncheckedRules).default([]),
});

/** JSON, with the comments and trailing commas that a file kept by hand gathers. */
export function parseKnown(path: string, text: string): KnownFile {
  let root: ObjectNode;
  let json: unknown;
  try {
    root = parse(text, { mode: "json5" }).body as ObjectNode;
    json = evaluate(root);
  } catch (error) {
    throw new UsageError(`${path} is not JSON: ${messageOf(error)}`);
  }
  refuseNewerFormat(path, json, KNOWN_FORMAT);
  const parsed = knownFile.safeParse(json);
  if (!parsed.success) throw new UsageError(`${path}: ${firstIssue(parsed.error)}`);
  const { format, partial, divergences, unchecked } = parsed.data;
  const isFormer = format < KNOWN_FORMAT;
  const items = {
    divergences: divergences.map((entry) => [isFormer ? currentEntry(entry) : entry]),
    unchecked: unchecked.map(({ rule, ...excuse }) => rule.map((id) => ({ unchecked: id, ...excuse }))),
  };
  const known = [...items.divergences, ...items.unchecked].flat();
  return { text, root, items, known, knownFrom: isFormer ? undefined : partial ? "part" : "whole" };
}

export const openKnown = async (path: string): Promise<KnownFile> =>
  parseKnown(path, await readStoredText(path, MAX_MEGABYTES));

export async function readKnown(path: string): Promise<Known> {
  const { known, knownFrom } = await openKnown(path);
  return { known, knownFrom };
}

/** As a file lists them. Rules that are unchecked for one reason share an item. */
export function itemsOf(known: readonly KnownEntry[]): Record<List, object[]> {
  const unchecked = groupsOf(
    known.filter((entry) => "unchecked" in entry),
    ({ reason, oracle, intermittent }) => JSON.stringify([reason, oracle, intermittent]),
  );
  return {
    divergences: known.filter((entry) => !("unchecked" in entry)),
    unchecked: unchecked.map((alike) => {
      const { unchecked: rule, ...excuse } = alike[0];
      return { rule: alike.length > 1 ? alike.map((entry) => entry.unchecked) : rule, ...excuse };
    }),
  };
}

/** JSON in which a list of texts fills its lines, where it would take one for each. */
export const jsonText = (value: unknown): string =>
  JSON.stringify(value, null, 2).replace(
    /\[\n((?: *".*",?\n)+)( *)\]/g,
    (_, list: string, indent: string) => {
      const lines: string[] = [];
      for (const item of list.trim().split(/\n */)) {
        const isRoom = (lines.at(-1)?.length ?? LIST_WIDTH) + item.length < LIST_WIDTH;
        lines.push(isRoom ? `${lines.pop()} ${item}` : item);
      }
      return lines.length === 1 ? `[${lines[0]}]` : `${["[", ...lines].join(`\n${indent}  `)}\n${indent}]`;
    },
  );

export const knownToJson = ({ known, knownFrom }: Known): string =>
  `${jsonText({ format: KNOWN_FORMAT, partial: knownFrom === "part" || undefined, ...itemsOf(known) })}\n`;
