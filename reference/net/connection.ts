import type { Socket } from "node:net";
import type { Arguments } from "../base/resp/arguments.ts";
import { ProtocolError, type RequestLimits, RequestParser } from "../base/resp/parser.ts";
import { RespWriter } from "../base/resp/resp-writer.ts";
import type { Client, Transport } from "../server/client.ts";
import type { Server } from "../server/server.ts";

/**
 * With this much unsent, a client's requests wait until it has read its replies. They are still read, because some
 * clients write a whole pipeline first. Published messages cannot wait, so a subscriber or a monitor is dropped sooner.
 */
const BACKLOG_BYTES = 256 * 1024 * 1024;
const SUBSCRIBER_BACKLOG_BYTES = 32 * 1024 * 1024;
const UNAUTHENTICATED_ARGUMENTS = 10;
const UNAUTHENTICATED_ARGUMENT_BYTES = 16 * 1024;

/** Any web page can send a request to a local port, and the lines of its body would be run as commands. */
const isHttp = (args: Arguments): boolean => args.is(0, "post") || args.is(0, "host:");

export type ConnectionParts = Pick<Server, "cache" | "clients" | "dispatcher" | "stats">;

/** Joins a socket to a client: one read is one pass of the event loop, and is answered by one write. */
export class Connection implements Transport, RequestLimits {
  readonly address: string;
  private readonly output = new RespWriter();
  private readonly parser = new RequestParser(this);
  private readonly client: Client;
  private isClosing = false;
  /** KEYFALL ADVANCE runs other passes in mid-command, and those must not start on the next request. */
  private isServing = false;

  constructor(
    private readonly parts: ConnectionParts,
    private readonly socket: Socket,
  ) {
    this.address = `${socket.remoteAddress}:${socket.remotePort}`;
    this.client = parts.clients.create(this.output, this);
    parts.stats.counts.connectionsReceived++;
    socket.on("data", (chunk) => this.receive(chunk));
    socket.on("drain", () => this.resume());
    socket.on("error", () => socket.destroy());
    socket.on("end", () => this.leave());
    socket.on("close", () => this.leave());
  }

  flush(): void {
    this.send();
    const { subscriptions, isMonitor } = this.client;
    if (this.socket.writableLength > SUBSCRIBER_BACKLOG_BYTES && (subscriptions > 0 || isMonitor))
      this.drop();
  }

  resume(): void {
    if (this.isServing) return;
    this.parts.cache.loop.beginPass();
    this.isServing = true;
    this.serve();
    this.isServing = false;
    this.parts.cache.loop.endPass();
  }

  close(): void {
    this.isClosing = true;
    if (this.parts.clients.current !== this.client) this.drop();
  }

  checkArgumentCount(count: number): void {
    if (count > this.parts.cache.profile.maxRequestArguments)
      throw new ProtocolError("invalid multibulk length");
    if (count > UNAUTHENTICATED_ARGUMENTS && this.client.needsAuthentication) {
      throw new ProtocolError("unauthenticated multibulk length");
    }
  }

  checkArgumentLength(bytes: number): void {
    if (bytes <= UNAUTHENTICATED_ARGUMENT_BYTES) return;
    if (bytes > this.parts.cache.settings["proto-max-bulk-len"])
      throw new ProtocolError("invalid bulk length");
    if (this.client.needsAuthentication) throw new ProtocolError("unauthenticated bulk length");
  }

  private drop(): void {
    this.socket.destroy();
    this.leave();
  }

  /** At once, so that nothing more is popped or published for a client that has gone. */
  private leave(): void {
    this.isClosing = true;
    this.parts.clients.disconnect(this.client);
  }

  private receive(chunk: Buffer): void {
    if (this.isClosing) return;
    this.parts.stats.counts.netInputBytes += chunk.length;
    this.parser.feed(chunk);
    this.resume();
    this.client.heardMs = this.parts.cache.state.preciseNowMs;
    if (this.parser.heldBytes > this.parts.cache.settings["client-query-buffer-limit"]) this.drop();
  }

  private serve(): void {
    const { socket } = this;
    let isBacklogged: boolean;
    do {
      isBacklogged = !this.runRequests(BACKLOG_BYTES - socket.writableLength);
      this.send();
    } while (isBacklogged && socket.writable && !socket.writableNeedDrain);
    if (this.isClosing) socket.destroySoon();
  }

  /** False if it stopped for lack of room for the replies. */
  private runRequests(roomBytes: number): boolean {
    const { client, parser, output } = this;
    try {
      while (!this.isClosing && !client.wish && !client.isPostponed) {
        if (output.pendingBytes >= roomBytes) return false;
        if (!parser.next()) break;
        if (isHttp(parser.args)) this.isClosing = true;
        else this.parts.dispatcher.dispatch(client, parser.args);
      }
    } catch (error) {
      // Any other fault leaves a reply half written, so it too ends the connection.
      output.error(`ERR ${error instanceof ProtocolError ? `Protocol error: ${error.message}` : error}`);
      this.parts.clients.rest();
      this.isClosing = true;
    }
    return true;
  }

  private send(): void {
    const { output, socket } = this;
    this.parts.stats.counts.netOutputBytes += output.pendingBytes;
    while (output.pendingBytes > 0) {
      const piece = output.take();
      if (socket.writable) socket.write(piece);
    }
    if (socket.writableLength === 0) output.reuse();
  }
}
