import { extname } from "node:path";

/** On Node 20 a worker does not inherit tsx's loader. */
function loadingTypeScript(): string[] {
  const code = `import { register } from ${JSON.stringify(import.meta.resolve("tsx/esm/api"))}; register();`;
  return ["--import", `data:text/javascript,${encodeURIComponent(code)}`];
}

/** Piscina's options for the module `name` that lies beside the one at `url`, compiled or not. */
export function workerFile(name: string, url: string): { filename: string; execArgv: string[] } {
  const extension = extname(url);
  return {
    filename: new URL(`${name}${extension}`, url).href,
    execArgv: extension === ".ts" ? loadingTypeScript() : [],
  };
}
