import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { readRuns } from "../../conformance/record/runs.ts";
import { PACKAGE_FOLDER, PUBLISHED_FOLDER } from "../../core/package.ts";
import { generatedPages } from "./pages.ts";

for (const [name, content] of Object.entries(await generatedPages(await readRuns(PUBLISHED_FOLDER)))) {
  await writeFile(join(PACKAGE_FOLDER, "docs", name), content);
}
