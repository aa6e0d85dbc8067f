import {
  type Bearing,
  type Command,
  create,
  HOUR_MS,
  type Session,
  typed,
  type Value,
} from "../../../src/core/index.ts";
import type { Watch } from "../effects.ts";
import { BRIEF_MS, inspect, lifetime, outliveBriefKeys, PAST_BRIEF_MS, sorted } from "../inspect.ts";
import { type Cell, nameOf, ROLES, rolesOf } from "./cells.ts";

const UNORDERED = new Set(["SMEMBERS", "SINTER", "SUNION", "SPOP"]);

export interface Case {
  readonly cell: Cell;
  readonly index: number;
  readonly bearing: Bearing;
}

/** Each cell has keys of its own, so that one wait can expire the keys of all. */
const keyOf = (role: string, index: number): string => `${role}:${index}`;

function expiring({ state, sample }: Cell, index: number): Command[] {
  const key = keyOf("key", index);
  return state === "expired" ? [create(key, sample), ["PEXPIRE", key, BRIEF_MS]] : [];
}

function setUp({ state, sample, companion, line }: Cell, index: number): Command[] {
  const [key, other] = [keyOf("key", index), keyOf("other", index)];
  const commands: Command[] = [];
  if (state === "permanent" || state === "live") commands.push(create(key, sample));
  if (state === "live") commands.push(["PEXPIRE", key, 10 * HOUR_MS]);
  if (line.includes("other")) commands.push(create(other, companion), ["PEXPIRE", other, 20 * HOUR_MS]);
  return commands;
}

async function render(redis: Session, line: string, index: number): Promise<Command> {
  const named = line.replace(ROLES, (role) => keyOf(role, index));
  if (!named.includes("@")) return typed(named);
  const deadlineMs = (await redis.time()) + 5 * HOUR_MS;
  return typed(named.replace("@ms", `${deadlineMs}`).replace("@s", `${Math.round(deadlineMs / 1000)}`));
}

/** The reply, without what depends on the clock or on the order of a hash table. */
async function steadyReply(redis: Session, command: Command): Promise<Value> {
  const [name] = command;
  const reply = await redis.attempt(...command);
  const unitMs = name.startsWith("P") ? 1 : 1000;
  if (name.endsWith("TTL")) return lifetime(reply, unitMs);
  if (name.endsWith("EXPIRETIME") && typeof reply === "number" && reply > 0) {
    return lifetime(reply * unitMs - (await redis.time()));
  }
  // The version and the checksum at the end are each release's own.
  if (name === "DUMP" && typeof reply === "string") return reply.slice(0, -10);
  return UNORDERED.has(name) ? sorted(reply) : reply;
}

/** Records one observation a cell: the reply, whatever `watch` adds, and each key afterwards. */
export async function runCells(redis: Session, cases: readonly Case[], watch: Watch): Promise<void> {
  const dying = cases.flatMap(({ cell, index }) => expiring(cell, index));
  await redis.arrange(dying);
  if (dying.length > 0) await outliveBriefKeys(redis);
  for (const { cell, index, bearing } of cases) {
    redis.beginCase(expiring(cell, index), PAST_BRIEF_MS);
    await redis.arrange(setUp(cell, index));
    const command = await render(redis, cell.line, index);
    const outcome = await watch(() => steadyReply(redis, command));
    for (const role of rolesOf(cell)) {
      outcome[role] = await inspect(redis, keyOf(role, index));
    }
    redis.record(bearing, nameOf(cell), outcome);
  }
}
