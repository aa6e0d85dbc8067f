import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, renameSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";
import { PACKAGE_FOLDER } from "../../core/package.ts";

/** The command line as JavaScript, which starts in a third of the time. The first test that needs it compiles it. */
export function compiledMain(): string {
  const folder = inject("compiledFolder");
  const ready = join(folder, "ready");
  if (!existsSync(ready)) {
    const draft = mkdtempSync(join(folder, "draft-"));
    const options = ["--project", "tsconfig.build.json", "--declaration", "false", "--outDir", draft];
    execFileSync(join(PACKAGE_FOLDER, "node_modules/.bin/tsc"), options, {
      cwd: PACKAGE_FOLDER,
      encoding: "utf8",
    });
    try {
      renameSync(draft, ready);
    } catch (error) {
      // Another worker may have been quicker.
      if (!existsSync(ready)) throw error;
    }
  }
  return join(ready, "src/cli/main.js");
}
