import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import { z } from "zod";
import { messageOf, UsageError } from "../../core/exit.ts";
import { isRunning } from "../leftovers.ts";

/** A command that puts one thing back. */
export type Undo = readonly [name: string, ...args: string[]];

const entry = z.object({ pid: z.int().positive(), undo: z.array(z.tuple([z.string()], z.string())) });

/** As redis-cli takes it. */
export const undoText = (undo: Undo): string =>
  undo.map((word) => (/^[\w.:-]+$/.test(word) ? word : JSON.stringify(word))).join(" ");

/** A file that says how to put a running server back as it was. It outlasts a run that is killed. */
export class Journal {
  readonly path: string;
  readonly #server: string;

  /** `fingerprint` tells the server from all others, and from itself after a restart. */
  constructor(server: string, fingerprint: string) {
    const name = createHash("sha256").update(fingerprint).digest("hex").slice(0, 16);
    this.path = join(envPaths("keyfall", { suffix: "" }).log, `restore-${name}.json`);
    this.#server = server;
  }

  /** What a run that has ended left undone. */
  leftUndone(): Undo[] {
    let left: z.infer<typeof entry>;
    try {
      left = entry.parse(JSON.parse(readFileSync(this.path, "utf8")));
    } catch (error) {
      if (/^ENO(ENT|TDIR)$/.test(String((error as NodeJS.ErrnoException).code))) return [];
      throw new UsageError(`cannot read ${this.path}, which holds the original settings of ${this.#server}.`);
    }
    if (left.pid !== process.pid && isRunning(left.pid)) {
      throw new UsageError(
        `another run of keyfall (process ${left.pid}) is using ${this.#server}. Its original settings are in ${this.path}.`,
      );
    }
    return left.undo;
  }

  write(undo: readonly Undo[]): void {
    const draft = `${this.path}.${process.pid}`;
    try {
      mkdirSync(dirname(this.path), { recursive: true });
      const text = JSON.stringify({ server: this.#server, pid: process.pid, undo });
      writeFileSync(draft, text, { mode: 0o600, flush: true });
      renameSync(draft, this.path);
    } catch (error) {
      throw new UsageError(
        `cannot record the settings of ${this.#server} before changing them (${messageOf(error)}). Set XDG_STATE_HOME to another folder.`,
      );
    }
  }

  remove(): void {
    rmSync(this.path, { force: true });
  }
}
