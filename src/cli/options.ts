import { randomInt } from "node:crypto";
import { InvalidArgumentError } from "commander";
import { POLICY_NAMES, type PolicyName, parseMemory } from "../../reference/index.ts";
import { printable } from "../core/text.ts";

const MAX_SEED = 2 ** 32 - 1;
const MAX_NAME_LENGTH = 80;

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

export const parseHz = wholeNumber(1, 500);
export const parseEffort = wholeNumber(1, 10);

export function parseBytes(text: string): number {
  const bytes = parseMemory(text);
  if (bytes !== undefined && Number.isSafeInteger(bytes)) return bytes;
  throw new InvalidArgumentError("Sizes are whole numbers with Redis's units, such as 1536kb, 100mb or 2gb.");
}

export function parsePolicy(text: string): PolicyName {
  const policy = POLICY_NAMES.find((name) => name === text.toLowerCase());
  if (policy) return policy;
  throw new InvalidArgumentError(`Choose from ${POLICY_NAMES.join(", ")}.`);
}

export function parseName(text: string): string {
  if (text.trim() !== "" && text.length <= MAX_NAME_LENGTH && printable(text) === text) return text.trim();
  throw new InvalidArgumentError(`It takes one line of 1 to ${MAX_NAME_LENGTH} characters.`);
}

export const randomSeed = (): number => randomInt(1_000_000);

/** For an option that can be given several times. */
export const collect = (value: string, earlier: readonly string[] = []): string[] => [...earlier, value];
