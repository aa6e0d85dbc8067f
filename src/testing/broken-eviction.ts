import { Engine } from "../../reference/engine.ts";
import { AccessTracker } from "../../reference/eviction/access.ts";
import { SampledVictims } from "../../reference/eviction/victims.ts";
import type { Database } from "../../reference/keyspace/database.ts";
import { PROFILES } from "../../reference/profiles.ts";
import type { Server } from "../../reference/server.ts";
import type { Entry } from "../../reference/storage/entries.ts";
import type { Table } from "../../reference/storage/table.ts";
import type { MakeEngine } from "../targets/engine-server.ts";

/** An engine with one of its parts changed. */
export const altered =
  (change: (server: Server, engine: Engine) => void): MakeEngine =>
  (options) => {
    const engine = new Engine(options);
    change(engine.server, engine);
    return engine;
  };

const choosingWith = (Victims: typeof SampledVictims): MakeEngine =>
  altered((server) => {
    server.evictor.victims = new Victims(server);
  });

const trackingWith = (Tracker: typeof AccessTracker): MakeEngine =>
  altered((server) => {
    server.access = new Tracker(server);
  });

export const volatileEvictsAnything = choosingWith(
  class extends SampledVictims {
    protected override candidates(database: Database): Table {
      return database.keys;
    }
  },
);

export const deadlinesGoFirst = choosingWith(
  class extends SampledVictims {
    protected override score(entry: Entry): number {
      return -this.server.entries.deadlineMs(entry);
    }
  },
);

export const scoresIgnored = choosingWith(
  class extends SampledVictims {
    protected override score(): number {
      return 0;
    }
  },
);

export const alwaysSamples = (count: number): MakeEngine =>
  choosingWith(
    class extends SampledVictims {
      protected override sampleSize(): number {
        return count;
      }
    },
  );

export const withoutPool: MakeEngine = (options) => {
  const profile = PROFILES["7.2"];
  return new Engine({ ...options, profile: { ...profile, eviction: { ...profile.eviction, poolSize: 1 } } });
};

export const neverRefuses = altered(({ evictor }) => {
  const makeRoom = evictor.makeRoom.bind(evictor);
  evictor.makeRoom = () => makeRoom() || true;
});

export const existsCountsAsUse = altered((_, engine) => {
  engine.intercept("exists", (client, original) => {
    client.db.write(client.args.at(1));
    original(client);
  });
});

export const linearCounter = trackingWith(
  class extends AccessTracker {
    protected override increment(frequency: number): number {
      return Math.min(frequency + 1, 255);
    }
  },
);

export const decayHalves = trackingWith(
  class extends AccessTracker {
    protected override decay(frequency: number, periods: number): number {
      return frequency >> periods;
    }
  },
);
