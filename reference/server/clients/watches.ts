import { Listening } from "../../base/signal.ts";
import type { Slice } from "../../base/slice.ts";
import type { Cache } from "../../cache/cache.ts";
import type { Database } from "../../cache/database.ts";
import { NO_ENTRY } from "../../cache/entries.ts";
import type { Client } from "../client.ts";
import { addressOf, databaseIdOf, type KeyAddress, keyOf } from "./key-address.ts";
import { Relation } from "./relation.ts";

type Presence = "missing" | "expired" | "live";

function presence(database: Database | undefined, key: Slice): Presence {
  const entry = database?.find(key) ?? NO_ENTRY;
  if (entry === NO_ENTRY) return "missing";
  return database!.isExpired(entry) ? "expired" : "live";
}

/** WATCH: which clients' next transactions have to fail. */
export class Watches {
  private readonly watchers = new Relation<KeyAddress, Client>();
  /** Watches on keys that had expired already. Removing such a key changes nothing for the watcher. */
  private readonly onExpired = new Relation<KeyAddress, Client>();
  private readonly broken = new Set<Client>();

  private readonly listening: Listening;

  constructor(private readonly cache: Pick<Cache, "events" | "keyspace" | "profile">) {
    const database = (id: number): Database => cache.keyspace.database(id);
    this.listening = new Listening(() => [
      cache.events.modified.on((id, key) => this.touch(database(id), key)),
      cache.events.replacing.on((id, source) =>
        this.replaceContents(database(id), source === undefined ? source : database(source)),
      ),
    ]);
  }

  add(client: Client, key: Slice): void {
    const address = addressOf(client.db.id, key);
    if (this.watchers.of(address).has(client)) return;
    this.watchers.add(address, client);
    this.listening.set(true);
    if (this.forgivesExpired && presence(client.db, key) === "expired") this.onExpired.add(address, client);
  }

  clear(client: Client): void {
    this.watchers.forget(client);
    this.onExpired.forget(client);
    this.broken.delete(client);
    this.listening.set(this.watchers.topicCount > 0);
  }

  /** Redis stops watching a client's keys once one of them has changed. */
  countOf(client: Client): number {
    return this.isTouched(client) ? 0 : this.watchers.followedBy(client).size;
  }

  /** Whether a watched key has changed. */
  isTouched(client: Client): boolean {
    return this.broken.has(client);
  }

  /** Whether a watched key has changed, or has passed its deadline without anyone noticing. */
  isBroken(client: Client): boolean {
    const hasExpired = (address: KeyAddress): boolean =>
      !this.onExpired.of(address).has(client) &&
      presence(this.cache.keyspace.database(databaseIdOf(address)), keyOf(address)) === "expired";
    return this.broken.has(client) || [...this.watchers.followedBy(client)].some(hasExpired);
  }

  private replaceContents(database: Database, source: Database | undefined): void {
    for (const address of this.watchers.topics()) {
      if (databaseIdOf(address) !== database.id) continue;
      const [before, after] = [presence(database, keyOf(address)), presence(source, keyOf(address))];
      if (before === "missing" && after === "missing") continue;
      for (const client of this.watchers.of(address)) {
        const wasAbsent = this.onExpired.of(address).has(client) || before === "missing";
        if (!(this.forgivesExpired && wasAbsent) || after === "live") this.broken.add(client);
        else if (after === "expired") this.onExpired.add(address, client);
        else this.onExpired.remove(address, client);
      }
    }
  }

  private get forgivesExpired(): boolean {
    return this.cache.profile.transactions.forgivesExpiredWatch;
  }

  private touch(database: Database, key: Slice): void {
    const address = addressOf(database.id, key);
    for (const client of this.watchers.of(address)) {
      if (this.onExpired.of(address).has(client) && database.find(key) === NO_ENTRY) {
        this.onExpired.remove(address, client);
      } else this.broken.add(client);
    }
  }
}
