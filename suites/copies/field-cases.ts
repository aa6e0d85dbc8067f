import {
  type Command,
  expecting,
  isErrorReply,
  RUN_ARGUMENTS,
  type Session,
  type Story,
} from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { stopSweeping } from "./keyspace.ts";
import type { Cases } from "./observations.ts";

const LONG_SECONDS = 600;
/** Time enough to send every case, on a busy machine too. Whole seconds let each command give it. */
const BRIEF_MS = 1000;
const MOMENT_MS = 1;

/** What a command is given. `fields` has the field under test first. */
interface Given {
  readonly key: string;
  readonly fields: readonly string[];
  readonly nowMs: number;
}

type Action = readonly [group: string, commands: (given: Given) => Command[]];

const named = ({ fields }: Given): (string | number)[] => ["FIELDS", fields.length, ...fields];
const pairs = ({ fields }: Given): (string | number)[] => fields.flatMap((field) => [field, 7]);
const written = (given: Given): (string | number)[] => ["FIELDS", given.fields.length, ...pairs(given)];

const FORMS: readonly (readonly [
  command: string,
  option: string,
  of: (ms: number, nowMs: number) => number,
])[] = [
  ["HEXPIRE", "EX", (ms) => ms / 1000],
  ["HPEXPIRE", "PX", (ms) => ms],
  ["HEXPIREAT", "EXAT", (ms, nowMs) => Math.floor((nowMs + ms) / 1000) + Math.sign(ms)],
  ["HPEXPIREAT", "PXAT", (ms, nowMs) => nowMs + ms],
];

const LIFETIMES = {
  "a long lifetime": 2 * LONG_SECONDS * 1000,
  "a brief lifetime": BRIEF_MS,
  "no time left": 0,
};

const SETTING: readonly Action[] = Object.entries(LIFETIMES).flatMap(([lifetime, ms]) =>
  // A deadline in whole seconds would be up to a second later, and the test that much longer.
  FORMS.filter(([, option]) => ms !== BRIEF_MS || option !== "EXAT").flatMap(
    ([name, option, of]): Action[] => {
      // A deadline of this very instant would be over on one server and not yet on another.
      const time = ({ nowMs }: Given): number => of(ms, ms === 0 ? nowMs - 1000 : nowMs);
      return [
        [`${name} and ${lifetime}`, (it) => [[name, it.key, time(it), ...named(it)]]],
        [`HGETEX ${option} and ${lifetime}`, (it) => [["HGETEX", it.key, option, time(it), ...named(it)]]],
        [`HSETEX ${option} and ${lifetime}`, (it) => [["HSETEX", it.key, option, time(it), ...written(it)]]],
      ];
    },
  ),
);

const CONDITIONAL: readonly Action[] = [
  ...["NX", "XX", "GT", "LT"].map(
    (condition): Action => [
      `HEXPIRE ${condition}`,
      (it) => [["HEXPIRE", it.key, LONG_SECONDS / 2, condition, ...named(it)]],
    ],
  ),
  ...["FNX", "FXX"].map(
    (condition): Action => [
      `HSETEX ${condition}`,
      (it) => [["HSETEX", it.key, condition, "EX", LONG_SECONDS, ...written(it)]],
    ],
  ),
];

const KEEPING_AND_CLEARING: readonly Action[] = [
  ["HPERSIST", (it) => [["HPERSIST", it.key, ...named(it)]]],
  ["HGETEX PERSIST", (it) => [["HGETEX", it.key, "PERSIST", ...named(it)]]],
  ["HSET", (it) => [["HSET", it.key, ...pairs(it)]]],
  ["HMSET", (it) => [["HMSET", it.key, ...pairs(it)]]],
  ["HSETEX", (it) => [["HSETEX", it.key, ...written(it)]]],
  ["HSETEX KEEPTTL", (it) => [["HSETEX", it.key, "KEEPTTL", ...written(it)]]],
  ["HSETNX", ({ key }) => [["HSETNX", key, "field", 7]]],
  ["HINCRBY", ({ key }) => [["HINCRBY", key, "field", 7]]],
  ["HINCRBYFLOAT", ({ key }) => [["HINCRBYFLOAT", key, "field", 0.5]]],
  ["HSET that outgrows a packed hash", ({ key }) => [["HSET", key, "grown", LONG_VALUE]]],
];

const MEETING: readonly Action[] = [
  ["no command", () => []],
  ["HDEL", ({ key, fields }) => [["HDEL", key, ...fields]]],
  ["HGETDEL", (it) => [["HGETDEL", it.key, ...named(it)]]],
  ["HGET", ({ key }) => [["HGET", key, "field"]]],
  ["HMGET", ({ key, fields }) => [["HMGET", key, ...fields]]],
  ["HEXISTS", ({ key }) => [["HEXISTS", key, "field"]]],
  ["HGETEX", (it) => [["HGETEX", it.key, ...named(it)]]],
  ["HSCAN", ({ key }) => [["HSCAN", key, 0]]],
  ["HRANDFIELD", ({ key }) => [["HRANDFIELD", key, 5]]],
  ["RENAME", ({ key }) => [["RENAME", key, `${key}${SECOND_KEY}`]]],
  ["COPY", ({ key }) => [["COPY", key, `${key}${SECOND_KEY}`]]],
  ["MOVE", ({ key }) => [["MOVE", key, 1]]],
  ["PERSIST", ({ key }) => [["PERSIST", key]]],
  [
    "HEXPIRE in a script",
    (it) => [["EVAL", RUN_ARGUMENTS, 1, it.key, "HEXPIRE", it.key, LONG_SECONDS / 2, ...named(it)]],
  ],
];

const ACTIONS = [...SETTING, ...CONDITIONAL, ...KEEPING_AND_CLEARING, ...MEETING];
const SECOND_KEY = ":second";
/** Too long for a packed hash. */
const LONG_VALUE = "v".repeat(65);

/** The lifetime that the field has when the command meets it. A rescued one is given a long one just after. */
const STATES = {
  permanent: undefined,
  live: LONG_SECONDS * 1000,
  dying: BRIEF_MS,
  rescued: BRIEF_MS,
  dead: MOMENT_MS,
};

/** What else the hash holds. The command names the companion too. A sole field's end is its key's. */
const SHAPES: Readonly<Record<string, { readonly value: string; readonly hasCompany: boolean }>> = {
  sole: { value: "5", hasCompany: false },
  packed: { value: "5", hasCompany: true },
  large: { value: LONG_VALUE, hasCompany: true },
};

interface Case {
  readonly group: string;
  readonly key: string;
  /** Its only field is dead, so a server whose cycle cannot be stopped may have removed the key. */
  readonly mayBeGone: boolean;
  readonly setUp: readonly Command[];
  /** Gives the field its lifetime. */
  readonly arming: readonly Command[];
  commands(nowMs: number): Command[];
}

const CASES: readonly Case[] = ACTIONS.flatMap(([group, commands], index) =>
  Object.entries(STATES).flatMap(([state, lifetimeMs]) =>
    Object.entries(SHAPES).map(([shape, { value, hasCompany }]): Case => {
      const key = `${state}:${shape}:${index}`;
      const company: Command[] = [
        ["HSET", key, "companion", 5, "bystander", value],
        ["HEXPIRE", key, LONG_SECONDS, "FIELDS", 1, "companion"],
      ];
      const setUp: Command[] = [
        ["HSET", key, "field", 5],
        ...(hasCompany ? company : [["EXPIRE", key, 3 * LONG_SECONDS] as const]),
      ];
      const arming: Command[] = lifetimeMs ? [["HPEXPIRE", key, lifetimeMs, "FIELDS", 1, "field"]] : [];
      const fields = hasCompany ? ["field", "companion"] : ["field"];
      const rescue: Command[] =
        state === "rescued" ? [["HEXPIRE", key, LONG_SECONDS, "FIELDS", 1, "field"]] : [];
      return {
        group,
        key,
        mayBeGone: state === "dead" && !hasCompany,
        setUp,
        arming,
        commands: (nowMs) => [...commands({ key, fields, nowMs }), ...rescue],
      };
    }),
  ),
);

const BY_KEY = new Map(CASES.map((it) => [it.key, it]));
const SHOWN_PAUSE_MS = 20;

const caseOf = (name: string): Case | undefined => BY_KEY.get(name.replace(SECOND_KEY, ""));

/** A hash with no field at all can crash the process that writes a snapshot, so it is reported and deleted. */
async function removeEmptyHashes(redis: Session, storyOf: (name: string) => Story): Promise<void> {
  const names = ((await redis.send("KEYS", "*")) as string[]).toSorted();
  const sizes = await redis.sendAll(names.map((name) => ["HLEN", name]));
  const empty = names.filter((_, at) => sizes[at] === 0);
  redis.beginCase();
  if (empty[0]) redis.retell([...storyOf(empty[0]), ["EXISTS", empty[0]], ["HLEN", empty[0]]]);
  const found = empty.map((name) => [`${caseOf(name)?.group} leaves ${name}`, "with no field"]);
  redis.record(rule.lastFieldEndsHash, "empty hashes", Object.fromEntries(found), expecting({}));
  await redis.sendAll(empty.map((name) => ["DEL", name]));
}

/** Meets a field in each state with each command, and returns once every brief lifetime is over. */
export async function playFieldCases(redis: Session, caughtUp: () => Promise<void>): Promise<Cases> {
  await stopSweeping(redis);
  await redis.sendAll(CASES.flatMap(({ setUp }) => setUp));
  await caughtUp();
  const startMs = await redis.time();
  await redis.sendAll(CASES.flatMap(({ arming }) => arming));
  await redis.waitUntil((await redis.time()) + MOMENT_MS);
  const nowMs = await redis.time();
  const sent = CASES.flatMap(({ group, mayBeGone, commands }) =>
    commands(nowMs).map((command) => ({ group, mayBeGone, command })),
  );
  const replies = await redis.attemptAll(sent.map(({ command }) => command));
  // Redis has faults that a late replica shows too, and they are not to come and go with the load.
  await caughtUp();
  await redis.ensureBefore(startMs + BRIEF_MS, "sending the cases");

  const refusals = sent.filter(({ mayBeGone }, at) => !mayBeGone && isErrorReply(replies[at]));
  const refused = new Map(refusals.map(({ group, command }) => [group, [command]]));
  await redis.arrange([...refused.values()].flat());
  await redis.waitUntil((await redis.time()) + BRIEF_MS);

  const storyOf = (name: string): Story => {
    const found = caseOf(name);
    return found ? [...found.setUp, ...found.arming, SHOWN_PAUSE_MS, ...found.commands(nowMs), BRIEF_MS] : [];
  };
  await removeEmptyHashes(redis, storyOf);
  return {
    groups: ACTIONS.map(([group]) => group),
    groupOf: ({ name }) => caseOf(name)?.group ?? "no command",
    refusedIn: (group) => refused.get(group) ?? [],
    storyOf: ({ name, database }) => [
      ...storyOf(name),
      ...(database === 0 ? [] : [["SELECT", database] as const]),
    ],
  };
}
