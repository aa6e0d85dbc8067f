import { Engine } from "../../../reference/index.ts";
import { NO_ENTRY } from "../../../reference/tools.ts";
import type { MakeEngine } from "../../servers/engine-server.ts";
import type { Fault } from "./engine-parts.ts";

export const plant =
  (command: string, fault: Fault): MakeEngine =>
  (options) =>
    new Engine(options).intercept(command, fault);

/** Nothing counts as expired while the engine believes that it is loading. */
export const overlooksExpiry: Fault = (client, original) => {
  client.cache.state.isLoading = true;
  try {
    original(client);
  } finally {
    client.cache.state.isLoading = false;
  }
};

export const dropsDeadline =
  (keyIndex: number): Fault =>
  (client, original) => {
    original(client);
    const entry = client.db.find(client.args.at(keyIndex));
    if (entry !== NO_ENTRY) client.db.clearDeadline(entry);
  };

export const keepsDeadline: Fault = (client, original) => {
  const { args, db } = client;
  const before = db.find(args.at(1));
  const deadlineMs = before === NO_ENTRY || db.isExpired(before) ? undefined : db.deadlineMs(before);
  original(client);
  const after = db.find(args.at(1));
  if (after !== NO_ENTRY && deadlineMs && !db.hasDeadline(after)) db.setDeadline(after, deadlineMs);
};

const roundsDown: Fault = (client, original) => {
  client.cache.state.nowMs += client.db.findLive(client.args.at(1), false) === NO_ENTRY ? 0 : 499;
  overlooksExpiry(client, original);
};

const losesDeadlineOnRotation: Fault = (client, original) => {
  if (client.args.at(1).equals(client.args.at(2))) dropsDeadline(1)(client, original);
  else original(client);
};

/** Engines with one expiry bug each, of the kinds that real servers and mocks have had. */
export const PLANTED_BUGS: Readonly<Record<string, MakeEngine>> = {
  "TYPE sees an expired key": plant("type", overlooksExpiry),
  "KEYS lists an expired key": plant("keys", overlooksExpiry),
  "PERSIST revives an expired key": plant("persist", overlooksExpiry),
  "HSET adds to an expired hash": plant("hset", overlooksExpiry),
  "INCR loses the deadline": plant("incr", dropsDeadline(1)),
  "RENAME loses the deadline": plant("rename", dropsDeadline(2)),
  "LMOVE onto the same list loses the deadline": plant("lmove", losesDeadlineOnRotation),
  "GETSET keeps the deadline": plant("getset", keepsDeadline),
  "SUNIONSTORE keeps the destination's deadline": plant("sunionstore", keepsDeadline),
  "TTL rounds down": plant("ttl", roundsDown),
};

/** A healthy engine whose clock and hash order are not the usual ones. */
export const shiftedEngine: MakeEngine = (options) => {
  const engine = new Engine({ ...options, seed: 99 });
  engine.advance(200_000_000_777);
  return engine;
};
