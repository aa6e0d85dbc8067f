import { isErrorReply } from "../../core/observation.ts";
import type { Command } from "../../core/session.ts";
import type { Connection } from "../../core/target.ts";

/** A longer word that is not a command's first is a value. */
const LONGEST_KEY = 256;
const BATCH = 1000;

/** Empties a server that cannot be flushed of what keyfall put there, by deleting every word that may be a key. */
export class NamedKeys {
  readonly #words = new Set<string>();

  note([, ...args]: Command): void {
    for (const [at, argument] of args.entries()) {
      const word = Buffer.from(Buffer.isBuffer(argument) ? argument : String(argument));
      if (at === 0 || word.length <= LONGEST_KEY) this.#words.add(word.toString("latin1"));
    }
  }

  async deleteAll(connection: Connection): Promise<void> {
    const deletions = [...this.#words].map((word): Command => ["DEL", Buffer.from(word, "latin1")]);
    while (deletions.length > 0) {
      const refusal = (await connection.pipeline(deletions.splice(-BATCH))).find(isErrorReply);
      if (refusal) throw new Error(`DEL was refused: ${refusal.error}`);
    }
    this.#words.clear();
  }
}
