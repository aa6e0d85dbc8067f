import {
  type Argument,
  type Client,
  type Command,
  errorPrefix,
  type Message,
  type Need,
  PLAIN_NAME,
  type Rule,
  type Scenario,
  type Session,
  type Settings,
  SPECIMENS,
  type Specimen,
  scenario,
  type Value,
} from "../../src/core/index.ts";
import { bytesOf } from "../../src/core/transcript-text.ts";
import { rule } from "../rules/index.ts";
import { type Circumstances, OF_ANY_CALL, POSITIONS } from "./axes.ts";
import { bearingOf, labelsOf, nameOf, rulesOfCalls } from "./bearing.ts";
import { type Case, tellingCasesOf } from "./cases.ts";
import { tellingCases } from "./pairs.ts";
import { Player, type Witness } from "./player.ts";
import { replacedBy } from "./replaced.ts";
import { FAMILIES } from "./rows.ts";
import type { Keys } from "./wording.ts";

const WRITES = FAMILIES.filter(({ probe, needsDatabases }) => !probe && !needsDatabases)
  .flatMap(({ calls }) => calls)
  .filter(({ isRead }) => !isRead);

const ALL_EVENTS = { "notify-keyspace-events": "KEA" };
const TUNED = {
  ...ALL_EVENTS,
  "lazyfree-lazy-expire": "yes",
  "lazyfree-lazy-server-del": "yes",
  "lazyfree-lazy-user-del": "yes",
  "maxmemory-policy": "allkeys-lfu",
  maxmemory: "4gb",
};
const BRIEF_MS = 20;
const TRIES = 8;

/** One case of each write. Its lifetimes are long, so that no earlier key's expiry falls into a later case. */
function witnessedCases(place: number): Case[] {
  return WRITES.map((call, at) => {
    const { lifetime, past, ...under } = (tellingCasesOf(call)[place] as Case).under;
    return { call, under: { position: POSITIONS[at % POSITIONS.length], ...under } };
  });
}

/** Watches the key among two idle ones, and opens a transaction. Gives back how to get EXEC's reply. */
async function watch(client: Client, key: Argument, under: Circumstances): Promise<() => Promise<Value>> {
  const keys = (["idle:1", "idle:2"] as Argument[]).toSpliced(under.position?.index ?? 0, 0, key);
  const [there, back]: Command[][] = under.database
    ? [[["SELECT", under.database.index]], [["SELECT", 0]]]
    : [];
  await client.arrange([...(there ?? []), ["WATCH", ...keys], ["MULTI"], ["PING"]]);
  return async () => {
    const [reply = null] = await client.attemptAll([["EXEC"], ...(back ?? [])]);
    return reply;
  };
}

async function watching(redis: Session): Promise<Witness> {
  const client = await redis.connect();
  return async ({ under }, keys) => {
    const execute = await watch(client, keys.get("key") ?? "", under);
    return async () => ({ exec: await execute() });
  };
}

const roleOf = (name: string, keys: Keys): string =>
  [...keys].find(([, key]) => bytesOf(key) === name)?.[0] ?? "an unknown key";

async function listening(redis: Session): Promise<Witness> {
  const subscription = await redis.subscribe("__key*");
  return async (_, keys) => {
    await subscription.take();
    return async () => ({
      events: (await subscription.take()).map(({ channel, payload }) => {
        const [, kind, database, rest = ""] = /^__key(\w+)@(\d+)__:(.*)$/s.exec(channel) ?? [];
        const [event, name] = kind === "event" ? [rest, payload] : [payload, rest];
        return `${event} ${roleOf(name, keys)} on key${kind}@${database}`;
      }),
    });
  };
}

async function caching(redis: Session): Promise<Witness> {
  const invalidations = await redis.track();
  return async (_, keys) => {
    await redis.attempt("TYPE", keys.get("key") ?? "");
    await invalidations.take();
    return async () => {
      const isKey = ({ payload }: Message): boolean => payload === bytesOf(keys.get("key") ?? "");
      return { invalidated: (await invalidations.take()).some(isKey) ? ["key"] : [] };
    };
  };
}

interface Hearing {
  readonly name: string;
  readonly about: string;
  readonly needs?: readonly Need[];
  readonly settings?: Settings;
  readonly probes?: readonly Command[];
  readonly field: string;
  readonly own: Rule;
  start(redis: Session): Promise<Witness>;
}

const witnessed = ({ name, field, own, start, ...rest }: Hearing, place: number): Scenario =>
  scenario({
    id: `circumstances/${name}`,
    ...rest,
    rules: [own, ...rulesOfCalls(WRITES)],
    async run(redis) {
      const [witness, player] = [await start(redis), await Player.on(redis)];
      for (const tried of witnessedCases(place)) {
        // What the witness saw counts only where the command itself did as it should.
        const { effects = {}, ...bearing } = bearingOf(tried);
        const record = (outcome: object): void =>
          redis.record(
            { ...bearing, isWeak: true, effects: { [field]: own } },
            nameOf(tried),
            Object.fromEntries(Object.entries(outcome).filter(([key]) => !(key in effects))),
            errorPrefix(0),
          );
        await player.play(tried, record, witness);
      }
    },
  });

/** EXEC's reply. A WATCH that came too late is tried again with a longer lifetime. */
async function outliveWatch(
  redis: Session,
  client: Client,
  under: Circumstances,
  tag: number,
): Promise<Value> {
  const key = (under.name ?? PLAIN_NAME).of(`key:${tag}`);
  const selection: Command[] = under.database ? [["SELECT", under.database.index]] : [];
  for (let tries = 0; tries < TRIES; tries++) {
    redis.beginCase();
    await redis.arrange([...selection, ["DEL", key], ...(under.value as Specimen).create(key)]);
    const deadlineMs = (await redis.time()) + BRIEF_MS * 2 ** tries;
    await redis.arrange([["PEXPIREAT", key, deadlineMs]]);
    const execute = await watch(client, key, under);
    const isInTime = (await redis.time()) < deadlineMs;
    if (under.database) await redis.attempt("SELECT", 0);
    await redis.waitUntil(deadlineMs + 1);
    const outcome = await execute();
    if (isInTime) return outcome;
  }
  return redis.stalled("no WATCH came before the deadline");
}

const watchedExpiry = scenario({
  id: "circumstances/watched-key-expires",
  about:
    "A watched key that expires breaks the transaction, whatever it holds and wherever it is among the watched keys.",
  replaces: replacedBy("watched-key-expires"),
  rules: [rule.watch],
  async run(redis) {
    const client = await redis.connect();
    const { name, database } = OF_ANY_CALL;
    const all = tellingCases("WATCH", {
      value: SPECIMENS,
      name,
      database,
      position: POSITIONS,
    }) as Circumstances[];
    for (const [at, under] of all.entries()) {
      const circumstances = labelsOf(under);
      const bearing = { rule: rule.watch, topic: "a key that expires before EXEC", circumstances };
      redis.record(
        bearing,
        Object.values(circumstances).join("; "),
        await outliveWatch(redis, client, under, at),
      );
    }
  },
});

const HEARINGS: readonly Hearing[] = [
  {
    name: "watches",
    about: "Which writes break another client's WATCH.",
    field: "exec",
    own: rule.watch,
    start: watching,
  },
  {
    name: "events",
    about: "The notifications of each write, on both kinds of channel, with their key and database.",
    needs: ["pubsub"],
    settings: ALL_EVENTS,
    field: "events",
    own: rule.commandEvents,
    start: listening,
  },
  {
    name: "events-on-a-tuned-server",
    about: "The same with lazy freeing and an LFU policy, which take other ways through the server.",
    needs: ["pubsub"],
    settings: TUNED,
    field: "events",
    own: rule.commandEvents,
    start: listening,
  },
  {
    name: "client-caches",
    about: "Which writes tell a client that caches the key to drop it.",
    needs: ["pubsub"],
    probes: [["CLIENT", "TRACKING", "OFF"]],
    field: "invalidated",
    own: rule.tracking,
    start: caching,
  },
];

export default [...HEARINGS.map(witnessed), watchedExpiry];
