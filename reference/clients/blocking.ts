import type { Client } from "../client.ts";
import type { Command } from "../commands/command.ts";
import type { TypeName } from "../keyspace/values.ts";
import type { Arguments } from "../protocol/arguments.ts";
import type { Server } from "../server.ts";
import { NO_ENTRY } from "../storage/entries.ts";
import type { Slice } from "../support/slice.ts";
import type { Timer } from "../time/clock.ts";
import { addressOf, databaseIdOf, type KeyAddress, keyOf } from "./key-address.ts";
import { Relation } from "./relation.ts";

interface Wait {
  readonly type: TypeName;
  readonly command: Command;
  readonly args: Arguments;
  readonly timer: Timer | undefined;
}

/** Clients that wait for a key to hold something. Each is served by running its command again. */
export class Blocking {
  private readonly waiters = new Relation<KeyAddress, Client>();
  private readonly waits = new Map<Client, Wait>();
  private readonly ready = new Set<KeyAddress>();

  constructor(private readonly server: Server) {
    server.hooks.keyModified.push((database, key) => {
      if (this.waits.size > 0) this.markReady(addressOf(database, key));
    });
    server.hooks.clientReset.push((client) => this.release(client));
  }

  /** Makes the client's running command wait. A timeout of 0 is none. */
  block(client: Client, keys: readonly Slice[], type: TypeName, timeoutMs: number): void {
    const { server } = this;
    const timeOut = (): void => {
      this.release(client);
      client.reply.nilArray();
      server.wake(client);
    };
    const timer = timeoutMs > 0 ? server.schedule(server.nowMs + timeoutMs, timeOut) : undefined;
    this.waits.set(client, { type, command: client.command!, args: client.args.copy(), timer });
    for (const key of keys) this.waiters.add(addressOf(client.db, key), client);
    client.isBlocked = true;
  }

  /** For a change that names no key, such as SWAPDB. */
  markAllReady(): void {
    for (const address of this.waiters.topics()) this.ready.add(address);
  }

  /** To be called after each command or transaction. Those who have waited longest go first. */
  serveReady(): void {
    if (this.ready.size === 0) return;
    for (const address of this.ready) {
      this.ready.delete(address);
      for (const client of [...this.waiters.of(address)]) this.serve(client, address);
    }
  }

  private markReady(address: KeyAddress): void {
    if (this.waiters.of(address).size > 0) this.ready.add(address);
  }

  private serve(client: Client, address: KeyAddress): void {
    const { server } = this;
    const { type, command, args } = this.waits.get(client)!;
    const entry = server.keyspace.database(databaseIdOf(address)).findLive(keyOf(address), true);
    if (entry === NO_ENTRY || server.values.type(entry) !== type) return;
    this.release(client);
    server.currentClient = client;
    client.command = command;
    client.args = args;
    server.dispatcher.execute(client, command);
    server.wake(client);
  }

  private release(client: Client): void {
    this.waits.get(client)?.timer?.cancel();
    if (this.waits.delete(client)) client.isBlocked = false;
    this.waiters.forget(client);
  }
}
