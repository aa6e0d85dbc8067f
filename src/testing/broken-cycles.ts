import { ExpiryCycle } from "../../reference/expiry/cycle.ts";
import { Engine, PROFILES } from "../../reference/index.ts";
import type { Database } from "../../reference/keyspace/database.ts";
import type { CostProfile, CycleProfile } from "../../reference/profiles.ts";
import type { EntryList } from "../../reference/storage/entry-list.ts";
import { randomBelow } from "../../reference/support/random.ts";
import type { MakeEngine } from "../targets/engine-server.ts";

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
  (options) => {
    const engine = new Engine(options);
    engine.server.cycle = new Cycle(engine.server);
    return engine;
  };

export const noActiveCycle = withSettings({ "keyfall-expiry-strategy": "lazy" });
export const timerPerKey = withSettings({ "keyfall-expiry-strategy": "timers" });

export const cycleCountsNothing = withCycle(
  class extends ExpiryCycle {
    override runSlow(): void {
      const { expiredKeys } = this.server.stats;
      super.runSlow();
      this.server.stats.expiredKeys = expiredKeys;
    }
  },
);

export const cycleTakesLiveKeys = withCycle(
  class extends ExpiryCycle {
    override runSlow(): void {
      for (const database of this.server.keyspace.databases) {
        for (const entry of database.deadlines.all()) database.expire(entry);
      }
    }
  },
);

export const noFastCycle = withCycle(
  class extends ExpiryCycle {
    override runFast(): void {}
  },
);

export const fastCycleAbove25Percent = withCycle(
  class extends ExpiryCycle {
    protected override isBehind(): boolean {
      return this.server.stats.expiredStaleShare > 0.25;
    }
  },
);

export const randomDatabases = withCycle(
  class extends ExpiryCycle {
    protected override takeDatabase(): Database {
      const { keyspace, random } = this.server;
      return keyspace.database(randomBelow(random, keyspace.databases.length));
    }
  },
);

const drawingFrom = (table: "keys" | "deadlines"): MakeEngine =>
  withCycle(
    class extends ExpiryCycle {
      protected override takeBucket(database: Database, found: EntryList): void {
        if (database[table].size > 0) found.push(this.server.sampler.any(database[table]));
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
