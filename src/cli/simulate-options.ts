import { InvalidArgumentError } from "commander";

/** Values separated by commas. Giving the option again adds to them. */
export const listOf =
  <Item>(parse: (text: string) => Item) =>
  (text: string, earlier: readonly Item[] = []): Item[] => [
    ...new Set([...earlier, ...text.split(",").map((item) => parse(item.trim()))]),
  ];

/** A pattern may hold a comma, so each comes with an option of its own. */
export function addPattern(pattern: string, earlier: readonly string[] = []): string[] {
  if (pattern === "") throw new InvalidArgumentError("A pattern is a name with stars, such as 'page:*'.");
  return [...new Set([...earlier, pattern])];
}

function shareIn(text: string): number {
  const [, number, isPercent] = /^(\d*\.?\d+)(%?)$/.exec(text) ?? [];
  return Number(isPercent ? `${number}e-2` : number);
}

export function parseJitter(text: string): number {
  if (shareIn(text) < 1) return shareIn(text);
  throw new InvalidArgumentError("Jitter is a share of the TTL below 100%, written as 10% or as 0.1.");
}

export function parseSample(text: string): number {
  if (shareIn(text) > 0 && shareIn(text) <= 1) return shareIn(text);
  throw new InvalidArgumentError("The sample is a share of the keys up to 100%, written as 10% or as 0.1.");
}
