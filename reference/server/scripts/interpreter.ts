import { ReplyError } from "../../base/errors.ts";
import { Arguments } from "../../base/resp/arguments.ts";
import { replyWith, type Structure } from "../../base/resp/reply.ts";
import type { Cache } from "../../cache/cache.ts";
import type { Profile } from "../../profiles/profile.ts";
import { LuaMachine, MachineFault } from "./lua-machine.ts";
import { LuaWriter } from "./lua-writer.ts";
import { PRELUDE } from "./prelude.ts";
import { FLAGS, type Script, sourceOf } from "./script.ts";
import { reprint, truncated } from "./script-result.ts";
import { TimeLimit } from "./time-limit.ts";
import { formatInteger } from "./wide-integers.ts";

const UNSEEDED = 0x1234abcd330en;
const seeded = (seed: bigint): bigint => (BigInt.asUintN(32, seed) << 16n) | 0x330en;

/** What a running script may ask of the server. */
export interface ScriptHost {
  /** Runs a command, or refuses it, and writes the reply to the interpreter's writer. */
  call(args: Arguments): void;
  knows(command: string): boolean;
  setAudience(bits: number): void;
}

/** Scripts and functions each have a machine of their own. */
type Kind = "script" | "function";

interface Job {
  readonly script: Script;
  /** Without one, the script is only compiled, or the library loaded. */
  readonly host?: ScriptHost;
  readonly limit: TimeLimit;
}

const versionNumber = (version: string): number =>
  version.split(".").reduce((sum, part) => sum * 256 + Number(part), 0);

function describeRelease({ scripts, product, version, addedInfo }: Profile, kind: Kind): string {
  const redisVersion = addedInfo.redis_version ?? version;
  const constants = {
    ...{ LOG_DEBUG: 0, LOG_VERBOSE: 1, LOG_NOTICE: 2, LOG_WARNING: 3 },
    ...{ REPL_NONE: 0, REPL_AOF: 1, REPL_SLAVE: 2, REPL_REPLICA: 2, REPL_ALL: 3 },
    ...(scripts.raisesTables && {
      REDIS_VERSION: redisVersion,
      REDIS_VERSION_NUM: versionNumber(redisVersion),
    }),
    ...(product === "valkey" && {
      SERVER_NAME: product,
      VALKEY_VERSION: version,
      VALKEY_VERSION_NUM: versionNumber(version),
    }),
  };
  const { raisesTables, absentGlobals, badLogLevel } = scripts;
  const api = product === "valkey" ? "server" : "redis";
  const flags = Object.fromEntries(FLAGS.map((flag) => [flag, true]));
  return JSON.stringify({ raisesTables, absentGlobals, badLogLevel, api, constants, kind, flags });
}

/** `return redis.call(...)` leaves Lua no trace of its line: it is such a line, if possible one that names the command. */
function lineOfTailCall(source: string, command: string): number {
  const lines = source.toLowerCase().split("\n");
  const tailCalls = [...lines.keys()].filter((index) => /\breturn\s+[\w.]+\s*\(/.test(lines[index]!));
  const names = (index: number): boolean => lines[index]!.split(/["']/).includes(command.toLowerCase());
  return (tailCalls.findLast(names) ?? tailCalls.at(-1) ?? 0) + 1;
}

/** One server's Lua: it compiles and runs scripts. The machine is made when the first script comes. */
export class Interpreter {
  readonly writer = new LuaWriter();
  private machine: LuaMachine | undefined;
  private job!: Job;
  private forgotten: string[] = [];
  private randomState = UNSEEDED;
  /** The first words of a very long call. */
  private begun: string[] = [];
  private lastCommand = "";

  private readonly profile: Profile;

  constructor(
    private readonly cache: Pick<Cache, "profile" | "settings">,
    private readonly kind: Kind,
  ) {
    this.profile = cache.profile;
  }

  /** Throws for one that does not compile. A library's code also runs, and what it declares is returned. */
  compile(script: Script): string[] {
    const [outcome, ...words] = this.perform(script, undefined, [], 0);
    if (outcome === "failure") throw new ReplyError(`ERR Error registering functions: ${words[0]}`);
    if (outcome === "loaded") return words;
    const what = this.kind === "script" ? "script (new function)" : "function";
    throw new ReplyError(`ERR Error compiling ${what}: ${words[0]}`);
  }

  /** Returns the result as `writeResult` takes it. Throws for one that has to be ended. */
  run(script: Script, host: ScriptHost, words: readonly Buffer[], keyCount: number): string[] {
    const parts = this.perform(script, host, words, keyCount);
    const [outcome, message = "", line = ""] = parts;
    if (outcome !== "failure") return parts;
    const [name, place] = [script.functionName ?? script.sha, `user_${this.kind}:${line}`];
    return ["error", this.profile.scripts.wording.failure(message.split("\0", 1)[0]!, name, place)];
  }

  forget(sha: string): void {
    if (this.machine) this.forgotten.push(sha);
  }

  reset(): void {
    this.machine = undefined;
    this.forgotten = [];
    this.begun = [];
    this.writer.take();
  }

  private perform(
    script: Script,
    host: ScriptHost | undefined,
    words: readonly Buffer[],
    keyCount: number,
  ): string[] {
    if (this.profile.scripts.reseedsEachRun) this.randomState = seeded(0n);
    this.writer.protocol = 2;
    this.writer.lastError = undefined;
    return this.guarded(() => {
      const limit = new TimeLimit(this.cache.settings["busy-reply-threshold"]);
      this.job = { script, host, limit };
      const machine = this.machine ?? this.start();
      return limit.watch(() => machine.evaluate("return _G[false]()", words, keyCount));
    });
  }

  private start(): LuaMachine {
    this.machine = new LuaMachine({
      answer: (request) => {
        this.answer(request);
        return this.writer.take();
      },
      checkTime: () => this.job.limit.check(),
    });
    this.machine.evaluate('return assert(loadstring(ARGV[1], "=keyfall"))()', [Buffer.from(PRELUDE)], 0);
    return this.machine;
  }

  private guarded(work: () => string[]): string[] {
    try {
      return work();
    } catch (thrown) {
      this.reset();
      const { name } = thrown as Error;
      const isOverflow = name === "RangeError" || name === "RuntimeError";
      const fault = isOverflow ? new MachineFault("nests too deeply") : thrown;
      if (!(fault instanceof MachineFault)) throw thrown;
      throw new ReplyError(
        `ERR keyfall's engine ended the script, which ${fault.message}. Its writes so far remain.`,
      );
    }
  }

  private answer(request: Arguments): void {
    const { writer, job } = this;
    if (!request.is(0, "call")) {
      const reply = this.operate(request.text(0), request.texts(1));
      if (reply instanceof ReplyError) writer.error(reply.message);
      else replyWith(writer, reply ?? 0);
    } else {
      job.limit.check();
      request.dropFirst();
      this.lastCommand = request.count > 0 ? request.text(0) : "";
      job.host!.call(
        this.begun.length > 0 ? Arguments.of(this.begun.splice(0).concat(request.texts())) : request,
      );
    }
  }

  private operate(operation: string, words: string[]): Structure | ReplyError | undefined {
    const [first = "", second = ""] = words;
    const { job, profile } = this;
    const { wording } = profile.scripts;
    switch (operation) {
      case "job":
        return [
          job.script.sha,
          Number(job.host !== undefined),
          this.forgotten.splice(0),
          job.script.functionName ?? "",
        ];
      case "source":
        return sourceOf(job.script);
      case "number":
        return reprint(
          first === "-0" && profile.replies.doubles === "shortest" ? "0" : first,
          profile.replies.doubles,
        );
      case "integer":
        return formatInteger(first, BigInt(truncated(second)));
      case "line":
        return `${lineOfTailCall(sourceOf(job.script), this.lastCommand)}`;
      case "badArgument":
        return new ReplyError(wording.refusal(wording.badArgument));
      case "refusal":
        return new ReplyError(wording.refusal(first));
      case "knows":
        return Number(job.host!.knows(first));
      case "random":
        // POSIX's lrand48, so that a seed gives the numbers that it gives in Redis.
        this.randomState = BigInt.asUintN(48, this.randomState * 0x5deece66dn + 11n);
        return Number(this.randomState >> 17n) % (2 ** 31 - 1);
      case "release":
        return describeRelease(profile, this.kind);
    }
    if (operation === "begin") this.begun.push(...words);
    else if (operation === "seed") this.randomState = seeded(BigInt(/^-?\d+$/.test(first) ? first : 0));
    else if (operation === "protocol") this.writer.protocol = first === "3" ? 3 : 2;
    else if (operation === "audience") job.host!.setAudience(Number(first));
    else if (operation === "lock") this.machine!.setReadOnly(Number(first), second === "1");
    return undefined;
  }
}
