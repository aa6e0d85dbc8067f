import fc from "fast-check";
import { expect, test } from "vitest";
import { RankedList } from "./ranked-list.ts";

test("a ranked list holds what a sorted array would, through several levels", () => {
  const run = fc.tuple(fc.boolean(), fc.nat(9000), fc.nat(6000), fc.constantFrom(1, 7, 4999));
  fc.assert(
    fc.property(fc.array(run, { maxLength: 6 }), fc.nat(9000), (runs, probe) => {
      const list = new RankedList(
        (a, b) => a < b,
        (item) => Math.floor(item / 100),
      );
      const model = new Set();
      for (const [adds, first, count, step] of runs) {
        for (let index = 0; index < count; index++) {
          const item = (first + index * step) % 9001;
          if (adds && !model.has(item)) list.add(item);
          if (adds) model.add(item);
          else if (model.delete(item)) list.delete(item);
        }
      }
      const sorted = [...model].sort((a, b) => a - b);
      expect(list.slice(0, list.size).join()).toBe(sorted.join());
      expect(list.countWhile((item) => item < probe)).toBe(sorted.filter((item) => item < probe).length);
      expect(list.after((item) => item < probe)).toBe(sorted.find((item) => item >= probe));
    }),
    { seed: 1, numRuns: 40 },
  );
});
