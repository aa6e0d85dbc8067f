import fc from "fast-check";
import { expect, test } from "vitest";
import type { Message } from "../../src/core/index.ts";
import { checkAnnounced } from "./announcements.ts";
import { withDoubtsSettled } from "./anomaly.ts";
import { check } from "./checker.ts";
import type { Action, KeyHistory, Operation, Sight } from "./operation.ts";
import { reachOf } from "./reach.ts";
import { watchWallClock } from "./wall-clock.ts";

const RUNS = { seed: 1, numRuns: 1000 };
const EXPIRED: Message = { channel: "__keyevent@0__:expired", payload: "k", atMs: 0 };

const upTo = (most: number): fc.Arbitrary<number> => fc.nat(most * 100).map((hundredths) => hundredths / 100);
const stall = fc.oneof(fc.constant(0), upTo(1), upTo(40));

const intent = fc.record({
  action: fc.constantFrom<Action>("write", "claim", "expire", "persist", "delete", "read", "read"),
  lifetimeMs: fc.integer({ min: 1, max: 6 }),
  client: fc.nat(1),
  afterMs: upTo(3),
  stalls: fc.tuple(stall, stall),
});

const world = fc.record({
  rounds: fc.array(fc.array(intent, { minLength: 1, maxLength: 3 }), { maxLength: 6 }),
  phaseMs: upTo(1),
  rate: fc.constantFrom(0.9995, 1, 1.0005),
  /** Redis keeps a key through its last millisecond, and some servers do not. */
  graceMs: fc.nat(1),
});

type World = typeof world extends fc.Arbitrary<infer It> ? It : never;

/** What the clients of a correct server note. Within a round, one client's operations are listed before the other's. */
function lived({ rounds, phaseMs, rate, graceMs }: World): { history: KeyHistory; expiries: number } {
  let [nowMs, expiries] = [0, 0];
  let held: { value: string; deadline: number } | undefined;
  const run = ({ action, lifetimeMs, client, afterMs, stalls }: World["rounds"][0][0]): Operation => {
    nowMs += afterMs;
    const serverMs = Math.floor(nowMs * rate + phaseMs);
    if (held && serverMs >= held.deadline + graceMs) [held, expiries] = [undefined, expiries + 1];
    const isFound = held && (action !== "persist" || held.deadline < Infinity);
    const value = action === "read" ? held?.value : `${nowMs}`;
    if (action === "write" || (action === "claim" && !held))
      held = { value: `${nowMs}`, deadline: serverMs + lifetimeMs };
    else if (action === "delete") held = undefined;
    else if (held && action === "expire") held.deadline = serverMs + lifetimeMs;
    else if (held && action === "persist") held.deadline = Infinity;
    return {
      ...operation(action, action === "write" ? "unknown" : isFound ? "present" : "missing", nowMs),
      lifetimeMs: ["write", "claim", "expire"].includes(action) ? lifetimeMs : undefined,
      value,
      client,
      sentMs: nowMs - stalls[0],
      repliedMs: nowMs + stalls[1],
    };
  };
  const lastLook = { action: "read", lifetimeMs: 0, client: 0, afterMs: 99, stalls: [0, 0] } as const;
  const noted = [...rounds, [{ ...lastLook, stalls: [0, 0] as [number, number] }]].map((round) =>
    round.map(run).toSorted((a, b) => a.client - b.client),
  );
  return { history: { key: "k", database: 0, rounds: noted }, expiries };
}

function operation(action: Action, sight: Sight, atMs: number, lifetimeMs?: number): Operation {
  return {
    action,
    sight,
    lifetimeMs,
    client: 0,
    sentMs: atMs,
    repliedMs: atMs,
    command: [action],
    reply: null,
  };
}

const inTurn = (...operations: Operation[]): KeyHistory => ({
  key: "k",
  rounds: operations.map((it) => [it]),
});

test("no stall, race, rounding or drift makes an anomaly of what a correct server does", () => {
  fc.assert(
    fc.property(world, (it) => {
      const { history, expiries } = lived(it);
      expect(checkAnnounced(history, Array(expiries).fill(EXPIRED), false)).toBeUndefined();
    }),
    RUNS,
  );
});

test("keys that are off by more than the resolution are caught, early or late", () => {
  const probing = fc.record({
    widthMs: upTo(10),
    leadMs: upTo(10),
    share: upTo(1),
    sign: fc.constantFrom(-1, 1),
  });
  fc.assert(
    fc.property(probing, ({ widthMs, leadMs, share, sign }) => {
      const spanning = (it: Operation): Operation => ({ ...it, repliedMs: it.sentMs + widthMs });
      const historyOf = (goneMs: number): KeyHistory => {
        const reads = [98 - leadMs - widthMs, 102 + leadMs + widthMs].map((sentMs) =>
          operation("read", sentMs + share * widthMs < goneMs ? "present" : "missing", sentMs),
        );
        return inTurn(...[operation("write", "unknown", 0, 100), ...reads].map(spanning));
      };
      const { resolutionMs } = reachOf(Array(10).fill(historyOf(100)));
      // The write runs at the end of its interval that hides the fault best, and rounding helps too.
      const goneMs = sign < 0 ? 101 + widthMs - resolutionMs : 99 + resolutionMs;
      expect(check(historyOf(goneMs)).anomaly?.name).toBe(
        sign < 0 ? "gone early" : "read after its deadline",
      );
    }),
    RUNS,
  );
});

const SET = operation("write", "unknown", 0, 50);
const RENEWAL = operation("expire", "present", 45, 100);
const read = (sight: Sight, atMs: number): Operation => operation("read", sight, atMs);

test.each([
  ["gone early", [SET, read("missing", 48.5)]],
  ["read after its deadline", [SET, read("present", 51.5)]],
  ["renewal lost", [SET, RENEWAL, read("missing", 55)]],
  ["renewal lost", [SET, operation("persist", "present", 45), read("missing", 5000)]],
  ["gone early", [SET, RENEWAL, read("present", 55), read("missing", 60)]],
  ["revived", [SET, read("missing", 50), read("present", 50.1)]],
  [
    "revived",
    [
      { ...SET, value: "new" },
      { ...read("present", 1), value: "old" },
    ],
  ],
  ["odd reply", [SET, read("odd", 1)]],
])("%s is named (%#)", (name, operations) => {
  expect(check(inTurn(...operations)).anomaly?.name).toBe(name);
});

test("a renewed key that was looked at too late counts as the lost renewals beside it do", () => {
  const [late, prompt] = [140, 55].flatMap(
    (atMs) => check(inTurn(SET, RENEWAL, read("missing", atMs))).anomaly ?? [],
  );
  expect(withDoubtsSettled([late]).map(({ name }) => name)).toEqual(["gone early"]);
  expect(withDoubtsSettled([late, prompt]).map(({ name }) => name)).toEqual(["renewal lost", "renewal lost"]);
});

test("a renewed key that is no earlier than the others is just early", () => {
  const anomalyOf = (...operations) => check(inTurn(...operations)).anomaly;
  const early = anomalyOf(SET, read("missing", 10));
  const renewed = anomalyOf(SET, operation("expire", "present", 5, 90), read("missing", 55));
  const lost = anomalyOf(SET, operation("expire", "present", 5, 500), read("missing", 55));
  const namesOf = (...anomalies) => withDoubtsSettled(anomalies).map(({ name }) => name);
  expect(namesOf(renewed)).toEqual(["renewal lost"]);
  expect(namesOf(early, renewed)).toEqual(["gone early", "gone early"]);
  expect(namesOf(early, lost)).toEqual(["gone early", "renewal lost"]);
});

test.each([
  ["event doubled", 20, 1, "gone early", read("missing", 10)],
  ["event lost", 60, 0, "read after its deadline", read("present", 55)],
])(
  "an %s by a key that is overwritten unread is no second fault",
  (alone, atMs, events, certain, telling) => {
    const overwritten = inTurn(SET, { ...operation("write", "unknown", atMs), lifetimeMs: undefined });
    const miscounted = checkAnnounced(overwritten, Array(events).fill(EXPIRED), false);
    const namesOf = (...anomalies) => withDoubtsSettled(anomalies).map(({ name }) => name);
    expect(namesOf(miscounted)).toEqual([alone]);
    expect(namesOf(miscounted, check(inTurn(SET, telling)).anomaly)).toEqual([certain, certain]);
  },
);

test("a jump of the wall clock is noticed, and a stall between the readings is not", () => {
  let [nowMs, offsetMs, stallMs] = [0, 1234.5, 0];
  const hasJumped = watchWallClock(
    () => Math.floor(nowMs + offsetMs),
    () => (nowMs += 0.01 + stallMs),
  );
  const within = (calls: number): boolean => Array.from({ length: calls }, hasJumped).includes(true);
  expect(within(100)).toBe(false);
  stallMs = 70;
  expect(within(100)).toBe(false);
  stallMs = 0;
  expect(within(100)).toBe(false);
  offsetMs -= 0.5;
  expect(within(100)).toBe(true);
});
