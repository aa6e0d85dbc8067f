import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { PACKAGE_FOLDER } from "../../core/package.ts";

/*
 * Runs after tsc, and makes `reference/dist`: the engine as one CommonJS file, which both `require` and `import` can
 * load. It holds Lua itself, because that library asks for Node 22, and some package managers would refuse it on 20.
 */

const inProject = (path: string): string => join(PACKAGE_FOLDER, path);
const [compiled, output] = [inProject("dist/reference"), inProject("reference/dist")];
const LICENCES = [
  "LICENSE",
  "node_modules/lua-redis-wasm/LICENSE",
  "node_modules/lua-redis-wasm/THIRD_PARTY_NOTICES.md",
  "src/dev/package/webassembly-notices.txt",
];

writeFileSync(
  join(compiled, "server/scripts/lua-binary.js"),
  `export const luaBinary = () => Buffer.from("${readFileSync(inProject("node_modules/lua-redis-wasm/dist/redis_lua.wasm"), "base64")}", "base64");\n`,
);
rmSync(output, { recursive: true, force: true });
mkdirSync(output);
cpSync(compiled, output, { recursive: true, filter: (path) => !path.endsWith(".js") });
buildSync({
  entryPoints: [join(compiled, "index.js")],
  outfile: join(output, "index.js"),
  absWorkingDir: PACKAGE_FOLDER,
  bundle: true,
  platform: "node",
  format: "cjs",
  define: { "import.meta.url": "__filename" },
  external: ["@node-rs/xxhash"],
});
writeFileSync(join(output, "package.json"), '{ "type": "commonjs" }\n');
writeFileSync(
  join(output, "LICENCES.txt"),
  LICENCES.map(
    (path) =>
      `${path.replace(/^(node_modules|src\/dev\/package)\//, "")}\n\n${readFileSync(inProject(path), "utf8")}`,
  ).join("\n"),
);
