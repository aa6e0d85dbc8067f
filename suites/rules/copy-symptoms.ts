import type { Difference, Symptom } from "../../src/core/index.ts";
import { symptom } from "./symptoms.ts";

/** The ways in which a copy of the keyspace differs from its original, each with what the copy then does. */
const FLAWS = {
  "key lost": "loses a live key",
  "key refused": "is refused for a live key",
  "key revived": "brings back a dead or deleted key",
  "key changed": "changes a value",
  "key deadline lost": "loses a key's deadline",
  "key deadline gained": "gives a permanent key a deadline",
  "key deadline moved": "moves a key's deadline",
  "field lost": "loses a live hash field",
  "field revived": "brings back a dead or deleted hash field",
  "field changed": "changes a hash field's value",
  "field deadline lost": "loses a hash field's deadline",
  "field deadline gained": "gives a permanent hash field a deadline",
  "field deadline moved": "moves a hash field's deadline",
} as const;

export type Flaw = keyof typeof FLAWS;

/** The kinds of copy, as a finding's title begins. */
const COPIES = {
  replica: "A replica",
  "full sync": "A replica's full sync",
  MIGRATE: "MIGRATE",
  snapshot: "A reloaded snapshot",
  restart: "A restart",
  log: "A replayed log",
  "rewritten log": "A rewritten log",
  "DUMP and RESTORE": "DUMP with RESTORE",
} as const;

export type CopyName = keyof typeof COPIES;

/** An observation of a copy has one such field for each flaw that it shows. */
export const flawField = (copy: CopyName, flaw: Flaw): string => `${copy}: ${flaw}`;

export function flawOfCopy({ path: [field = ""] }: Difference): Symptom | undefined {
  const [copy = "", flaw = ""] = field.split(": ");
  return Object.hasOwn(COPIES, copy) && Object.hasOwn(FLAWS, flaw)
    ? symptom(field, `${COPIES[copy as CopyName]} ${FLAWS[flaw as Flaw]}`)
    : undefined;
}
