import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import Papa from "papaparse";
import { z } from "zod";
import { firstIssue } from "../../conformance/record/schema.ts";
import { messageOf, UsageError } from "../../core/exit.ts";

export const OWN_LIST = fileURLToPath(new URL("faults.csv", import.meta.url));

/** The id of the build with no fault switched on. */
export const UNPLANTED = "0";

const id = z.string().regex(/^[1-9]\d{0,8}$/, "must be a whole number above 0");

/** Enough to try a program that is already built. */
export const listedFault = z.object({
  id,
  fault: z.string().optional(),
  /** Where to look first: an area of `stages.ts`, or one suite. */
  area: z.string().optional(),
  suite: z.string().optional(),
});

/** Enough to plant it. `becomes` and `when` are C expressions, and `skip` leaves out the call of `token`. */
export const plantableFault = listedFault.extend({
  file: z.string().regex(/^\w+\.c$/, "must be a file in src"),
  line: z.coerce.number().int().positive(),
  token: z.string().min(1),
  becomes: z.string().min(1),
  when: z.string().default(""),
});

export type Fault = z.infer<typeof listedFault>;
export type PlantableFault = z.infer<typeof plantableFault>;

export function parseList<T extends Fault>(csv: string, shape: z.ZodType<T>): T[] {
  const { data, errors } = Papa.parse(csv, { header: true, delimiter: ",", skipEmptyLines: true });
  if (errors[0]) throw new UsageError(`the list is not CSV: ${errors[0].message}`);
  const ids = new Set<string>();
  return data.map((row, index) => {
    const { data: fault, error } = shape.safeParse(row);
    if (error) throw new UsageError(`row ${index + 1} of the list: ${firstIssue(error)}`);
    if (ids.has(fault.id)) throw new UsageError(`the list has two faults with the id ${fault.id}`);
    ids.add(fault.id);
    return fault;
  });
}

export async function readList<T extends Fault>(path: string, shape: z.ZodType<T>): Promise<T[]> {
  const csv = await readFile(path, "utf8").catch((error: unknown) => {
    throw new UsageError(`cannot read the list: ${messageOf(error)}`);
  });
  return parseList(csv, shape);
}

/** No ids means all. */
export function chosenFrom(faults: readonly Fault[], ids: readonly string[]): readonly Fault[] {
  if (ids.length === 0) return faults;
  return [...new Set(ids)].map((wanted) => {
    const fault = faults.find((it) => it.id === wanted);
    if (!fault) throw new UsageError(`the list has no fault ${wanted}`);
    return fault;
  });
}
