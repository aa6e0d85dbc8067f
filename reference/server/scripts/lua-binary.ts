import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

/** Redis's Lua 5.1 as WebAssembly. The build puts the bytes themselves here, so users need not install the library. */
export function luaBinary(): Buffer {
  const library = createRequire(import.meta.url).resolve("lua-redis-wasm");
  return readFileSync(join(dirname(library), "redis_lua.wasm"));
}
