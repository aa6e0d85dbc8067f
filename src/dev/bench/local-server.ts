import { TargetDown } from "../../core/exit.ts";
import { infoFields } from "../../core/info.ts";
import type { Settings } from "../../core/session.ts";
import { LOOPBACK, SocketConnection } from "../../servers/connection.ts";
import { eventually } from "../../servers/deadline.ts";
import { localHost } from "../../servers/local-host.ts";
import { installFromCondaForge, type Release } from "../../servers/release.ts";

export interface LocalServer {
  readonly port: number;
  readonly connection: SocketConnection;
  info(field: string): Promise<number>;
  stop(): Promise<void>;
}

/** One release for each way of laying out keys. */
export const BENCHED = ["redis:7.2", "redis:8.8", "valkey:9.1"];

export function programOf(release: string): Promise<string> {
  const [product, version] = release.split(":");
  return installFromCondaForge({ product, version } as Release);
}

/** A local program with Redis's own defaults, because the network of a container would slow it down. It has loaded any snapshot in `dir`. */
export async function startLocalServer(program: string, settings: Settings = {}): Promise<LocalServer> {
  const slot = await localHost(program).reserve();
  const { port } = slot;
  const all = { save: "", ...settings, port, bind: LOOPBACK };
  const process = slot.spawn(Object.entries(all).flatMap(([name, value]) => [`--${name}`, `${value}`]));
  let connection: SocketConnection | undefined;
  const isReady = async (): Promise<boolean> => {
    connection ??= await SocketConnection.open({ host: LOOPBACK, port }).catch(() => undefined);
    return (await connection?.call(["PING"])) === "PONG";
  };
  if (!(await eventually(isReady, 120_000)) || !connection) throw new TargetDown(`${program} did not start`);
  const open = connection;
  return {
    port,
    connection: open,
    info: async (field) => Number(infoFields(await open.call(["INFO"])).get(field)),
    async stop() {
      open.close();
      await process.kill();
      await slot.release();
    },
  };
}
