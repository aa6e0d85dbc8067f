import type { Socket } from "node:net";
import { Client, type Transport } from "../client.ts";
import { ProtocolError, type RequestLimits, RequestParser } from "../protocol/parser.ts";
import { RespWriter } from "../protocol/resp-writer.ts";
import type { Server } from "../server.ts";
import { withSharedReads } from "./shared-reads.ts";

/**
 * With this much unsent, a client's requests wait until it has read its replies, and with as much
 * waiting, they are no longer read. Published messages cannot wait, so a subscriber is dropped.
 */
const BACKLOG_BYTES = 32 * 1024 * 1024;
const UNAUTHENTICATED_ARGUMENTS = 10;
const UNAUTHENTICATED_ARGUMENT_BYTES = 16 * 1024;

/** Joins a socket to a client: one read is one pass of the event loop, and is answered by one write. */
export class Connection implements Transport, RequestLimits {
  readonly socket: Socket;
  readonly address: string;
  private readonly output = new RespWriter();
  private readonly parser = new RequestParser(this);
  private readonly client: Client;
  private isClosing = false;

  constructor(
    private readonly server: Server,
    accepted: Socket,
  ) {
    const socket = withSharedReads(accepted, (chunk) => this.receive(chunk));
    this.socket = socket;
    this.address = `${socket.remoteAddress}:${socket.remotePort}`;
    this.client = new Client(server, this.output, this);
    server.connect(this.client);
    socket.on("drain", () => this.resume());
    socket.on("error", () => socket.destroy());
    socket.on("end", () => this.leave());
    socket.on("close", () => this.leave());
  }

  flush(): void {
    this.send();
    if (this.socket.writableLength > BACKLOG_BYTES && this.client.subscriptions > 0) this.drop();
  }

  resume(): void {
    this.server.beginPass();
    this.serve();
    this.server.endPass();
  }

  close(): void {
    this.isClosing = true;
    if (this.server.currentClient !== this.client) this.drop();
  }

  checkArgumentCount(count: number): void {
    if (count > this.server.profile.maxRequestArguments) throw new ProtocolError("invalid multibulk length");
    if (count > UNAUTHENTICATED_ARGUMENTS && this.client.needsAuthentication) {
      throw new ProtocolError("unauthenticated multibulk length");
    }
  }

  checkArgumentLength(bytes: number): void {
    if (bytes <= UNAUTHENTICATED_ARGUMENT_BYTES) return;
    if (bytes > this.server.settings["proto-max-bulk-len"]) throw new ProtocolError("invalid bulk length");
    if (this.client.needsAuthentication) throw new ProtocolError("unauthenticated bulk length");
  }

  private drop(): void {
    this.socket.destroy();
    this.leave();
  }

  /** At once, so that nothing more is popped or published for a client that has gone. */
  private leave(): void {
    this.isClosing = true;
    if (this.server.clients.has(this.client)) this.server.disconnect(this.client);
  }

  private receive(chunk: Buffer): void {
    if (this.isClosing) return;
    this.server.stats.netInputBytes += chunk.length;
    this.parser.feed(chunk);
    this.resume();
    this.parser.release(chunk);
    if (this.parser.heldBytes > this.server.settings["client-query-buffer-limit"]) this.drop();
  }

  private serve(): void {
    const { socket } = this;
    let isBacklogged: boolean;
    do {
      isBacklogged = !this.runRequests(BACKLOG_BYTES - socket.writableLength);
      this.send();
    } while (isBacklogged && socket.writable && !socket.writableNeedDrain);
    if (this.isClosing) socket.destroySoon();
    else if (isBacklogged && this.parser.heldBytes > BACKLOG_BYTES) socket.pause();
    else if (socket.isPaused()) socket.resume();
  }

  /** False if it stopped for lack of room for the replies. */
  private runRequests(roomBytes: number): boolean {
    const { client, parser, output } = this;
    try {
      while (!this.isClosing && !client.isBlocked) {
        if (output.pendingBytes >= roomBytes) return false;
        if (!parser.next()) break;
        this.server.dispatcher.dispatch(client, parser.args);
      }
    } catch (error) {
      // Any other fault leaves a reply half written, so it too ends the connection.
      output.error(`ERR ${error instanceof ProtocolError ? `Protocol error: ${error.message}` : error}`);
      this.server.currentClient = undefined;
      this.isClosing = true;
    }
    return true;
  }

  private send(): void {
    const { output, socket } = this;
    this.server.stats.netOutputBytes += output.pendingBytes;
    while (output.pendingBytes > 0) {
      const piece = output.take();
      if (socket.writable) socket.write(piece);
    }
  }
}
