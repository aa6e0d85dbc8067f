import seedrandom from "seedrandom";
import { passing } from "../../../../reference/tools.ts";
import type { Command } from "../../../core/session.ts";
import type { Habit, Refill, Step, StoredValue } from "../script.ts";
import { jittered } from "../setting.ts";

const NOTHING: readonly Command[] = [];
const MIN_REFILLS_TO_TRUST = 3;

/**
 * Whether refills like these bring back a key without a TTL. For one that edits have built up to `builtBytes`, they
 * have to be usual and about as large: a leaderboard's first entry also follows a miss.
 */
function canRebuild(refills: readonly Refill[], builtBytes: number | undefined): boolean {
  const lasting = refills.filter(({ ttlMs }) => ttlMs === 0);
  if (builtBytes === undefined) return lasting.length > 0;
  return lasting.length >= MIN_REFILLS_TO_TRUST && lasting.some(({ bytes = 0 }) => 2 * bytes >= builtBytes);
}

/** The traced application, as it would act on a cache that holds other keys. The engine and a real server get the same. */
export class Application {
  /** Whether a refill has depended on `drawsTtlsInDoubt`. */
  hasGuessed = false;
  private readonly random: () => number;
  private filler = Buffer.alloc(0);
  private readonly values: StoredValue[] = [];
  /** The keys whose last read missed on the traced server, and not here. */
  private readonly spared = new Set<number>();

  constructor(
    private readonly habits: readonly Habit[],
    private readonly jitter: number,
    private readonly seed: number,
    private readonly drawsTtlsInDoubt = false,
  ) {
    this.random = seedrandom.alea(`${seed}`);
  }

  /** To be called once for each step, with the number of those before it. Undefined for a refill that is not needed. */
  commandOf(step: Step, position: number): Command | undefined {
    const { command, lifetimeAt, fillerBytes, key } = step;
    // A copy, or a collection would keep its whole part of the trace alive.
    if (step.value !== undefined)
      this.values[key] = Buffer.isBuffer(step.value) ? Buffer.from(step.value) : step.value;
    if (step.role === "refill" && this.spared.has(key)) return undefined;
    const isJittered = lifetimeAt > 0 && this.jitter > 0;
    if (!isJittered && fillerBytes === undefined) return command;
    const words: [string, ...Command[number][]] = [...command];
    if (fillerBytes !== undefined) words[2] = this.fillerOf(fillerBytes);
    if (isJittered)
      words[lifetimeAt] = jittered(Number(command[lifetimeAt]), this.jitter, this.seed, position);
    return words;
  }

  /** Whether `after` has to be told if the step found its key. */
  dependsOnKey({ role, habit }: Step): boolean {
    return (
      role === "hit" || role === "miss" || (role === "edit" && (this.habits[habit]?.refills.length ?? 0) > 0)
    );
  }

  /** What the application sends next. */
  after(step: Step, hasFound: boolean, position: number): readonly Command[] {
    const { role, key } = step;
    if (role === "miss" && hasFound) this.spared.add(key);
    else if (role === "miss") this.spared.delete(key);
    if (hasFound || role === "miss") return NOTHING;
    const refill =
      this.refillOf(step) ?? (step.isCache ? { ttlMs: step.longestTtlMs ?? 0, uses: 0 } : undefined);
    if (!refill) return NOTHING;
    const name = step.command[step.keyAt] as string | Buffer;
    const ttlMs = jittered(refill.ttlMs, this.jitter, this.seed, position);
    const use: Command = ttlMs > 0 ? ["PEXPIRE", name, ttlMs] : ["PERSIST", name];
    if (role === "edit") return [use];
    const value = this.values[key] ?? 0;
    const write: Command = Buffer.isBuffer(value)
      ? ["RESTORE", name, ttlMs, value, "REPLACE"]
      : [
          "SET",
          name,
          typeof value === "number" ? this.fillerOf(value) : value,
          ...(ttlMs > 0 ? ["PX", ttlMs] : []),
        ];
    return [write, ...Array<Command>(refill.uses).fill(use)];
  }

  /** As this key was refilled, or else as others of its pattern were. */
  private refillOf({ ownRefill, habit, longestTtlMs = 0, builtBytes }: Step): Refill | undefined {
    const { refills = [], ttls = "own" } = this.habits[habit] ?? {};
    this.hasGuessed ||= ttls === "either";
    const drawsTtls = ttls === "either" ? this.drawsTtlsInDoubt : ttls === "drawn";
    if (ownRefill && !(drawsTtls && ownRefill.ttlMs > 0 && longestTtlMs > 0)) return ownRefill;
    const from = (ttlMs: number): number =>
      passing(refills.length, (index) => (refills[index] as Refill).ttlMs < ttlMs);
    const [first, longest] = [from(1), refills.at(-1)];
    if (longestTtlMs === 0) return canRebuild(refills, builtBytes) ? refills[0] : undefined;
    if (!longest?.ttlMs) return undefined;
    if (drawsTtls) return refills[first + Math.floor(this.random() * (refills.length - first))];
    return refills[from(longestTtlMs)] ?? { ...longest, ttlMs: longestTtlMs };
  }

  private fillerOf(bytes: number): Buffer {
    if (this.filler.length < bytes) this.filler = Buffer.alloc(bytes, "v");
    return this.filler.subarray(0, bytes);
  }
}
