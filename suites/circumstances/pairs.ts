import seedrandom from "seedrandom";

export interface Level {
  readonly label: string;
}

/** Undefined is an axis's plainest level. */
type Levels = readonly (Level | undefined)[];
export type Axes = Readonly<Record<string, Levels>>;
export type Choice = Readonly<Record<string, Level | undefined>>;

const MAX_SHUFFLES = 200;

const unusual = (levels: Levels): Level[] => levels.filter((level) => level !== undefined);

const shuffled = <T>(items: readonly T[], random: () => number): T[] =>
  items
    .map((item) => ({ item, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ item }) => item);

/** Each level twice where there is room. An axis with a plainest level has that in the rest. */
function columnOf(levels: Levels, length: number): (Level | undefined)[] {
  const varied = unusual(levels);
  const used = varied.length < levels.length ? 2 * varied.length : length;
  return Array.from({ length }, (_, at) => (at < used ? varied[at % varied.length] : undefined));
}

const placesIn = (column: Levels): string[] =>
  [...new Set(unusual(column))].map((level) => column.flatMap((it, at) => (it === level ? [at] : [])).join());

/**
 * Cases in which each level occurs, and no two levels in just the same cases. The cases that fail then tell
 * which level matters. They depend on `seed` and `axes` alone.
 */
export function tellingCases(seed: string, axes: Axes): Choice[] {
  const [longest = 1, next = 0] = Object.values(axes)
    .map((levels) => unusual(levels).length)
    .sort((a, b) => b - a);
  const length = Math.max(longest, 2 * next);
  const random = seedrandom.alea(seed);
  const taken = new Set<string>();
  const columns = Object.entries(axes).map(([axis, levels]) => {
    for (let tries = 0; tries < MAX_SHUFFLES; tries++) {
      const column = shuffled(columnOf(levels, length), random);
      const places = placesIn(column);
      if (places.some((it) => taken.has(it))) continue;
      for (const it of places) taken.add(it);
      return [axis, column] as const;
    }
    throw new Error(`the levels of ${axis} cannot be told from the others in ${seed}`);
  });
  return Array.from({ length }, (_, at) => Object.fromEntries(columns.map(([axis, all]) => [axis, all[at]])));
}

type Placed = readonly [axis: string, level: Level];

const placedIn = (choice: Choice): Placed[] =>
  Object.entries(choice).flatMap(([axis, level]): Placed[] => (level ? [[axis, level]] : []));

/** Which levels have been in one case together. */
export class Meetings {
  readonly #met = new Map<Level, Set<Level>>();

  add(choice: Choice): void {
    const levels = placedIn(choice).map(([, level]) => level);
    for (const level of levels) {
      const met = this.#met.get(level) ?? new Set();
      for (const other of levels) met.add(other);
      this.#met.set(level, met);
    }
  }

  /** A case on these axes that brings levels together for the first time, if there is one. */
  nextCase(axes: Axes): Choice | undefined {
    const all = Object.entries(axes).flatMap(([axis, levels]) =>
      unusual(levels).map((it): Placed => [axis, it]),
    );
    for (const [axis, level] of all) {
      const met = this.#met.get(level);
      const strangers = all.filter(([otherAxis, other]) => otherAxis !== axis && !met?.has(other));
      if (strangers.length > 0) return { ...Object.fromEntries(strangers), [axis]: level };
    }
    return undefined;
  }
}
