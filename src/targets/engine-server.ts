import type { Engine, EngineOptions } from "../../reference/index.ts";
import type { Server } from "../core/target.ts";
import { Connections, LOOPBACK, SocketConnection } from "./connection.ts";

export type MakeEngine = (options: EngineOptions) => Engine;

/** An engine in this process, on its virtual clock, behind a socket like any other server. */
export async function startEngineServer(makeEngine: MakeEngine, options: EngineOptions): Promise<Server> {
  const engine = makeEngine(options);
  const listener = await engine.listen();
  const connections = new Connections();
  const startMs = engine.now();
  return {
    connect: () => connections.add(SocketConnection.open({ host: LOOPBACK, port: listener.port })),
    wait: async (ms) => engine.advance(ms),
    clock: () => engine.now() - startMs,
    async stop() {
      connections.closeAll();
      await listener.close();
    },
  };
}
