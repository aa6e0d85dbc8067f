import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { PACKAGE_FOLDER } from "../../../core/package.ts";

/** What one fault's script did, on a fresh server of each release. */
export interface Reproduction {
  /** The server's arguments and the script as they were run, so that a change to either is noticed. */
  readonly server: string;
  readonly script: readonly string[];
  /** The last line's output by release, such as `redis:7.4.7`. It is null where the release lacks a command. */
  readonly answers: Readonly<Record<string, string | null>>;
}

/** By the fault's id. */
export type Reproductions = Readonly<Record<string, Reproduction>>;

export const REPRODUCTIONS_FILE = join(PACKAGE_FOLDER, "results/server-faults.json");

export const readReproductions = async (): Promise<Reproductions> =>
  JSON.parse(await readFile(REPRODUCTIONS_FILE, "utf8"));
