import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import type { Server } from "../server.ts";
import { Connection } from "./connection.ts";

export interface Listener {
  readonly port: number;
  /** Drops the connections and frees the port. The data stays. */
  close(): Promise<void>;
}

/** Serves RESP on 127.0.0.1. Port 0 takes any that is free. */
export async function listen(server: Server, port: number): Promise<Listener> {
  const sockets = new Set<Socket>();
  const listener = createServer({ noDelay: true, pauseOnConnect: true }, (accepted) => {
    const { socket } = new Connection(server, accepted);
    sockets.add(socket);
    socket.on("close", () => sockets.delete(socket));
  });
  await once(listener.listen(port, "127.0.0.1"), "listening");
  server.port = (listener.address() as AddressInfo).port;
  return {
    port: server.port,
    async close() {
      const closed = [...sockets].map(
        (socket) => new Promise((resolve) => socket.destroy().on("close", resolve)),
      );
      await Promise.all([...closed, new Promise((resolve) => listener.close(resolve))]);
    },
  };
}
