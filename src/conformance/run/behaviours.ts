import type { Behaviour } from "../../core/capabilities.ts";
import { repeat } from "../../core/commands.ts";
import { infoFields } from "../../core/info.ts";
import { isErrorReply } from "../../core/observation.ts";
import type { Command } from "../../core/session.ts";
import type { Connection, Server } from "../../core/target.ts";

type Test = (connection: Connection, server: Server) => Promise<boolean>;

/** A cycle may take the key between its deadline and DBSIZE, but not every time. */
const TRIES = 20;
/** Three seconds, for what a server may do only once a second. */
const PATIENT_TRIES = 120;
const KEYS = 32;
const BLOCK = "x".repeat(64 * 1024);

const blocks = (): Command[] => [...repeat(KEYS, (index) => ["SET", `block:${index}`, BLOCK])];

const figureOf = async (connection: Connection, field: string): Promise<number> =>
  Number(infoFields(await connection.call(["INFO"])).get(field));

async function takes(connection: Connection, settings: Record<string, string>): Promise<boolean> {
  for (const setting of Object.entries(settings))
    if (isErrorReply(await connection.call(["CONFIG", "SET", ...setting]))) return false;
  return true;
}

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
  async refusing(connection) {
    if (!(await takes(connection, { "maxmemory-policy": "noeviction", maxmemory: "1" }))) return false;
    for (const write of blocks()) if (isErrorReply(await connection.call(write))) return true;
    return false;
  },
  async evicting(connection, server) {
    const writes = blocks();
    if ((await connection.pipeline(writes)).some(isErrorReply)) return false;
    if (!(await takes(connection, { "maxmemory-policy": "allkeys-lru", maxmemory: "1" }))) return false;
    return eventually(server, async () => {
      await connection.call(["SET", "one more", "v"]);
      return (await connection.pipeline(writes.map(([, key = ""]) => ["EXISTS", key]))).includes(0);
    });
  },
  async announcing(connection, server) {
    if (!(await takes(connection, { "notify-keyspace-events": "Ex" }))) return false;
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
