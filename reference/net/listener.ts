import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";
import { neighbours } from "../server/neighbours.ts";
import { Connection, type ConnectionParts } from "./connection.ts";

export interface Listener {
  readonly port: number;
  /** Such as `redis://127.0.0.1:6379`. */
  readonly url: string;
  /** Drops the connections and frees the port. The data stays. */
  close(): Promise<void>;
}

/** Serves RESP on 127.0.0.1. Port 0 takes any that is free. */
export async function listen(parts: ConnectionParts, port: number): Promise<Listener> {
  const sockets = new Set<Socket>();
  const listener = createServer({ noDelay: true }, (socket) => {
    new Connection(parts, socket);
    sockets.add(socket);
    socket.on("close", () => sockets.delete(socket));
  });
  await once(listener.listen(port, "127.0.0.1"), "listening");
  const address = listener.address() as AddressInfo;
  neighbours.set(address.port, parts);
  return {
    port: address.port,
    url: `redis://${address.address}:${address.port}`,
    async close() {
      if (listener.listening) neighbours.delete(address.port);
      const closed = [...sockets].map(
        (socket) => new Promise((resolve) => socket.destroy().on("close", resolve)),
      );
      await Promise.all([...closed, new Promise((resolve) => listener.close(resolve))]);
    },
  };
}
