import { once } from "node:events";
import { createWriteStream } from "node:fs";
import { connect } from "node:net";
import { pipeline } from "node:stream/promises";
import { LOOPBACK } from "../../servers/connection.ts";

/** Writes what MONITOR shows of a local server to `path`, while `work` runs. */
export async function capturing(port: number, path: string, work: () => Promise<unknown>): Promise<void> {
  const socket = connect(port, LOOPBACK);
  const written = pipeline(socket, createWriteStream(path));
  socket.write("MONITOR\r\n");
  await once(socket, "data");
  await work().finally(() => socket.write("QUIT\r\n"));
  await written;
}
