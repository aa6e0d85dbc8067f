import { matchesGlob } from "../../base/glob.ts";
import { Listening } from "../../base/signal.ts";
import type { Slice } from "../../base/slice.ts";
import type { Cache } from "../../cache/cache.ts";
import { Events } from "../../profiles/event-classes.ts";
import type { Client } from "../client.ts";
import type { Clients } from "./clients.ts";
import { Relation } from "./relation.ts";

/** Who listens to what, and the keyspace notifications that are published to them. */
export class PubSub {
  readonly channels = new Relation<string, Client>();
  readonly patterns = new Relation<string, Client>();
  /** Outside a cluster they are a second set of channels, which no pattern matches. */
  readonly shardChannels = new Relation<string, Client>();
  /** Keyspace notifications cost nothing while they are off. */
  readonly notifying: Listening;

  constructor(
    private readonly cache: Pick<Cache, "events" | "settings" | "state">,
    private readonly clients: Clients,
  ) {
    this.notifying = new Listening(() => [cache.events.happened.on(this.announce.bind(this))]);
    clients.reset.on((client) => {
      this.channels.forget(client);
      this.patterns.forget(client);
      this.shardChannels.forget(client);
      client.subscriptions = 0;
    });
  }

  /** How many subscriptions received it. */
  publish(channel: string, message: string): number {
    let receivers = 0;
    for (const client of this.channels.of(channel)) {
      this.clients.push(client, ["message", channel, message]);
      receivers++;
    }
    for (const pattern of this.patterns.topics()) {
      if (!matchesGlob(pattern, channel)) continue;
      for (const client of this.patterns.of(pattern)) {
        this.clients.push(client, ["pmessage", pattern, channel, message]);
        receivers++;
      }
    }
    return receivers;
  }

  publishToShard(channel: string, message: string): number {
    const receivers = this.shardChannels.of(channel);
    for (const client of receivers) this.clients.push(client, ["smessage", channel, message]);
    return receivers.size;
  }

  private announce(id: number, key: Slice, eventClass: number, event: string): void {
    const classes = this.cache.settings["notify-keyspace-events"];
    if ((classes & eventClass) === 0 || this.cache.state.isLoading) return;
    if (classes & Events.keyspaceChannel) this.publish(`__keyspace@${id}__:${key.text()}`, event);
    if (classes & Events.keyeventChannel) this.publish(`__keyevent@${id}__:${event}`, key.text());
  }
}
