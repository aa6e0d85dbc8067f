import type { Claim } from "../../../src/core/index.ts";

type Place = Pick<Claim, "id" | "article" | "section">;

/** One statement that several articles make, as a claim of each. */
export const madeIn = (places: readonly Place[], statement: Omit<Claim, keyof Place>): Claim[] =>
  places.map((place) => ({ ...place, ...statement }));
