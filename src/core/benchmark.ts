import type { Measure, Scenario } from "./scenario.ts";
import type { Command, Session } from "./session.ts";

/** One server's part in a round, which all targets play at once, each in a fresh process. */
export interface Round {
  /** From 0. */
  readonly index: number;
  /** Runs `work` while the round's other servers rest, and resolves once each of them has had this turn too. */
  inTurn<Result>(work: () => Promise<Result>): Promise<Result>;
}

export interface Benchmark<Name extends string = string> extends Scenario<Name> {
  readonly measures: Readonly<Record<Name, Measure>>;
  /** Notes a number for each measure, or null where there is no figure to give. */
  play(redis: Session<Name>, round: Round): Promise<void>;
}

/** A scenario that gives figures, and is never compared. By itself, it plays one round alone. */
export const benchmark = <Name extends string>(
  written: Omit<Benchmark<Name>, "rules" | "run">,
): Benchmark<Name> => ({
  ...written,
  rules: [],
  run: (redis) => written.play(redis, { index: 0, inTurn: (work) => work() }),
});

export const isBenchmark = (scenario: Scenario): scenario is Benchmark => "play" in scenario;

/** A stream of commands whose speed is measured. */
export interface Workload {
  readonly name: string;
  /** What it sends, as a sentence. */
  readonly about: string;
  readonly needs: readonly ("config" | "info")[];
  prepare(redis: Session): Promise<void>;
  command(index: number): Command;
}
