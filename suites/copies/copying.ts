import { type Command, type Rule, type Scenario, type Session, scenario } from "../../src/core/index.ts";
import { COPIERS, type Copier, NotCopied, type Source, type Steps } from "./copiers.ts";
import { type Copied, discrepancies } from "./discrepancies.ts";
import { dialectOf, readKeyspace, stopSweeping } from "./keyspace.ts";
import { type Cases, recordCopy, recordNoCopy } from "./observations.ts";

export interface Copying extends Omit<Scenario, "run" | "rules"> {
  /** The rules of the observations that `fill` makes itself, if it makes any. */
  readonly rules?: readonly Rule[];
  /**
   * Writes anything, in any database, and leaves no write under way. Keys may go on dying afterwards.
   * It may say which case made which key. Otherwise keys are grouped by their type.
   * `caughtUp` resolves once the replica has applied what was written so far.
   */
  fill(redis: Session, caughtUp: () => Promise<void>): Promise<Cases | undefined> | Promise<void>;
}

/** One kind of copy in one trial. A refusal costs only this one. */
class Attempt {
  readonly copier: Copier;
  refused: Command | undefined;
  #steps: Steps | undefined;

  constructor(copier: Copier) {
    this.copier = copier;
  }

  async prepare(redis: Session): Promise<void> {
    if (this.copier.needs.every((need) => redis.has(need)))
      this.#steps = await this.#unlessRefused(this.copier.prepare(redis));
  }

  async catchUp(): Promise<void> {
    await this.#steps?.catchUp?.();
  }

  async take(source: Source): Promise<void> {
    await this.#unlessRefused(this.#steps?.take?.(source));
  }

  copy(source: Source): Promise<Copied | undefined> {
    return this.#unlessRefused(this.#steps?.copy(source));
  }

  async #unlessRefused<T>(step: Promise<T> | undefined): Promise<T | undefined> {
    try {
      return await step;
    } catch (error) {
      if (!(error instanceof NotCopied)) throw error;
      [this.refused, this.#steps] = [error.command, undefined];
      return undefined;
    }
  }
}

async function fillAndCopy(redis: Session, fill: Copying["fill"]): Promise<void> {
  const dialect = await dialectOf(redis);
  const attempts = COPIERS.map((copier) => new Attempt(copier));
  for (const attempt of attempts) await attempt.prepare(redis);
  redis.beginCase();
  const caughtUp = async (): Promise<void> => {
    for (const attempt of attempts) await attempt.catchUp();
  };
  const cases = (await fill(redis, caughtUp)) ?? undefined;
  // What is dead stays held, so each copy has to deal with it.
  await stopSweeping(redis);

  const original = await readKeyspace(redis, dialect);
  let held = original;
  for (const attempt of attempts) await attempt.take({ redis, dialect, original, held });
  for (const attempt of attempts) {
    const { copier } = attempt;
    const copied = await attempt.copy({ redis, dialect, original, held });
    if (copied) recordCopy(redis, copier, cases, copied.original, discrepancies(copied));
    else recordNoCopy(redis, copier, cases, attempt.refused);
    if (copied && copier.replaces) held = copied.copy;
  }
}

/** A scenario that fills a server, and compares its whole keyspace with each kind of copy that it can make. */
export const copyScenario = ({ fill, rules = [], ...definition }: Copying): Scenario =>
  scenario({
    ...definition,
    rules: [...new Set([...rules, ...COPIERS.map(({ rule }) => rule)])],
    run: (redis) => fillAndCopy(redis, fill),
  });
