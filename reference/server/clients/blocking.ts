import type { ReplyError } from "../../base/errors.ts";
import type { Arguments } from "../../base/resp/arguments.ts";
import { Listening } from "../../base/signal.ts";
import type { Slice } from "../../base/slice.ts";
import type { Timer } from "../../base/time/clock.ts";
import type { Cache } from "../../cache/cache.ts";
import { NO_ENTRY } from "../../cache/entries.ts";
import type { Client, Wish } from "../client.ts";
import type { Clients } from "./clients.ts";
import { addressOf, databaseIdOf, type KeyAddress, keyOf } from "./key-address.ts";
import { Relation } from "./relation.ts";

interface Wait {
  readonly timer: Timer | undefined;
  finish(outcome: Arguments | ReplyError): void;
}

/** Clients that wait for a key to hold something. Each is served by running its command again. */
export class Blocking {
  private readonly waiters = new Relation<KeyAddress, Client>();
  private readonly waits = new Map<Client, Wait>();
  private readonly ready = new Set<KeyAddress>();
  private readonly listening: Listening;

  constructor(
    private readonly cache: Pick<Cache, "events" | "keyspace" | "values" | "loop" | "state">,
    private readonly clients: Clients,
  ) {
    this.listening = new Listening(() => [
      cache.events.modified.on((id, key) => this.noteChange(id, key)),
      // The loss of a stream's group is announced, but does not count as a modification.
      cache.events.happened.on(
        (id, key, _class, event) => event === "xgroup-destroy" && this.noteChange(id, key),
      ),
      cache.events.replacing.on(() => {
        for (const address of this.waiters.topics()) this.ready.add(address);
      }),
    ]);
    clients.reset.on((client) => this.release(client));
  }

  block(client: Client, { keys, timeoutMs }: Wish, finish: Wait["finish"]): void {
    const { loop, state } = this.cache;
    const timer =
      timeoutMs > 0 ? loop.schedule(state.nowMs + timeoutMs, () => this.interrupt(client)) : undefined;
    this.waits.set(client, { timer, finish });
    for (const key of keys) this.waiters.add(addressOf(client.db.id, key), client);
    this.listening.set(true);
  }

  /** Ends the wait as its timeout does, or with an error. False if the client is not waiting. */
  interrupt(client: Client, error?: ReplyError): boolean {
    const wait = this.waits.get(client);
    if (!wait) return false;
    this.release(client);
    if (error) wait.finish(error);
    else client.reply.nilArray();
    this.clients.wake(client);
    return true;
  }

  /** To be called after each request, and at the end of each pass. Those who have waited longest go first. */
  serveReady(): void {
    if (this.ready.size > 0) this.serveAll();
  }

  private noteChange(id: number, key: Slice): void {
    if (this.waiters.of(addressOf(id, key)).size > 0) this.ready.add(addressOf(id, key));
  }

  private serveAll(): void {
    for (const address of this.ready) {
      this.ready.delete(address);
      for (const client of [...this.waiters.of(address)]) this.serve(client, address);
    }
    this.clients.rest();
  }

  private serve(client: Client, address: KeyAddress): void {
    const { keyspace, values } = this.cache;
    const { finish } = this.waits.get(client)!;
    const key = keyOf(address);
    const entry = keyspace.database(databaseIdOf(address)).findLive(key, true);
    const outcome = client.wish!.retry(key.text(), entry === NO_ENTRY ? undefined : values.collection(entry));
    if (!outcome) return;
    this.release(client);
    this.clients.serve(client);
    finish(outcome);
    this.clients.deliverHeld();
    this.clients.wake(client);
  }

  private release(client: Client): void {
    this.waits.get(client)?.timer?.cancel();
    this.waits.delete(client);
    client.wish = undefined;
    this.waiters.forget(client);
    this.listening.set(this.waits.size > 0);
  }
}
