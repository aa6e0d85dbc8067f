import { meetsWholly, type Need } from "../../core/capabilities.ts";
import { infoFields } from "../../core/info.ts";
import type { Connection, Server, Target } from "../../core/target.ts";
import { ask } from "../../servers/probe.ts";
import type { Reload } from "./step.ts";

const POLL_MS = 10;
const MOST_POLLS = 3000;

/** Loading writes files, so it is only for a server that keyfall started in a folder of its own. */
const NEEDS: Readonly<Record<Reload, readonly Need[]>> = {
  RELOAD: ["files", "debug"],
  LOADAOF: ["files", "debug", "config", "info"],
};

export async function stopLog(connection: Connection): Promise<void> {
  await connection.call(["CONFIG", "SET", "appendonly", "no"]);
}

/** Starts a new log from what the server holds. False if it does not. */
export async function startLog(server: Server, connection: Connection): Promise<boolean> {
  if ((await connection.call(["CONFIG", "SET", "appendonly", "yes"])) !== "OK") return false;
  for (let poll = 0; poll < MOST_POLLS; poll++) {
    const info = infoFields(await connection.call(["INFO", "persistence"]));
    const rewriting = ["aof_rewrite_in_progress", "aof_rewrite_scheduled"].map((field) => info.get(field));
    if (!rewriting.includes("1")) {
      // Redis 6.2 does not load an empty log.
      await connection.pipeline([
        ["SET", "z", "v"],
        ["DEL", "z"],
      ]);
      return rewriting.includes("0");
    }
    await server.wait(POLL_MS);
  }
  return false;
}

async function takes(how: Reload, server: Server): Promise<boolean> {
  const reply = await ask(
    () => server.connect(),
    async (connection) => {
      if (how === "RELOAD") return connection.call(["DEBUG", how]);
      const loaded = (await startLog(server, connection)) && (await connection.call(["DEBUG", how]));
      await stopLog(connection);
      return loaded;
    },
  );
  return reply === "OK";
}

/** The ways in which both sides can load a copy of their data. */
export async function reloadsOf(sides: readonly (readonly [Target, Server])[]): Promise<Reload[]> {
  const reloads: Reload[] = [];
  for (const how of ["RELOAD", "LOADAOF"] as const) {
    const isAllowed = sides.every(([{ lacks }]) => NEEDS[how].every((need) => meetsWholly(lacks, need)));
    if (isAllowed && (await Promise.all(sides.map(([, server]) => takes(how, server)))).every(Boolean))
      reloads.push(how);
  }
  return reloads;
}
