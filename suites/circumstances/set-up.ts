import {
  type Argument,
  type Command,
  EMPTY_NAME,
  HOUR_MS,
  type Session,
  type Specimen,
} from "../../src/core/index.ts";
import { EXPIRED, MISSING, PERMANENT } from "./axes.ts";
import type { Case } from "./cases.ts";
import { ELSEWHERE, isFedByOther, movesElsewhere } from "./rows.ts";
import { givesLifetime, type Keys } from "./wording.ts";

const OLD_MS = 10 * HOUR_MS;
const OTHER_MS = 20 * HOUR_MS;
/** How much later the deadline of an earlier key of the name was. */
const PAST_MS = 1000 * HOUR_MS;

export interface SetUp {
  readonly oldMs: number | undefined;
  readonly otherMs: number;
  /** What is left to send: the command that gives the key its deadline, if a pipeline has to carry that. */
  readonly rest: readonly Command[];
}

function lifetimeBefore({ call, under: { lifetime } }: Case): number | undefined {
  if (call.startsPermanent || [PERMANENT, EXPIRED, MISSING].some((it) => it === lifetime)) return undefined;
  return (givesLifetime(call) ? undefined : lifetime?.ms) ?? OLD_MS;
}

/** So brief that the cycle seldom finds the key before the next command does. */
async function expireNow(redis: Session, key: Argument, before: readonly Command[]): Promise<void> {
  await redis.arrange([...before, ["PEXPIRE", key, 1]]);
  await redis.waitUntil((await redis.time()) + 2);
}

/** Brings the case's keys into their state, in its database. `nowMs` may be a little old. */
export async function setUp(
  redis: Session,
  tried: Case,
  keys: Keys,
  nowMs: number,
  isPipelined: boolean,
): Promise<SetUp> {
  const { call, under } = tried;
  const plain = call.values[0] as Specimen;
  const { create } = under.value ?? plain;
  const [key = "", other] = [keys.get("key"), keys.get("other")];
  const ending = (name: Argument, atMs: number): Command =>
    call.isOnField ? ["HPEXPIREAT", name, atMs, "FIELDS", 1, "a"] : ["PEXPIREAT", name, atMs];
  const lifetimeMs = lifetimeBefore(tried);
  const [oldMs, otherMs] = [lifetimeMs && nowMs + lifetimeMs, nowMs + OTHER_MS];
  const pastDeadline = ending(key, (oldMs ?? nowMs) + PAST_MS);

  const commands: Command[] = [];
  if (movesElsewhere(call) && (under.occupant || under.name === EMPTY_NAME)) {
    commands.push(["SELECT", ELSEWHERE], ["DEL", key], ...(under.occupant ? plain.create(key) : []));
    if (under.occupant?.isExpired) await expireNow(redis, key, commands.splice(0));
    else if (under.occupant) commands.push(ending(key, otherMs));
    commands.push(["SELECT", 0]);
  }
  if (under.database) commands.push(["SELECT", under.database.index]);
  if (under.name === EMPTY_NAME) commands.push(["DEL", key]);
  if (under.past?.what === "deleted") commands.push(...plain.create(key), pastDeadline, ["DEL", key]);
  if (under.past?.what === "expired") {
    await expireNow(redis, key, [...commands.splice(0), ...plain.create(key)]);
    // A key that outstays its deadline is the business of other cases.
    if ((await redis.attempt("EXISTS", key)) !== 0) commands.push(["DEL", key]);
  }
  if (other !== undefined)
    commands.push(...(isFedByOther(call) ? create : plain.create)(other), ending(other, otherMs));
  if (under.lifetime !== MISSING) commands.push(...create(key));
  if (under.past?.what === "renewed") {
    commands.push(pastDeadline);
    if (!oldMs) commands.push(call.isOnField ? ["HPERSIST", key, "FIELDS", 1, "a"] : ["PERSIST", key]);
  }
  const last = oldMs ? [ending(key, oldMs)] : [];
  if (under.lifetime === EXPIRED) await expireNow(redis, key, commands);
  else await redis.arrange([...commands, ...(isPipelined ? [] : last)]);
  return { oldMs, otherMs, rest: isPipelined ? last : [] };
}
