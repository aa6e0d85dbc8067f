import type { Int64 } from "../../base/int64.ts";

/** A command as the log and replicas get it, in binary strings. */
export interface Change {
  readonly databaseId: number;
  readonly command: readonly string[];
}

export interface SavedKey {
  readonly databaseId: number;
  readonly key: string;
  readonly deadlineMs: Int64 | undefined;
  /** The LRU stamp or LFU counter, under a policy that goes by one. */
  readonly use: { readonly order: string; readonly record: number } | undefined;
  /** They build the value and set its deadlines. */
  readonly commands: readonly (readonly string[])[];
}

export interface Snapshot {
  /** The code of each library of functions. */
  readonly libraries: readonly string[];
  readonly keys: readonly SavedKey[];
}

/** What outlives an engine. It is kept in memory: give it to the next engine, and that is a restart. */
export class Disk {
  snapshot: Snapshot | undefined;
  log: Change[] | undefined;
}

const framedBytes = (length: number): number => `${length}`.length + 3;

/** The size of the command in RESP. */
export function changeBytes({ command }: Change): number {
  return command.reduce(
    (sum, word) => sum + framedBytes(word.length) + word.length + 2,
    framedBytes(command.length),
  );
}
