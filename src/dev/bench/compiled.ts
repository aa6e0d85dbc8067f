import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { PACKAGE_FOLDER } from "../../core/package.ts";

let isCurrent = false;

/** A file of the package as users install it. A checkout also compiles TypeScript in each thread, which takes most of a second. */
export function compiled(path: string): string {
  if (!isCurrent) execFileSync("pnpm", ["prepare"], { cwd: PACKAGE_FOLDER });
  isCurrent = true;
  return join(PACKAGE_FOLDER, "dist", path);
}
