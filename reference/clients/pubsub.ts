import type { Client } from "../client.ts";
import type { Database } from "../keyspace/database.ts";
import { Events } from "../keyspace/events.ts";
import type { Server } from "../server.ts";
import { matchesGlob } from "../support/glob.ts";
import type { Slice } from "../support/slice.ts";
import { Relation } from "./relation.ts";

/** Who listens to what, and the keyspace notifications that are published to them. */
export class PubSub {
  readonly channels = new Relation<string, Client>();
  readonly patterns = new Relation<string, Client>();
  /** Messages for the client whose command is running, which must not land inside its reply. */
  private readonly held: [Client, string[]][] = [];

  constructor(private readonly server: Server) {
    server.hooks.keyEvent.push((database, event, key) => this.announce(database, event, key));
    server.hooks.clientReset.push((client) => {
      this.channels.forget(client);
      this.patterns.forget(client);
      client.subscriptions = 0;
    });
  }

  /** How many subscriptions received it. */
  publish(channel: string, message: string): number {
    let receivers = 0;
    for (const client of this.channels.of(channel)) {
      this.deliver(client, ["message", channel, message]);
      receivers++;
    }
    for (const pattern of this.patterns.topics()) {
      if (!matchesGlob(pattern, channel)) continue;
      for (const client of this.patterns.of(pattern)) {
        this.deliver(client, ["pmessage", pattern, channel, message]);
        receivers++;
      }
    }
    return receivers;
  }

  /** To be called once a command's reply is complete. */
  deliverHeld(): void {
    if (this.held.length === 0) return;
    for (const [client, words] of this.held.splice(0)) this.write(client, words);
  }

  private deliver(client: Client, words: string[]): void {
    if (client === this.server.currentClient) this.held.push([client, words]);
    else this.write(client, words);
  }

  private write(client: Client, words: readonly string[]): void {
    client.reply.push(words.length);
    for (const word of words) client.reply.text(word);
    this.server.wake(client);
  }

  private announce({ id }: Database, event: string, key: Slice): void {
    const classes = this.server.settings["notify-keyspace-events"];
    if (classes & Events.keyspaceChannel) this.publish(`__keyspace@${id}__:${key.text()}`, event);
    if (classes & Events.keyeventChannel) this.publish(`__keyevent@${id}__:${event}`, key.text());
  }
}
