import type { Database } from "../../reference/cache/database.ts";
import type { Entry } from "../../reference/cache/entries.ts";
import { AccessTracker, MAX_FREQUENCY } from "../../reference/cache/eviction/access.ts";
import { SampledVictims } from "../../reference/cache/eviction/victims.ts";
import type { KeyTable } from "../../reference/cache/tables/key-table.ts";
import { Engine } from "../../reference/engine.ts";
import { PROFILES } from "../../reference/profiles/releases.ts";
import type { Server } from "../../reference/server/server.ts";
import type { MakeEngine } from "../targets/engine-server.ts";

/** An engine with one of its parts changed. */
export const altered =
  (change: (server: Server, engine: Engine) => void): MakeEngine =>
  (options) => {
    const engine = new Engine(options);
    change(engine.server, engine);
    return engine;
  };

const choosingWith =
  (Victims: typeof SampledVictims): MakeEngine =>
  (options) =>
    new Engine({ ...options, replacements: { Victims } });

const trackingWith =
  (Access: typeof AccessTracker): MakeEngine =>
  (options) =>
    new Engine({ ...options, replacements: { Access } });

export const volatileEvictsAnything = choosingWith(
  class extends SampledVictims {
    protected override candidates(database: Database): KeyTable {
      return database.keys;
    }
  },
);

export const deadlinesGoFirst = choosingWith(
  class extends SampledVictims {
    protected override score(entry: Entry): number {
      return -this.parts.entries.deadlineMs(entry);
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

export const neverRefuses = altered(({ cache: { evictor } }) => {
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

export const slowCounter = trackingWith(
  class extends AccessTracker {
    private uses = 0;

    protected override increment(frequency: number): number {
      return this.uses++ % 2 === 0 ? super.increment(frequency) : frequency;
    }
  },
);

export const readsCountAsModification = trackingWith(
  class extends AccessTracker {
    override touch(entry: Entry): void {
      this.noteModified(entry);
    }
  },
);

export const withoutHistograms = altered(({ config }) => config.set("latency-tracking", "no"));

/** Valkey, but with Redis's table. */
export const chainedValkey: MakeEngine = (options) =>
  new Engine({ ...options, profile: { ...PROFILES["valkey:9.1"], tables: PROFILES["8.8"].tables } });

export const scaledLogFactor = (scale: number): MakeEngine =>
  altered(({ cache: { settings } }) => {
    Object.assign(settings, { "lfu-log-factor": settings["lfu-log-factor"] * scale });
  });

export const evictionIgnoresDecay = choosingWith(
  class extends SampledVictims {
    protected override score(entry: Entry): number {
      return MAX_FREQUENCY - (this.parts.entries.access(entry) & MAX_FREQUENCY);
    }
  },
);
