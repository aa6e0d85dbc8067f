import { spawn } from "node:child_process";
import { once } from "node:events";
import getPort from "get-port";
import { onTestFinished } from "vitest";
import type { Reply } from "../../core/observation.ts";
import type { Command } from "../../core/session.ts";
import { LOOPBACK, SocketConnection, withConnection } from "../../servers/connection.ts";
import { eventually } from "../../servers/deadline.ts";
import { installFromCondaForge } from "../../servers/release.ts";
import { scratchFolder } from "./command-line.ts";

export const redisServerPath = (): Promise<string> =>
  installFromCondaForge({ product: "redis", version: "7.2" });

export interface RunningRedis {
  readonly port: number;
  call(...command: Command): Promise<Reply>;
}

/** Redis 7.2 as someone else would have started it, until the test ends. */
export async function startRedis(...args: string[]): Promise<RunningRedis> {
  const port = await getPort({ host: LOOPBACK });
  const own = ["--port", String(port), "--bind", LOOPBACK, "--save", ""];
  const child = spawn(await redisServerPath(), [...own, ...args], { cwd: scratchFolder(), stdio: "ignore" });
  const exited = once(child, "exit");
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await exited;
  });
  const call = (...command: Command): Promise<Reply> =>
    withConnection(SocketConnection.open({ host: LOOPBACK, port }), (connection) => connection.call(command));
  if (!(await eventually(() => call("PING").then(Boolean, () => false))))
    throw new Error("redis-server did not start");
  return { port, call };
}
