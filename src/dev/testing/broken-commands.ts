import { Engine, PROFILES, ReplyError } from "../../../reference/index.ts";
import { Arguments, NO_ENTRY } from "../../../reference/tools.ts";
import type { MakeEngine } from "../../servers/engine-server.ts";
import { altered } from "./broken-eviction.ts";
import { dropsDeadline, keepsDeadline, plant } from "./planted-bugs.ts";

/** Engines in which one command, or one count of commands, is wrong. */

const HEALTHY = PROFILES["7.2"];

/** Runs the command with other words. */
export const misreading = (command: string, change: (words: string[]) => string[]): MakeEngine =>
  plant(command, (client, original) => {
    const { args } = client;
    client.args = Arguments.of(change(args.texts()));
    try {
      original(client);
    } finally {
      client.args = args;
    }
  });

const ignoring = (command: string, option: RegExp): MakeEngine =>
  misreading(command, (words) => words.filter((word) => !option.test(word)));

export const lacking = (...commands: string[]): MakeEngine =>
  altered((_, engine) => {
    for (const command of commands)
      engine.intercept(command, () => {
        throw new ReplyError(`ERR unknown command '${command}'`);
      });
  });

export const refusesLongLifetimes = plant("set", (client, original) => {
  if (client.args.is(3, "px") && client.args.integer(4) > 3_600_000)
    throw new ReplyError("ERR lifetime too long");
  original(client);
});

export const wordsSyntaxErrorsOtherwise = plant("set", (client, original) => {
  try {
    original(client);
  } catch (error) {
    throw error instanceof ReplyError && error.message === "ERR syntax error"
      ? new ReplyError("ERR bad syntax")
      : error;
  }
});

export const hangsUpAfterErrors = altered(({ clients, stats }) => {
  const countError = stats.countError.bind(stats);
  stats.countError = (message) => {
    countError(message);
    clients.current?.transport?.close();
  };
});

export const announcesDeletionAsExpiry = altered(({ cache }) => {
  const database = cache.keyspace.database(0);
  const notify = database.notify.bind(database);
  database.notify = (eventClass, event, key) => notify(eventClass, event === "del" ? "expired" : event, key);
});

export const countsNoMisses = altered(({ cache, stats }) =>
  cache.events.missed.on(() => stats.counts.keyspaceMisses--),
);

export const countsExpiryTwice = altered(({ cache, stats }) =>
  cache.events.expired.on(() => stats.counts.expiredKeys++),
);

/** It deletes every expired key, not only those that match. */
export const scanSweeps = plant("scan", (client, original) => {
  const { cache, db } = client;
  for (const entry of [...db.keys.all()]) db.findLive(cache.entries.key(entry).copy(), false);
  original(client);
});

export const packsAsZiplists: MakeEngine = (options) =>
  new Engine({
    ...options,
    profile: { ...HEALTHY, collections: { ...HEALTHY.collections, packName: "ziplist" } },
  });

/** The command first removes a key of any other type than its own. */
const seesOnlyStrings = (command: string): MakeEngine =>
  plant(command, (client, original) => {
    const { args, cache, db } = client;
    const entry = db.find(args.at(1));
    if (entry !== NO_ENTRY && cache.values.type(entry) !== "string") db.remove(entry);
    original(client);
  });

export const setnxSeesOnlyStrings = seesOnlyStrings("setnx");
export const appendReplacesOtherTypes = seesOnlyStrings("append");

export const expireOfZeroPersists = plant("expire", (client, original) => {
  if (client.args.text(2) !== "0") return original(client);
  const entry = client.db.write(client.args.at(1));
  if (entry !== NO_ENTRY) client.db.clearDeadline(entry);
  client.reply.integer(Number(entry !== NO_ENTRY));
});

export const expireIgnoresGt = ignoring("expire", /^GT$/);
export const setIgnoresKeepttl = ignoring("set", /^KEEPTTL$/);
export const getexIgnoresPersist = ignoring("getex", /^PERSIST$/);
export const setIgnoresXxBesideNx = misreading("set", (words) =>
  words.includes("NX") ? words.filter((word) => word !== "XX") : words,
);
export const expireatSetsNothing = plant("expireat", dropsDeadline(1));
export const persistKeepsDeadline = plant("persist", keepsDeadline);
export const psetexSetsNoDeadline = plant("psetex", dropsDeadline(1));
export const restoreSetsNoDeadline = plant("restore", dropsDeadline(1));
export const hpersistKeepsDeadline = plant("hpersist", ({ reply }) => {
  reply.array(1);
  reply.integer(1);
});

export const decrbyAdds = misreading("decrby", ([name = "", key = "", by]) => [name, key, `-${by}`]);

/** Runs the command with its lifetime passed through a floating-point number. */
const readingAsFloat = (isChosen: (text: string) => boolean): MakeEngine =>
  misreading("pexpireat", (words) =>
    words.map((word, at) => (at === 2 && isChosen(word) ? `${BigInt(Math.trunc(Number(word)))}` : word)),
  );

export const roundsHugeDeadlines = readingAsFloat((text) => /^\d+$/.test(text));
export const takesFractions = readingAsFloat((text) => text.includes("."));

export const copyRoundsDeadline = plant("copy", (client, original) => {
  original(client);
  const { args, db } = client;
  const entry = db.find(args.at(2));
  if (entry !== NO_ENTRY && db.hasDeadline(entry))
    db.setDeadline(entry, Math.floor(Number(db.deadlineMs(entry)) / 1000) * 1000);
});

export const blmoveCarriesDeadline = plant("blmove", (client, original) => {
  const { args, db } = client;
  const source = db.findLive(args.at(1), true);
  const deadlineMs = source === NO_ENTRY ? undefined : db.deadlineMs(source);
  original(client);
  const target = db.find(args.at(2));
  if (deadlineMs && target !== NO_ENTRY && !db.hasDeadline(target)) db.setDeadline(target, deadlineMs);
});

/** GET reads the clock afresh, even inside a script. */
export const expiresInsideScripts: MakeEngine = (options) =>
  new Engine({ ...options, profile: { ...HEALTHY, costs: PROFILES["7.0"].costs } }).intercept(
    "get",
    (client, original) => {
      const { state, loop } = client.cache;
      const { nowMs } = state;
      state.nowMs = Math.floor(loop.clock.now());
      original(client);
      state.nowMs = nowMs;
    },
  );
