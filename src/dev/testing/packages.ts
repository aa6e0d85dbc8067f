import { expect } from "vitest";
import { runProgram } from "./command-line.ts";

/** Returns the program's output. */
export async function succeed(...call: Parameters<typeof runProgram>): Promise<string> {
  const { code, output } = await runProgram(...call);
  expect(code, output).toBe(0);
  return output;
}

export const install = (cwd: string, ...packages: string[]): Promise<string> =>
  succeed("npm", ["install", "--no-audit", "--no-fund", ...packages], { cwd });

/** With publint, and with arethetypeswrong for all but the entry points that are named. */
export async function checkPackage(tarball: string, ...skipped: string[]): Promise<void> {
  await succeed("npx", ["publint", "--strict", tarball]);
  await succeed("npx", ["attw", tarball, ...skipped.flatMap((name) => ["--exclude-entrypoints", name])]);
}
