import type { Client } from "../client.ts";
import type { Layout } from "../collections/layout.ts";
import { ReplyError, WRONG_TYPE } from "../errors.ts";
import type { Database } from "../keyspace/database.ts";
import { Events } from "../keyspace/events.ts";
import type { Collection } from "../keyspace/values.ts";
import type { Server } from "../server.ts";
import { type Entry, NO_ENTRY } from "../storage/entries.ts";
import type { Slice } from "../support/slice.ts";

export type Kind<Value extends Collection> = new (layout: Layout) => Value;

/** A collection together with the key that holds it. */
export class Held<Value extends Collection> {
  constructor(
    readonly server: Server,
    readonly db: Database,
    readonly key: Slice,
    readonly entry: Entry,
    readonly value: Value,
  ) {}

  /** To be called after each change. A collection that has become empty goes, with its deadline. */
  changed(event: string): void {
    this.db.changed(this.key, Events[this.value.type], event);
    this.settle();
  }

  /** Counts the memory again, or deletes the key if nothing is left. */
  settle(): void {
    if (this.value.size > 0) {
      this.server.values.recount(this.entry);
      return;
    }
    this.db.remove(this.entry);
    this.db.signalModified(this.key);
    this.db.notify(Events.generic, "del", this.key);
  }
}

/** The result of a lookup as a collection of one kind. Throws WRONGTYPE for any other value. */
export function holding<Value extends Collection>(
  { server, db }: Client,
  key: Slice,
  entry: Entry,
  kind: Kind<Value>,
): Held<Value> | undefined {
  if (entry === NO_ENTRY) return undefined;
  const value = server.values.collection(entry);
  if (!(value instanceof kind)) throw new ReplyError(WRONG_TYPE);
  return new Held(server, db, key, entry, value);
}

export function forReading<Value extends Collection>(
  client: Client,
  kind: Kind<Value>,
  index = 1,
): Held<Value> | undefined {
  const key = client.args.at(index);
  return holding(client, key, client.db.read(key), kind);
}

export function forWriting<Value extends Collection>(
  client: Client,
  kind: Kind<Value>,
  index = 1,
): Held<Value> | undefined {
  const key = client.args.at(index);
  return holding(client, key, client.db.write(key), kind);
}

/** The collection for reading; an empty one for a missing key. */
export function contents<Value extends Collection>(client: Client, kind: Kind<Value>): Value {
  return forReading(client, kind)?.value ?? new kind(client.server);
}

/** Adds a key that is not held. The caller has to fill the collection. */
export function create<Value extends Collection>(client: Client, kind: Kind<Value>, index = 1): Held<Value> {
  const { server, db, args } = client;
  const held = new Held(server, db, args.at(index), db.add(args.at(index)), new kind(server));
  server.values.setCollection(held.entry, held.value);
  return held;
}

/** Looks up a key that a command only reads, in order to write what it finds to another. */
export function lookUpSource({ db, server }: Client, key: Slice, isStoring = true): Entry {
  return isStoring && !server.profile.lookups.readsSourcesOfStores ? db.write(key) : db.read(key);
}

/** An empty result deletes the destination, without asking whether that had expired. */
export function storeNothing({ db }: Client, key: Slice): void {
  const entry = db.find(key);
  if (entry === NO_ENTRY) return;
  db.remove(entry);
  db.changed(key, Events.generic, "del");
}

/** Puts a result in the place of whatever the key held, deadline included, and replies with its size. */
export function store(client: Client, key: Slice, value: Collection, event: string): void {
  const { db, reply, server } = client;
  if (value.size === 0) storeNothing(client, key);
  else {
    server.values.setCollection(db.replace(key, db.write(key)), value);
    db.changed(key, Events[value.type], event);
  }
  reply.integer(value.size);
}
