import { createRequire } from "node:module";
import { dirname } from "node:path";

const require = createRequire(import.meta.url);

export const PACKAGE_FOLDER: string = dirname(require.resolve("keyfall/package.json"));
export const VERSION: string = require("keyfall/package.json").version;
