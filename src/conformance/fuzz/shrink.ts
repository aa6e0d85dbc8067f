import { KEY_NAMES, type Step } from "./step.ts";

/** Runs steps and gives back the part that diverges, if any: never more than it was given. */
export type Attempt<Found> = (steps: readonly Step[]) => Promise<Found | undefined>;

function* withoutRuns(steps: readonly Step[], length: number): Generator<Step[]> {
  // The last step is the one that shows the divergence.
  for (let start = 0; start < steps.length - 1; start += length) {
    yield steps.toSpliced(start, Math.min(length, steps.length - 1 - start));
  }
}

function* simplerTransactions(steps: readonly Step[]): Generator<Step[]> {
  for (const [index, step] of steps.entries()) {
    if (step.kind !== "transaction") continue;
    yield steps.toSpliced(index, 1, ...step.queued.map((words): Step => ({ kind: "command", words })));
    for (let dropped = 0; dropped < step.queued.length; dropped++) {
      yield steps.with(index, { ...step, queued: step.queued.toSpliced(dropped, 1) });
    }
  }
}

function* plainerPaths(steps: readonly Step[]): Generator<Step[]> {
  for (const [index, step] of steps.entries()) {
    if (step.kind === "routed") yield steps.with(index, { kind: "command", words: step.words });
  }
}

/** Two steps can depend on each other's absence, such as a RENAME and the RENAME back. */
function* withoutPairs(steps: readonly Step[]): Generator<Step[]> {
  for (const fewer of withoutRuns(steps, 1)) yield* withoutRuns(fewer, 1);
}

/** A step that only carries a value to another key can go if the steps before it use that key. */
function* withoutDetours(steps: readonly Step[]): Generator<Step[]> {
  for (const [index, step] of steps.slice(0, -1).entries()) {
    const [a, b] = step.kind === "command" ? step.words.filter((word) => KEY_NAMES.includes(word)) : [];
    if (!a || !b) continue;
    const swapped = (word: string): string => ({ [a]: b, [b]: a })[word] ?? word;
    const before = steps.slice(0, index).map((earlier): Step => {
      if (earlier.kind === "specimen") return { ...earlier, key: swapped(earlier.key) };
      if (earlier.kind !== "command") return earlier;
      const [name, ...args] = earlier.words;
      return { kind: "command", words: [name, ...args.map(swapped)] };
    });
    yield [...before, ...steps.slice(index + 1)];
  }
}

const FEW_STEPS = 10;

function* candidates(steps: readonly Step[]): Generator<Step[]> {
  for (let length = steps.length >> 1; length >= 1; length >>= 1) yield* withoutRuns(steps, length);
  yield* simplerTransactions(steps);
  yield* plainerPaths(steps);
  yield* withoutDetours(steps);
  if (steps.length <= FEW_STEPS) yield* withoutPairs(steps);
}

/** Drops steps for as long as the divergence stays. */
export async function shrink<Found extends { readonly steps: readonly Step[] }>(
  found: Found,
  attempt: Attempt<Found>,
): Promise<Found> {
  for (const candidate of candidates(found.steps)) {
    const smaller = await attempt(candidate);
    if (smaller) return shrink(smaller, attempt);
  }
  return found;
}
