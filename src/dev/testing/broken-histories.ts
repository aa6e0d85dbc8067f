import seedrandom from "seedrandom";
import type { Slice } from "../../../reference/tools.ts";
import { NO_ENTRY } from "../../../reference/tools.ts";
import type { MakeEngine } from "../../servers/engine-server.ts";
import { misreading } from "./broken-commands.ts";
import { altered } from "./broken-eviction.ts";
import type { Database } from "./engine-parts.ts";
import { plant } from "./planted-bugs.ts";

/** Engines whose faults show only close to a deadline, or among many keys. */

const inEachDatabase = (change: (database: Database) => void): MakeEngine =>
  altered(({ cache }) => {
    for (let id = 0; id < 16; id++) change(cache.keyspace.database(id));
  });

export const deadlinesOffBy = (errorMs: number): MakeEngine =>
  inEachDatabase((database) => {
    const setDeadline = database.setDeadline.bind(database);
    database.setDeadline = (entry, deadlineMs) => setDeadline(entry, Number(deadlineMs) + errorMs);
  });

export const fieldsLive5MsLonger = misreading("hpexpire", (words) =>
  words.with(2, `${Number(words[2]) + 5}`),
);

export const pexpireOnlyShortens = plant("pexpire", (client, original) => {
  const { args, db } = client;
  const entry = db.findLive(args.at(1), true);
  const formerMs = entry === NO_ENTRY ? undefined : db.deadlineMs(entry);
  original(client);
  if (formerMs !== undefined && formerMs < (db.deadlineMs(entry) ?? 0)) db.setDeadline(entry, formerMs);
});

export const unlinkLeavesKey = plant("unlink", ({ args, db, reply }) =>
  reply.integer(Number(db.findLive(args.at(1), true) !== NO_ENTRY)),
);

/** `databasesOf` gives the databases in which the nth expiry is announced. */
export const announcingIn = (databasesOf: (own: number, nth: number) => number[]): MakeEngine =>
  altered(({ cache: { events } }) => {
    const emit = events.happened.emit.bind(events.happened);
    let expiries = 0;
    events.happened.emit = (own: number, key: Slice, eventClass: number, event: string) => {
      for (const id of event === "expired" ? databasesOf(own, ++expiries) : [own])
        emit(id, key, eventClass, event);
    };
  });

export const announcesEvictionAsExpiry = inEachDatabase((database) => {
  database.evict = (entry) => database.expire(entry);
});

export const evictsPermanentKeys = altered((_, engine) =>
  engine.intercept("persist", (client, original) => {
    original(client);
    const entry = client.db.find(client.args.at(1));
    if (entry !== NO_ENTRY && client.cache.settings.maxmemory > 0) client.db.evict(entry);
  }),
);

/** A healthy engine on a machine that holds it up after its commonest commands. */
export const stalling = (longestMs: number): MakeEngine =>
  altered(({ cache }, engine) => {
    const random = seedrandom.alea("stalls");
    for (const command of ["ping", "set", "psetex", "get", "exists", "pttl", "pexpire", "persist", "del"])
      engine.intercept(command, (client, original) => {
        original(client);
        cache.loop.clock.block(random() * longestMs);
      });
  });
