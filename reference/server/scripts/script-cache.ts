import type { Cache } from "../../cache/cache.ts";
import { stringBlockBytes } from "../../values/allocation.ts";
import { Interpreter } from "./interpreter.ts";
import { declaredFlags, type Script, shaOf } from "./script.ts";

/** Its name, its object and its place in the table. */
const SCRIPT_OVERHEAD_BYTES = 104;

const bytesOf = ({ text }: Script): number => SCRIPT_OVERHEAD_BYTES + stringBlockBytes(text.length);

/** The scripts that a server knows by their SHA-1. They count against `maxmemory`; Lua's own memory does not. */
export class ScriptCache {
  readonly interpreter: Interpreter;
  evicted = 0;
  private readonly scripts = new Map<string, Script>();
  /** Those that came by EVAL, the least recently used first. */
  private readonly evictable = new Set<string>();

  constructor(private readonly cache: Pick<Cache, "profile" | "memory" | "settings">) {
    this.interpreter = new Interpreter(cache, "script");
  }

  get size(): number {
    return this.scripts.size;
  }

  find(sha: string): Script | undefined {
    return this.scripts.get(sha.toLowerCase());
  }

  noteUse({ sha }: Script): void {
    if (this.evictable.delete(sha)) this.evictable.add(sha);
  }

  /** Throws for a script that does not compile. */
  add(text: string, isEvictable: boolean): Script {
    const { profile, memory } = this.cache;
    const sha = shaOf(text);
    const known = this.scripts.get(sha);
    if (known) return known;
    const script = { sha, text, flags: declaredFlags(text, profile) };
    this.interpreter.compile(script);
    this.scripts.set(sha, script);
    memory.add(bytesOf(script));
    if (isEvictable && this.evictable.add(sha).size > profile.scripts.keptFromEval) {
      const [oldest] = this.evictable;
      this.remove(oldest!);
      this.evicted++;
    }
    return script;
  }

  flush(): void {
    for (const sha of this.scripts.keys()) this.remove(sha);
    this.interpreter.reset();
  }

  private remove(sha: string): void {
    this.cache.memory.add(-bytesOf(this.scripts.get(sha)!));
    this.scripts.delete(sha);
    this.evictable.delete(sha);
    this.interpreter.forget(sha);
  }
}
