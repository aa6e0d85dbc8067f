import { type Behaviour, MEMORY_LIMIT_BYTES } from "../../core/capabilities.ts";
import { repeat } from "../../core/commands.ts";
import { infoFields } from "../../core/info.ts";
import { isErrorReply } from "../../core/observation.ts";
import type { Command, Settings } from "../../core/session.ts";
import type { Connection, Server } from "../../core/target.ts";

type Test = (connection: Connection, server: Server) => Promise<boolean>;

/** A cycle may take the key between its deadline and DBSIZE, but not every time. */
const TRIES = 20;
/** Three seconds, for what a server may do only once a second. */
const PATIENT_TRIES = 120;
/** Outlasts a cycle that runs once a second. */
const PAUSE_MS = 1100;
const KEYS = 32;
const BLOCK = "x".repeat(64 * 1024);

const BLOCKS_PAST_LIMIT = (1.5 * MEMORY_LIMIT_BYTES) / BLOCK.length;

/** What the spare server starts with, on which a behaviour is tried. */
export const BEHAVIOUR_SETTINGS: Readonly<Partial<Record<Behaviour, Settings>>> = {
  fitting: { maxmemory: MEMORY_LIMIT_BYTES, "maxmemory-policy": "noeviction" },
  refusing: { maxmemory: MEMORY_LIMIT_BYTES, "maxmemory-policy": "noeviction" },
  evicting: { maxmemory: MEMORY_LIMIT_BYTES, "maxmemory-policy": "allkeys-lru" },
  announcing: { "notify-keyspace-events": "Ex" },
};

const blocks = (count = KEYS): Command[] => [...repeat(count, (index) => ["SET", `block:${index}`, BLOCK])];

const figureOf = async (connection: Connection, field: string): Promise<number> =>
  Number(infoFields(await connection.call(["INFO"])).get(field));

async function eventually(server: Server, test: () => Promise<boolean>, most = TRIES): Promise<boolean> {
  for (let tries = 0; tries < most; tries++) {
    if (await test()) return true;
    await server.wait(25);
  }
  return false;
}

/** The plainest sign of each behaviour, on an empty server. */
export const BEHAVIOUR_TESTS: Readonly<Record<Behaviour, Test>> = {
  async counting(connection) {
    await connection.call(["SET", "one", "v"]);
    await connection.call(["SET", "two", "v"]);
    return (await connection.call(["DBSIZE"])) === 2;
  },
  holding: (connection, server) =>
    eventually(server, async () => {
      await connection.call(["SET", "brief", "v", "PX", 1]);
      await server.wait(5);
      const [held, value] = await connection.pipeline([["DBSIZE"], ["GET", "brief"]]);
      return held === 1 && value === null;
    }),
  async sweeping(connection, server) {
    await connection.call(["SET", "brief", "v", "PX", 1]);
    return eventually(server, async () => (await connection.call(["DBSIZE"])) === 0, PATIENT_TRIES);
  },
  async pausing(connection, server) {
    await connection.call(["DEBUG", "SET-ACTIVE-EXPIRE", 0]);
    const before = await figureOf(connection, "expired_keys");
    await connection.call(["SET", "brief", "v", "PX", 1]);
    await server.wait(PAUSE_MS);
    // A server without the counter shows nothing against it.
    return !((await figureOf(connection, "expired_keys")) > before);
  },
  async tallying(connection, server) {
    const before = await figureOf(connection, "expired_keys");
    await connection.call(["SET", "brief", "v", "PX", 1]);
    return eventually(
      server,
      async () => {
        await connection.call(["GET", "brief"]);
        return (await figureOf(connection, "expired_keys")) > before;
      },
      PATIENT_TRIES,
    );
  },
  async weighing(connection, server) {
    const before = await figureOf(connection, "used_memory");
    await connection.pipeline(blocks());
    return eventually(
      server,
      async () => (await figureOf(connection, "used_memory")) - before > (KEYS * BLOCK.length) / 2,
    );
  },
  async fitting(connection) {
    for (const write of blocks()) if (isErrorReply(await connection.call(write))) return false;
    return true;
  },
  async refusing(connection) {
    for (const write of blocks(BLOCKS_PAST_LIMIT))
      if (isErrorReply(await connection.call(write))) return true;
    return false;
  },
  async evicting(connection, server) {
    // A server that is over the limit when empty takes no key, unless the limit can be lifted meanwhile.
    await connection.call(["CONFIG", "SET", "maxmemory", 0]);
    const lookUps: Command[] = [];
    for (const write of blocks(BLOCKS_PAST_LIMIT))
      if (!isErrorReply(await connection.call(write))) lookUps.push(["EXISTS", write[1] ?? ""]);
    await connection.call(["CONFIG", "SET", "maxmemory", MEMORY_LIMIT_BYTES]);
    return eventually(server, async () => {
      await connection.call(["SET", "one more", "v"]);
      return (await connection.pipeline(lookUps)).includes(0);
    });
  },
  async announcing(connection, server) {
    let isAnnounced = false;
    await (await server.connect()).subscribe("__keyevent@*__:expired", () => {
      isAnnounced = true;
    });
    await connection.call(["SET", "brief", "v", "PX", 1]);
    return eventually(server, async () => {
      await connection.call(["GET", "brief"]);
      return isAnnounced;
    });
  },
};
