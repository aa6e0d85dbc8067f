import pLimit from "p-limit";
import type { Round } from "../../core/benchmark.ts";
import { ENOUGH_FOR_A_MEDIAN } from "../../core/statistics.ts";
import type { Target } from "../../core/target.ts";

const MOST_ROUNDS = 20;
/** A slow server ends the rounds early, once there have been the fewest. */
const PATIENCE_PER_TARGET_MS = 30_000;
const IDLE_ROUNDS_AT_ONCE = 3;

/** Lets the servers of a round do their timed work one at a time, and everything else together. */
class Turns {
  readonly #playing: Set<number>;
  readonly #waiting = new Map<number, { work(): Promise<unknown>; settle(done: Promise<unknown>): void }>();
  #order: readonly number[];

  constructor(order: readonly number[]) {
    this.#order = order;
    this.#playing = new Set(order);
  }

  take<Result>(position: number, work: () => Promise<Result>): Promise<Result> {
    return new Promise<unknown>((settle) => {
      this.#waiting.set(position, { work, settle });
      void this.#playIfAllWait();
    }) as Promise<Result>;
  }

  leave(position: number): void {
    this.#playing.delete(position);
    this.#waiting.delete(position);
    void this.#playIfAllWait();
  }

  async #playIfAllWait(): Promise<void> {
    if (this.#waiting.size < this.#playing.size) return;
    const turns = this.#order.flatMap((position) => this.#waiting.get(position) ?? []);
    this.#waiting.clear();
    // Whoever went first goes last, so that a drift of the machine's speed favours nobody.
    this.#order = this.#order.toReversed();
    const outcomes: Promise<unknown>[] = [];
    for (const { work } of turns) {
      outcomes.push(work());
      await Promise.allSettled(outcomes);
    }
    for (const [index, done] of outcomes.entries()) turns[index]?.settle(done);
  }
}

/** One target's part in a round. `stalled`: the machine held it up. `out`: further rounds would be pointless. */
export type Play = (position: number, target: Target, round: Round) => Promise<"played" | "stalled" | "out">;

const isServer = ({ identity }: Target): boolean => identity.source !== "engine";

/**
 * Has all targets play the same rounds. Only a comparison of two servers is worth many, so the engine plays
 * the fewest. Rounds that mostly wait are as good as exact, and overlap.
 */
export async function playRounds(
  targets: ReadonlyMap<number, Target>,
  play: Play,
  isIdle = false,
): Promise<void> {
  const remaining = new Map(targets);
  const giveUpMs = performance.now() + PATIENCE_PER_TARGET_MS * targets.size;
  const spoiled = new Set<number>();

  function playersOf(index: number): [number, Target][] {
    if (index >= ENOUGH_FOR_A_MEDIAN && performance.now() > giveUpMs) return [];
    if (index - spoiled.size < ENOUGH_FOR_A_MEDIAN) return [...remaining];
    const servers = [...remaining].filter(([, target]) => isServer(target));
    return servers.length > 1 && !isIdle ? servers : [];
  }

  async function playRound(index: number): Promise<void> {
    const players = playersOf(index);
    const first = index % players.length;
    const inOrder = [...players.slice(first), ...players.slice(0, first)];
    const turns = new Turns(inOrder.map(([position]) => position));
    await Promise.all(
      inOrder.map(async ([position, target]) => {
        const round: Round = { index, inTurn: (work) => turns.take(position, work) };
        const ending = await play(position, target, round).finally(() => turns.leave(position));
        if (ending === "out") remaining.delete(position);
        if (ending === "stalled") spoiled.add(index);
      }),
    );
  }

  const mayOverlap = isIdle && [...targets.values()].every(({ isParallel }) => isParallel);
  const indexes = Array.from({ length: MOST_ROUNDS }, (_, index) => index);
  await pLimit(mayOverlap ? IDLE_ROUNDS_AT_ONCE : 1).map(indexes, playRound);
}
