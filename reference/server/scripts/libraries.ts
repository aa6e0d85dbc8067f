import { ReplyError } from "../../base/errors.ts";
import type { Cache } from "../../cache/cache.ts";
import { stringBlockBytes } from "../../values/allocation.ts";
import { Interpreter } from "./interpreter.ts";
import { declaredFunctions, type Library, type LibraryFunction, libraryName } from "./library.ts";

/** Its name, its record and its table of functions; and the same for a function. */
const [LIBRARY_OVERHEAD_BYTES, FUNCTION_OVERHEAD_BYTES] = [160, 112];

const bytesOf = ({ code, functions }: Library): number =>
  LIBRARY_OVERHEAD_BYTES + stringBlockBytes(code.text.length) + functions.length * FUNCTION_OVERHEAD_BYTES;

/** What happens to the libraries that are there when others are added. */
export type Policy = "append" | "replace" | "flush";

/** The libraries of functions. They are data: they count against `maxmemory`, and are saved and replicated. */
export class Libraries {
  readonly interpreter: Interpreter;
  private readonly libraries = new Map<string, Library>();
  /** By their names in lower case. */
  private readonly functions = new Map<string, LibraryFunction>();
  private loads = 0;

  constructor(private readonly cache: Pick<Cache, "profile" | "memory" | "settings">) {
    this.interpreter = new Interpreter(cache, "function");
  }

  get all(): Library[] {
    return [...this.libraries.values()];
  }

  get texts(): string[] {
    return this.all.map(({ code }) => code.text);
  }

  get functionCount(): number {
    return this.functions.size;
  }

  named(name: string): Library | undefined {
    return this.libraries.get(name);
  }

  find(functionName: string): LibraryFunction | undefined {
    return this.functions.get(functionName.toLowerCase());
  }

  /** Adds all of them, or throws and changes nothing. */
  add(texts: readonly string[], policy: Policy): void {
    const firstLoad = this.loads;
    try {
      const added = texts.map((text) => this.compile(text));
      const replaced = this.all.filter(
        ({ name }) =>
          policy === "flush" || (policy === "replace" && added.some((other) => other.name === name)),
      );
      checkNames([...this.all.filter((library) => !replaced.includes(library)), ...added]);
      for (const library of replaced) this.remove(library);
      for (const library of added) this.insert(library);
    } catch (error) {
      for (let load = firstLoad; load < this.loads; load++) this.interpreter.forget(`${load}`);
      throw error;
    }
  }

  remove(library: Library): void {
    this.libraries.delete(library.name);
    for (const { functionName } of library.functions) this.functions.delete(functionName.toLowerCase());
    this.cache.memory.add(-bytesOf(library));
    this.interpreter.forget(library.code.sha);
  }

  flush(): void {
    for (const library of this.all) this.remove(library);
    this.interpreter.reset();
  }

  /** Each load has a name of its own in Lua, because the same text loaded again starts with fresh variables. */
  private compile(text: string): Library {
    const name = libraryName(text);
    const code = { sha: `${this.loads++}`, text, flags: [] };
    const { wording } = this.cache.profile.scripts;
    return { name, code, functions: declaredFunctions(code, this.interpreter.compile(code), wording) };
  }

  private insert(library: Library): void {
    this.libraries.set(library.name, library);
    for (const each of library.functions) this.functions.set(each.functionName.toLowerCase(), each);
    this.cache.memory.add(bytesOf(library));
  }
}

function checkNames(libraries: readonly Library[]): void {
  const taken = new Set<string>();
  const take = (id: string, shown: string): void => {
    if (taken.has(id)) throw new ReplyError(`ERR ${shown} already exists`);
    taken.add(id);
  };
  for (const { name, functions } of libraries) {
    take(`library ${name}`, `Library ${name}`);
    for (const { functionName } of functions) take(functionName.toLowerCase(), `Function ${functionName}`);
  }
}
