import { fork } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { extname } from "node:path";
import { pathToFileURL } from "node:url";
import type { EngineOptions } from "../../reference/index.ts";
import { TargetDown } from "../core/exit.ts";
import type { Connection, Server } from "../core/target.ts";
import { assertOpen, onCleanup } from "./cleanup.ts";
import { Connections, LOOPBACK, SocketConnection } from "./connection.ts";
import { realClock } from "./deadline.ts";
import { isGone } from "./pulse.ts";

const EXTENSION = extname(import.meta.url);
const ENTRY = new URL(`./engine-process-main${EXTENSION}`, import.meta.url);
const LOADER =
  EXTENSION === ".ts" ? ["--import", pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href] : [];

/** The engine in a process of its own, on the real clock. */
export async function startEngineProcess(
  options: EngineOptions,
): Promise<Server & { readonly port: number }> {
  assertOpen();
  const child = fork(ENTRY, [JSON.stringify(options)], { execArgv: LOADER, detached: true });
  const exited = once(child, "exit");
  const kill = onCleanup(async () => {
    child.kill("SIGKILL");
    await exited;
  });
  const [port] = await Promise.race([once(child, "message"), exited.then(() => [])]);
  if (typeof port !== "number") throw new TargetDown("the engine's process did not start");
  const connections = new Connections();
  const open = (): Promise<Connection> => SocketConnection.open({ host: LOOPBACK, port });
  return {
    ...realClock,
    port,
    connect: () => connections.add(open()),
    async stop() {
      connections.closeAll();
      const hasDied = !child.killed && (await isGone(open()));
      await kill();
      if (hasDied) throw new TargetDown("the engine's process died");
    },
  };
}
