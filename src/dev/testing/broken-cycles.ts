import { randomBelow, SeededRandom } from "../../../reference/base/random.ts";
import type { Database } from "../../../reference/cache/database.ts";
import { type CycleParts, ExpiryCycle } from "../../../reference/cache/expiry/cycle.ts";
import type { EntryList } from "../../../reference/cache/tables/entry-list.ts";
import { Engine, PROFILES } from "../../../reference/index.ts";
import type { CostProfile, CycleProfile } from "../../../reference/profiles/profile.ts";
import type { SettingName } from "../../../reference/profiles/settings.ts";
import type { MakeEngine } from "../../servers/engine-server.ts";

const HEALTHY = PROFILES["7.2"];

export const withSettings =
  (settings: Readonly<Record<string, string | number>>): MakeEngine =>
  (options) =>
    new Engine({ ...options, settings: { ...settings, ...options.settings } });

export const withCycleConstants =
  (cycle: Partial<CycleProfile>): MakeEngine =>
  (options) =>
    new Engine({ ...options, profile: { ...HEALTHY, cycle: { ...HEALTHY.cycle, ...cycle } } });

export const withCosts =
  (costs: Partial<CostProfile>): MakeEngine =>
  (options) =>
    new Engine({ ...options, profile: { ...HEALTHY, costs: { ...HEALTHY.costs, ...costs } } });

const withCycle =
  (Cycle: typeof ExpiryCycle): MakeEngine =>
  (options) =>
    new Engine({ ...options, replacements: { Cycle } });

export const noActiveCycle = withSettings({ "keyfall-expiry-strategy": "lazy" });
export const timerPerKey = withSettings({ "keyfall-expiry-strategy": "timers" });

export const cycleCountsNothing: MakeEngine = (options) => {
  const engine = new Engine(options);
  const { cache, clients, stats } = engine.server;
  cache.events.expired.on(() => {
    if (!clients.current) stats.counts.expiredKeys--;
  });
  return engine;
};

export const cycleTakesLiveKeys = withCycle(
  class extends ExpiryCycle {
    override runSlow(): void {
      for (const database of this.parts.keyspace.databases) {
        for (const entry of database.deadlines.all()) database.expire(entry);
      }
    }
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

export const estimatesFromOneCycleOnly: MakeEngine = (options) => {
  const engine = new Engine(options);
  const { cache, stats } = engine.server;
  cache.events.cycleEnded.on((_elapsedMs, share) => {
    stats.counts.expiredStaleShare = share;
  });
  return engine;
};

export const noFastCycle = withCycle(
  class extends ExpiryCycle {
    override runFast(): void {}
  },
);

export const fastCycleAbove25Percent = withCycle(
  class extends ExpiryCycle {
    private staleShare = 0;

    constructor(parts: CycleParts) {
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
    private readonly random = new SeededRandom(1);

    protected override takeDatabase(): Database {
      const { keyspace } = this.parts;
      return keyspace.database(randomBelow(this.random, keyspace.databases.length));
    }
  },
);

const drawingFrom = (table: "keys" | "deadlines"): MakeEngine =>
  withCycle(
    class extends ExpiryCycle {
      protected override takeStep(database: Database, found: EntryList): void {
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
    const engine = new Engine({ ...options, settings });
    return engine.intercept("config|set", (client, original) => {
      original(client);
      if (client.args.is(2, name))
        engine.server.config.set(name, String(distort(Number(client.args.text(3)))));
    });
  };

export const cappingSetting = (name: SettingName, most: number): MakeEngine =>
  distortingSetting(name, (value) => Math.min(value, most));
