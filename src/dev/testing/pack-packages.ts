import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { PACKAGE_FOLDER } from "../../core/package.ts";

declare module "vitest" {
  export interface ProvidedContext {
    tarballs: { keyfall: string; engine: string };
  }
}

/** Runs before any live test, because packing builds `dist` anew, which other tests may be reading. */
export function setup(project: TestProject): () => void {
  const destination = mkdtempSync(join(tmpdir(), "keyfall-packages-"));
  const pack = (name: string, cwd: string): string => {
    const tarball = join(destination, `${name}.tgz`);
    execFileSync("pnpm", ["pack", "--out", tarball], { cwd, encoding: "utf8" });
    return tarball;
  };
  project.provide("tarballs", {
    keyfall: pack("keyfall", PACKAGE_FOLDER),
    engine: pack("keyfall-engine", join(PACKAGE_FOLDER, "reference")),
  });
  return () => rmSync(destination, { recursive: true, force: true });
}
