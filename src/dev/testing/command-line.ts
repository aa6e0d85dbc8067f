import { type ChildProcess, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Papa from "papaparse";
import { onTestFinished } from "vitest";
import { PACKAGE_FOLDER } from "../../core/package.ts";
import { compiledMain } from "./compiled.ts";

export interface Ended {
  readonly code: number | null;
  readonly output: string;
}

export interface Options {
  readonly cwd?: string;
  readonly env?: NodeJS.ProcessEnv;
}

export function runProgram(
  program: string,
  args: readonly string[],
  { cwd = PACKAGE_FOLDER, env }: Options = {},
): Promise<Ended> & { child: ChildProcess } {
  const child = spawn(program, args, {
    cwd,
    env: { ...process.env, NO_COLOR: "1", GITHUB_STEP_SUMMARY: "", ...env },
  });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));
  const ended = new Promise<Ended>((resolve, reject) =>
    child.on("error", reject).on("close", (code) => resolve({ code, output })),
  );
  onTestFinished(() => void child.kill());
  return Object.assign(ended, { child });
}

export function keyfall(args: readonly string[], options?: Options): ReturnType<typeof runProgram> {
  return runProgram(process.execPath, [compiledMain(), ...args], options);
}

/** A folder with these files, removed after the test. Scripts in it can be run. */
export function scratchFolder(files: Record<string, string | Buffer> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "keyfall-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files))
    writeFileSync(join(folder, name), content, { mode: 0o755 });
  return folder;
}

export const parseCsv = (text: string): Record<string, string>[] =>
  Papa.parse<Record<string, string>>(text, { header: true, skipEmptyLines: true }).data;

export const readCsv = (...path: string[]): Record<string, string>[] =>
  parseCsv(readFileSync(join(...path), "utf8"));
