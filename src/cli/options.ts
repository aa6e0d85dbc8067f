import { randomInt } from "node:crypto";
import { InvalidArgumentError } from "commander";

const MAX_SEED = 2 ** 32 - 1;

export const DEFAULT_ORACLE = "redis:7.2";
export const DEFAULT_SUBJECT = "reference";
export const DEFAULT_OUT = "results/latest";

export const wholeNumber =
  (min: number, max: number) =>
  (text: string): number => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It takes a whole number from ${min} to ${max}.`);
  };

export const parseSeed = wholeNumber(0, MAX_SEED);

export const randomSeed = (): number => randomInt(1_000_000);

/** For an option that can be given several times. */
export const collect = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];
