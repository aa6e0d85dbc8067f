import type { Arguments } from "../../base/resp/arguments.ts";
import { Listening } from "../../base/signal.ts";
import type { Slice } from "../../base/slice.ts";
import type { Cache } from "../../cache/cache.ts";
import type { Client } from "../client.ts";
import type { Command } from "../command.ts";
import { keysRead } from "../key-positions.ts";
import type { Clients } from "./clients.ts";
import { Relation } from "./relation.ts";

/** How one client has asked to be told. */
export interface Tracker {
  /** Which of its reads count. A broadcast goes by prefixes instead. */
  readonly mode: "default" | "optin" | "optout" | "bcast";
  /** The id of the client that gets the messages in its place, or 0. */
  readonly redirect: number;
  readonly skipsOwnWrites: boolean;
  /** CLIENT CACHING has made an exception of the next command. */
  isExcepted: boolean;
  isRedirectBroken: boolean;
}

/** Client-side caching: tells clients when a key that they may hold changes, expires or is evicted. */
export class Tracking {
  readonly trackers = new Map<Client, Tracker>();
  /** By name alone, whatever the database. A reader stays listed until the key changes, even if it has left. */
  readonly readers = new Relation<string, Client>();
  readonly prefixes = new Relation<string, Client>();
  /** Broadcasts wait for the end of the pass: the keys, each with the client that last wrote it. */
  private readonly changed = new Map<string, Client | undefined>();
  private readonly listening: Listening;

  constructor(
    private readonly cache: Pick<Cache, "events" | "settings" | "state" | "profile">,
    private readonly clients: Clients,
  ) {
    const { events } = cache;
    const disown = (_id: number, key: Slice): void => {
      if (this.changed.has(key.text())) this.changed.set(key.text(), undefined);
    };
    this.listening = new Listening(() => [
      events.modified.on((_, key) => this.noteChange(key.text())),
      events.expired.on(disown),
      events.evicted.on(disown),
      events.flushed.on(() => this.invalidateAll()),
    ]);
    clients.reset.on((client) => this.stop(client));
  }

  get isActive(): boolean {
    return this.trackers.size > 0;
  }

  start(client: Client, tracker: Tracker, prefixes: readonly string[]): void {
    this.trackers.set(client, tracker);
    for (const prefix of prefixes) this.prefixes.add(prefix, client);
    this.listening.set(true);
  }

  stop(client: Client): void {
    this.trackers.delete(client);
    this.prefixes.forget(client);
    this.listening.set(this.isActive || this.readers.topicCount > 0);
  }

  /** To be called after each command, also inside a transaction or a script. */
  noteReads({ isScript }: Client, command: Command, args: Arguments): void {
    const client = this.clients.current;
    const tracker = client && this.trackers.get(client);
    if (!tracker || tracker.mode === "bcast" || !command.flags.includes("readonly")) return;
    if (tracker.isExcepted !== (tracker.mode === "optin")) return;
    const declared = isScript && this.cache.profile.scripts.tracksDeclaredKeys;
    const keys = declared ? client.args.texts(3).slice(0, client.args.integer(2)) : keysRead(command, args);
    for (const key of keys) this.readers.add(key, client);
  }

  /** To be called after each request. */
  endRequest(client: Client, command: Command | undefined): void {
    const tracker = this.trackers.get(client);
    if (tracker && !client.isInTransaction && command?.parent?.name !== "client") tracker.isExcepted = false;
    const limit = this.cache.settings["tracking-table-max-keys"] || Infinity;
    for (const key of this.readers.topics()) {
      if (this.readers.topicCount <= limit) break;
      this.invalidate(key, undefined);
    }
  }

  /** To be called at the end of each pass. */
  broadcast(): void {
    if (this.changed.size === 0) return;
    const keys = [...this.changed.keys()].sort();
    for (const prefix of [...this.prefixes.topics()].sort()) {
      for (const client of this.prefixes.of(prefix)) {
        const { skipsOwnWrites } = this.trackers.get(client)!;
        const told = keys.filter(
          (key) => key.startsWith(prefix) && !(skipsOwnWrites && this.changed.get(key) === client),
        );
        if (told.length > 0) this.tell(client, told);
      }
    }
    this.changed.clear();
  }

  private noteChange(key: string): void {
    if (this.cache.state.isLoading) return;
    if (this.prefixes.topicCount > 0) this.changed.set(key, this.clients.current);
    this.invalidate(key, this.clients.current);
  }

  private invalidate(key: string, writer: Client | undefined): void {
    for (const client of this.readers.of(key)) {
      const tracker = this.trackers.get(client);
      this.readers.remove(key, client);
      if (tracker && tracker.mode !== "bcast" && !(tracker.skipsOwnWrites && client === writer))
        this.tell(client, [key]);
    }
  }

  private invalidateAll(): void {
    for (const client of this.trackers.keys()) this.tell(client, null);
    this.readers.clear();
  }

  /** RESP2 can carry the message only to another connection, which has subscribed. */
  private tell(client: Client, keys: readonly string[] | null): void {
    const tracker = this.trackers.get(client)!;
    const target = tracker.redirect ? this.clients.withId(tracker.redirect) : client;
    if (!target) {
      tracker.isRedirectBroken = true;
      if (client.reply.protocol === 3) this.clients.push(client, ["tracking-redir-broken", tracker.redirect]);
    } else if (target.reply.protocol === 3) this.clients.push(target, ["invalidate", keys]);
    else if (tracker.redirect && target.subscriptions > 0)
      this.clients.push(target, ["message", "__redis__:invalidate", keys]);
  }
}
