import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { PACKAGE_FOLDER } from "../../core/package.ts";
import { generatedPages } from "./pages.ts";

for (const [name, content] of Object.entries(await generatedPages())) {
  await writeFile(join(PACKAGE_FOLDER, "docs", name), content);
}
