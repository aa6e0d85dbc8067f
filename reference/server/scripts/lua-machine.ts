import { createHash } from "node:crypto";
import { Arguments } from "../../base/resp/arguments.ts";
import { luaBinary } from "./lua-binary.ts";

/** The library's own 64 KB would overflow into its data long before Lua's limits on nesting. */
const STACK_BYTES = 4 * 1024 * 1024;
/** In the table of functions: the hook that Lua calls every 1,000 instructions, with which the library counts them. */
const COUNT_HOOK_INDEX = 6;
const [HEADER_BYTES, ARRAY_TAG] = [5, 3];
/** Where one of Redis's Lua tables says that it is read-only. */
const READ_ONLY_OFFSET = 8;
const WITH_PRINT_AND_OS = 3;
const NOT_SUPPORTED = 52;
/** How the compiled C leaves a function early. */
const LONG_JUMP = Symbol("longjmp");

interface Exports {
  readonly memory: WebAssembly.Memory;
  readonly __indirect_function_table: WebAssembly.Table;
  __wasm_call_ctors(): void;
  set_compat(features: number): void;
  init(): number;
  /** Writes the address and the length of its result to `out`, as the services do. */
  eval_with_args(
    out: number,
    code: number,
    codeBytes: number,
    args: number,
    bytes: number,
    keys: number,
  ): void;
  alloc(bytes: number): number;
  free_mem(address: number): void;
  setThrew(threw: number, value: number): void;
  emscripten_stack_get_current(): number;
  _emscripten_stack_restore(address: number): void;
}

/** The machine has stopped in mid-step, and cannot be used again. */
export class MachineFault extends Error {}

export const sha1Hex = (bytes: Buffer): string => createHash("sha1").update(bytes).digest("hex");

export interface MachineHost {
  /** Serves the library's `redis.pcall`, with a reply in the library's encoding. */
  answer(request: Arguments): Buffer;
  /** Called often while Lua runs. No script can catch what it throws. */
  checkTime(): void;
}

/** A module that exports the one function which it imports, as "f". A table of functions takes no plain JavaScript. */
const PASS_THROUGH = [
  [0, 97, 115, 109, 1, 0, 0, 0], // the header
  [1, 6, 1, 96, 2, 127, 127, 0], // one type: two integers in, nothing out
  [2, 7, 1, 1, 102, 1, 102, 0, 0], // the import
  [7, 5, 1, 1, 102, 0, 0], // the export
].flat();

function asHook(f: () => void): () => void {
  const module = new WebAssembly.Module(new Uint8Array(PASS_THROUGH));
  return new WebAssembly.Instance(module, { f: { f } }).exports.f as () => void;
}

let compiled: WebAssembly.Module | undefined;

/**
 * Runs the WebAssembly of `lua-redis-wasm` by its documented binary interface. The library's own loader is
 * asynchronous, and uses `import()`, which Jest forbids. The machine is given no files, so it reaches only its host.
 */
export class LuaMachine {
  private readonly exports: Exports;
  private readonly heap: Buffer;
  private readonly request = new Arguments();

  constructor(private readonly host: MachineHost) {
    compiled ??= new WebAssembly.Module(new Uint8Array(luaBinary()));
    const services = this.services();
    const imports = new Proxy({}, { get: (_, name: string) => services[name] ?? (() => -NOT_SUPPORTED) });
    const instance = new WebAssembly.Instance(compiled, { env: imports, wasi_snapshot_preview1: imports });
    const exports = instance.exports as unknown as Exports;
    this.exports = exports;
    this.heap = Buffer.from(exports.memory.buffer);
    exports.__wasm_call_ctors();
    exports._emscripten_stack_restore((exports.alloc(STACK_BYTES) + STACK_BYTES) & -16);
    exports.set_compat(WITH_PRINT_AND_OS);
    exports.__indirect_function_table.set(COUNT_HOOK_INDEX, asHook(host.checkTime));
    exports.init();
  }

  /** Runs code that returns a list of strings. The first `keyCount` of the words are its KEYS, the rest its ARGV. */
  evaluate(code: string, words: readonly Buffer[], keyCount: number): string[] {
    const { exports, heap } = this;
    const argsBytes = words.reduce((sum, word) => sum + 4 + word.length, 4);
    const out = exports.alloc(8 + code.length + argsBytes);
    const start = out + 8;
    const args = start + heap.write(code, start, "latin1");
    let at = heap.writeUInt32LE(words.length, args);
    for (const word of words) at += 4 + word.copy(heap, heap.writeUInt32LE(word.length, at));
    exports.eval_with_args(out, start, code.length, args, argsBytes, keyCount);
    const result = heap.readUInt32LE(out);
    if (heap[result] !== ARRAY_TAG) throw new MachineFault("stopped the Lua machine");
    const strings = this.listAt(result + 1, HEADER_BYTES).texts();
    exports.free_mem(out);
    exports.free_mem(result);
    return strings;
  }

  /** The library locks its globals before any code runs, and has no call to add to them. */
  setReadOnly(tableAddress: number, isReadOnly: boolean): void {
    this.heap.writeInt32LE(Number(isReadOnly), tableAddress + READ_ONLY_OFFSET);
  }

  /** A count, then strings that each have a header which ends in their length. */
  private listAt(address: number, headerBytes: number): Arguments {
    const { heap, request } = this;
    request.clear();
    for (let left = heap.readUInt32LE(address), end = address + 4; left > 0; left--) {
      const start = end + headerBytes;
      end = start + heap.readUInt32LE(start - 4);
      request.push(heap, start, end);
    }
    return request;
  }

  private hand(out: number, bytes: Buffer): void {
    const address = this.exports.alloc(bytes.length);
    bytes.copy(this.heap, address);
    this.heap.writeUInt32LE(bytes.length, this.heap.writeUInt32LE(address, out));
  }

  private callProtected(index: number, first: number, second: number): void {
    const { exports } = this;
    const stack = exports.emscripten_stack_get_current();
    try {
      exports.__indirect_function_table.get(index)(first, second);
    } catch (thrown) {
      if (thrown !== LONG_JUMP) throw thrown;
      exports._emscripten_stack_restore(stack);
      exports.setThrew(1, 0);
    }
  }

  private services(): Record<string, (first: number, second: number, third: number) => unknown> {
    const fail = (reason: string) => (): never => {
      throw new MachineFault(reason);
    };
    return {
      host_redis_pcall: (out, address) => this.hand(out, this.host.answer(this.listAt(address, 4))),
      host_sha1hex: (out, start, length) =>
        this.hand(out, Buffer.from(sha1Hex(this.heap.subarray(start, start + length)))),
      host_redis_props: (out) => this.heap.fill(0, out, out + 8),
      invoke_vii: (index, first, second) => this.callProtected(index, first, second),
      _emscripten_throw_longjmp: () => {
        throw LONG_JUMP;
      },
      clock_time_get: (_clock, _precision, address) => {
        this.heap.writeBigInt64LE(BigInt(Math.round(process.uptime() * 1e9)), address);
        return 0;
      },
      fd_write: () => NOT_SUPPORTED,
      emscripten_resize_heap: fail("needs more than Lua's 60 MB"),
      exit: fail("stopped the Lua machine"),
      _abort_js: fail("stopped the Lua machine"),
      __assert_fail: fail("stopped the Lua machine"),
    };
  }
}
