import { Engine } from "../../../reference/index.ts";
import { NO_ENTRY, OpenEngine } from "../../../reference/tools.ts";
import type { MakeEngine } from "../../servers/engine-server.ts";
import { altered } from "./broken-eviction.ts";
import type { Client } from "./engine-parts.ts";

/** Runs `work` with every deadline still ahead. */
function beforeAllDeadlines({ cache: { state } }: Client, work: () => void): void {
  const { nowMs } = state;
  state.nowMs = 0;
  work();
  state.nowMs = nowMs;
}

export const skipsExpiryCheck = (name: string): MakeEngine =>
  altered((_, engine) =>
    engine.intercept(name, (client, original) => beforeAllDeadlines(client, () => original(client))),
  );

/** Article B's Redis 7.0: no cycle to speak of, and an EXISTS that only asks whether the key is held. */
export const articleBServer: MakeEngine = (options) =>
  skipsExpiryCheck("exists")({ ...options, settings: { "keyfall-expiry-strategy": "lazy" } });

export const neverExpires = altered((_, engine) => {
  engine.call("CONFIG", "SET", "keyfall-expiry-strategy", "periodic");
  engine.call("DEBUG", "SET-ACTIVE-EXPIRE", 0);
});

export const getHidesButKeeps = altered((_, engine) =>
  engine.intercept("get", (client, original) => {
    const entry = client.db.find(client.args.at(1));
    if (entry !== NO_ENTRY && client.db.isExpired(entry)) client.reply.nil();
    else original(client);
  }),
);

/** Article A's Redis: nothing that has expired reaches a snapshot or a rewritten log. */
export const filtersWhenWriting = altered((_, engine) => {
  for (const name of ["save", "bgsave", "bgrewriteaof"]) {
    engine.intercept(name, (client, original) => {
      const { db } = client;
      for (const entry of db.deadlines.all()) if (db.isExpired(entry)) db.remove(entry);
      original(client);
    });
  }
});

export const keepsExpiredKeysOnLoad: MakeEngine = (options) => {
  const engine = new Engine({ ...options, asReplica: true });
  if (!options.asReplica) engine.call("REPLICAOF", "NO", "ONE");
  return engine;
};

export const replicaDropsOnLoad: MakeEngine = (options) => {
  const engine = new OpenEngine({ ...options, asReplica: false });
  if (options.asReplica) engine.cache.setRole(true);
  return engine;
};

export const propagatesRelativeLifetimes = altered((_, engine) => {
  for (const name of ["set", "expire", "pexpire"]) {
    engine.intercept(name, (client, original) => {
      original(client);
      client.propagateAs = undefined;
    });
  }
});

export const keepsDeletionsToItself = altered(({ propagation }) => {
  const send = propagation.send.bind(propagation);
  propagation.send = (databaseId, command) => {
    if (command[0] !== "DEL") send(databaseId, command);
  };
});

/** Article A's replica, and Redis's before 3.2. */
export const replicaServesExpiredKeys = altered((_, engine) =>
  engine.intercept("get", (client, original) => {
    if (client.cache.state.isReplica) beforeAllDeadlines(client, () => original(client));
    else original(client);
  }),
);

export const replicaRunsTheCycle = altered(({ cache }) =>
  cache.events.ticked.on(() => {
    if (!cache.state.isReplica) return;
    for (const db of cache.keyspace.databases) {
      for (const entry of db.deadlines.all()) if (db.isExpired(entry)) db.expire(entry);
    }
  }),
);

export const promotionLeavesCycleOff = altered((_, engine) =>
  engine.intercept("replicaof", (client, original) => {
    original(client);
    client.cache.state.expiresActively = false;
  }),
);
