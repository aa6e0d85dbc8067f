import { createRequire } from "node:module";
import { dirname, join } from "node:path";

const require = createRequire(import.meta.url);

export const PACKAGE_FOLDER: string = dirname(require.resolve("keyfall/package.json"));
export const VERSION: string = require("keyfall/package.json").version;

export const PUBLISHED_FOLDER = join(PACKAGE_FOLDER, "results", "published");
