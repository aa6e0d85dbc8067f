import { Cache, type CacheOptions } from "../cache/cache.ts";
import { Blocking } from "./clients/blocking.ts";
import { Clients } from "./clients/clients.ts";
import { Monitors } from "./clients/monitors.ts";
import { Pause } from "./clients/pause.ts";
import { PubSub } from "./clients/pubsub.ts";
import { Tracking } from "./clients/tracking.ts";
import { Transactions } from "./clients/transaction.ts";
import { Watches } from "./clients/watches.ts";
import { CommandTable } from "./command-table.ts";
import { Config } from "./config.ts";
import { Dispatcher } from "./dispatcher.ts";
import { LatencyMonitor } from "./latency.ts";
import type { Disk } from "./persistence/disk.ts";
import { Persistence } from "./persistence/persistence.ts";
import { Replayer } from "./persistence/replayer.ts";
import { Propagation } from "./propagation.ts";
import { Replication } from "./replication/replication.ts";
import { Libraries } from "./scripts/libraries.ts";
import { ScriptCache } from "./scripts/script-cache.ts";
import { Stats } from "./stats.ts";

/** A cache with clients, a disk and replicas. This file only puts the parts together. */
export class Server {
  readonly config: Config;
  readonly cache: Cache;
  readonly clients: Clients;
  readonly commands = new CommandTable();
  readonly stats: Stats;
  readonly latency: LatencyMonitor;
  readonly pubsub: PubSub;
  readonly monitors: Monitors;
  readonly blocking: Blocking;
  readonly pause: Pause;
  readonly tracking: Tracking;
  readonly scripts: ScriptCache;
  readonly libraries: Libraries;
  readonly watches: Watches;
  readonly transactions: Transactions;
  readonly propagation: Propagation;
  readonly dispatcher: Dispatcher;
  readonly persistence: Persistence;
  readonly replication: Replication;
  readonly startedMs: number;

  constructor(options: Omit<CacheOptions, "settings" | "beforeSleep">, disk: Disk) {
    const { commands } = this;
    const { clock } = options;
    this.config = new Config(options.profile);
    const cache = new Cache({
      ...options,
      settings: this.config.values,
      beforeSleep: () => {
        blocking.serveReady();
        tracking.broadcast();
        clients.serveAwakened();
      },
    });
    const clients = new Clients(cache);
    const stats = new Stats(cache.events, clock);
    const latency = new LatencyMonitor(cache, cache.settings, clock);
    const pubsub = new PubSub(cache, clients);
    const monitors = new Monitors(cache, clients);
    const blocking = new Blocking(cache, clients);
    const pause = new Pause(cache, clients);
    const tracking = new Tracking(cache, clients);
    const propagation = new Propagation(cache);
    this.watches = new Watches(cache);
    const transactions = new Transactions(this.watches, clients);
    const dispatcher = new Dispatcher({
      cache,
      commands,
      clients,
      transactions,
      blocking,
      pause,
      tracking,
      monitors,
      propagation,
      stats,
      latency,
    });
    const libraries = new Libraries(cache);
    this.persistence = new Persistence(
      cache,
      libraries,
      propagation,
      new Replayer({ cache, clients, commands, dispatcher, libraries }),
      disk,
    );
    this.replication = new Replication(cache, propagation, this.persistence);
    this.cache = cache;
    this.clients = clients;
    this.stats = stats;
    this.latency = latency;
    this.pubsub = pubsub;
    this.monitors = monitors;
    this.blocking = blocking;
    this.pause = pause;
    this.tracking = tracking;
    this.scripts = new ScriptCache(cache);
    this.libraries = libraries;
    this.transactions = transactions;
    this.propagation = propagation;
    this.dispatcher = dispatcher;
    this.startedMs = clock.now();
    this.config.changed.on((name) => {
      cache.applySetting(name);
      if (name === "notify-keyspace-events") pubsub.notifying.set(cache.settings[name] !== 0);
      if (name === "appendonly") this.persistence.switchLog();
    });
  }

  close(): void {
    this.cache.close();
    this.replication.close();
    this.scripts.interpreter.reset();
    this.libraries.interpreter.reset();
  }
}
