import seedrandom from "seedrandom";
import { Engine, PROFILES, type Profile } from "../../../reference/index.ts";
import { type Entry, ExpiryCycle, OpenEngine } from "../../../reference/tools.ts";
import type { MakeEngine } from "../../servers/engine-server.ts";
import { altered } from "./broken-eviction.ts";
import type { Database } from "./engine-parts.ts";

type SettingName = Parameters<OpenEngine["configure"]>[0];

const HEALTHY = PROFILES["7.2"];

export const withSettings =
  (settings: Readonly<Record<string, string | number>>): MakeEngine =>
  (options) =>
    new Engine({ ...options, settings: { ...settings, ...options.settings } });

export const withCycleConstants =
  (cycle: Partial<Profile["cycle"]>): MakeEngine =>
  (options) =>
    new Engine({ ...options, profile: { ...HEALTHY, cycle: { ...HEALTHY.cycle, ...cycle } } });

export const withCosts =
  (costs: Partial<Profile["costs"]>): MakeEngine =>
  (options) =>
    new Engine({ ...options, profile: { ...HEALTHY, costs: { ...HEALTHY.costs, ...costs } } });

const withCycle =
  (Cycle: typeof ExpiryCycle): MakeEngine =>
  (options) =>
    new Engine({ ...options, replacements: { Cycle } });

export const noActiveCycle = withSettings({ "keyfall-expiry-strategy": "lazy" });
export const timerPerKey = withSettings({ "keyfall-expiry-strategy": "timers" });

export const cycleCountsNothing = altered(({ cache, clients, stats }) =>
  cache.events.expired.on(() => {
    if (!clients.current) stats.counts.expiredKeys--;
  }),
);

export const cycleTakesLiveKeys = withCycle(
  class extends ExpiryCycle {
    override runSlow(): void {
      for (const database of this.parts.keyspace.databases) {
        for (const entry of database.deadlines.all()) database.expire(entry);
      }
    }
  },
);

export const sweepsEveryTwoSeconds = withCycle(
  class extends ExpiryCycle {
    private ticks = 0;

    override runSlow(periodMs: number): void {
      if (++this.ticks % 20 === 0) super.runSlow(periodMs);
    }

    override runFast(): void {}
  },
);

export const averagesOneCycleOnly = withCycle(
  class extends ExpiryCycle {
    override runSlow(periodMs: number): void {
      for (const database of this.parts.keyspace.databases) database.averageTtlMs = 0;
      super.runSlow(periodMs);
    }
  },
);

export const estimatesFromOneCycleOnly = altered(({ cache, stats }) =>
  cache.events.cycleEnded.on((_elapsedMs, share) => {
    stats.counts.expiredStaleShare = share;
  }),
);

export const noFastCycle = withCycle(
  class extends ExpiryCycle {
    override runFast(): void {}
  },
);

export const fastCycleAbove25Percent = withCycle(
  class extends ExpiryCycle {
    private staleShare = 0;

    constructor(parts: ConstructorParameters<typeof ExpiryCycle>[0]) {
      super(parts);
      parts.events.cycleEnded.on((_elapsedMs, share) => {
        this.staleShare += (share - this.staleShare) / 20;
      });
    }

    protected override isBehind(): boolean {
      return this.staleShare > 0.25;
    }
  },
);

export const randomDatabases = withCycle(
  class extends ExpiryCycle {
    private readonly random = seedrandom.alea("databases");

    protected override takeDatabase(): Database {
      const { keyspace } = this.parts;
      return keyspace.database(Math.floor(this.random() * keyspace.databases.length));
    }
  },
);

const drawingFrom = (table: "keys" | "deadlines"): MakeEngine =>
  withCycle(
    class extends ExpiryCycle {
      protected override takeStep(database: Database, found: { push(entry: Entry): void }): void {
        if (database[table].size > 0) found.push(database[table].any());
      }
    },
  );

export const randomKeys = drawingFrom("deadlines");
export const samplesPermanentKeys = drawingFrom("keys");

/** Accepts the setting and does nothing with it. */
export const ignoringSetting =
  (name: string): MakeEngine =>
  (options) =>
    new Engine(options).intercept("config|set", (client, original) =>
      client.args.is(2, name) ? client.reply.ok() : original(client),
    );

/** Takes a number for the setting, and acts on another. */
export const distortingSetting =
  (name: SettingName, distort: (value: number) => number): MakeEngine =>
  (options) => {
    const given = options.settings?.[name];
    const settings =
      given === undefined ? options.settings : { ...options.settings, [name]: distort(Number(given)) };
    const engine = new OpenEngine({ ...options, settings });
    return engine.intercept("config|set", (client, original) => {
      original(client);
      if (client.args.is(2, name)) engine.configure(name, distort(Number(client.args.text(3))));
    });
  };

export const cappingSetting = (name: SettingName, most: number): MakeEngine =>
  distortingSetting(name, (value) => Math.min(value, most));
