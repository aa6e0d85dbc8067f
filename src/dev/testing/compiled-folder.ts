import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { TestProject } from "vitest/node";
import { PACKAGE_FOLDER } from "../../core/package.ts";

declare module "vitest" {
  export interface ProvidedContext {
    compiledFolder: string;
  }
}

/** Each run of the tests gets a new folder, so none meets stale code. It lies in the package, whose dependencies it needs. */
export function setup(project: TestProject): () => void {
  const parent = join(PACKAGE_FOLDER, ".compiled");
  mkdirSync(parent, { recursive: true });
  writeFileSync(join(parent, ".gitignore"), "*\n");
  const folder = mkdtempSync(join(parent, "run-"));
  const remove = (path: string): void => rmSync(path, { recursive: true, force: true });
  project.provide("compiledFolder", folder);
  project.onTestsRerun(() => remove(join(folder, "ready")));
  return () => remove(folder);
}
