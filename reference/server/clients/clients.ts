import { type Reply, replyWith, type Structure } from "../../base/resp/reply.ts";
import { Signal } from "../../base/signal.ts";
import type { Cache } from "../../cache/cache.ts";
import { Client, type Transport } from "../client.ts";

/** A list is a push, and a text is a status line, as a monitor gets. */
type Message = readonly Structure[] | string;

/** The clients of one server. */
export class Clients {
  /** Those with a socket. */
  readonly connected = new Set<Client>();
  /** The one whose command is running. */
  current: Client | undefined;
  /** A client has gone or sent RESET: forget what it watches, waits for or listens to. */
  readonly reset = new Signal<Client>();
  private readonly awakened = new Set<Client>();
  /** Messages for the client whose command is running, which must not land inside its reply. */
  private readonly held: [Client, Message][] = [];
  private nextId = 1;

  constructor(private readonly cache: Cache) {}

  create(reply: Reply, transport?: Transport): Client {
    const client = new Client(this.nextId++, this.cache, reply, transport);
    if (transport) this.cache.state.connections = this.connected.add(client).size;
    return client;
  }

  disconnect(client: Client): void {
    if (!this.connected.delete(client)) return;
    this.cache.state.connections = this.connected.size;
    this.awakened.delete(client);
    this.reset.emit(client);
  }

  withId(id: number): Client | undefined {
    for (const client of this.connected) if (client.id === id) return client;
    return undefined;
  }

  /** Sends a message that the client has not asked for. */
  push(client: Client, message: Message): void {
    if (client === this.current) this.held.push([client, message]);
    else this.write(client, message);
  }

  /** To be called once a command's reply is complete. */
  deliverHeld(): void {
    if (this.held.length > 0)
      for (const [client, message] of this.held.splice(0)) this.write(client, message);
  }

  /** Tells the cache whose work it is doing. */
  serve(client: Client): void {
    const { state } = this.cache;
    this.current = client;
    state.isFollowing = client.isPrimary;
    state.hidesUse = client.noTouch;
  }

  rest(): void {
    const { state } = this.cache;
    this.current = undefined;
    state.isFollowing = state.hidesUse = false;
  }

  /** At the end of this pass, sends what was written to the client and lets it go on if it was blocked. */
  wake(client: Client): void {
    this.awakened.add(client);
  }

  serveAwakened(): void {
    if (this.awakened.size > 0) this.resumeAll();
  }

  private write(client: Client, message: Message): void {
    if (!client.transport) return;
    if (typeof message === "string") client.reply.status(message);
    else {
      client.reply.push(message.length);
      for (const part of message) replyWith(client.reply, part);
    }
    this.wake(client);
  }

  private resumeAll(): void {
    const clients = [...this.awakened];
    this.awakened.clear();
    for (const { transport } of clients) transport?.flush();
    for (const { transport } of clients) transport?.resume();
  }
}
