import { Engine, PROFILES, ReplyError } from "../../../reference/index.ts";
import type { Entry } from "../../../reference/tools.ts";
import { AccessTracker, OpenEngine, SampledVictims } from "../../../reference/tools.ts";
import type { MakeEngine } from "../../servers/engine-server.ts";
import type { Alteration, Database, KeyTable } from "./engine-parts.ts";

/** An engine with one of its parts changed. */
export const altered =
  (change: Alteration): MakeEngine =>
  (options) =>
    OpenEngine.withFault(options, change);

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
      return 255 - (this.parts.entries.access(entry) & 255);
    }
  },
);

export const counterStartsAtOne = trackingWith(
  class extends AccessTracker {
    override initialize(entry: Entry): void {
      super.initialize(entry);
      this.restore(entry, undefined, 1);
    }
  },
);

/** OBJECT gives the same idle time and counter for every key. */
export const constantRecordOfUse = altered((_, engine) => {
  engine.intercept("object|idletime", ({ reply }) => reply.integer(0));
  engine.intercept("object|freq", ({ reply }) => reply.integer(5));
});

/** It takes maxmemory and reports it back, but always finds room. */
export const ignoresMaxmemory = altered(({ cache: { memory } }) => {
  memory.hasRoomFor = () => true;
});

export const neverEvicts = choosingWith(
  class extends SampledVictims {
    override evictOne(): boolean {
      return false;
    }
  },
);

export const evictsInBatches = choosingWith(
  class extends SampledVictims {
    override evictOne(): boolean {
      return Array.from({ length: 100 }, () => super.evictOne()).includes(true);
    }
  },
);

/** It evicts from another database only once the first is empty. */
export const emptiesFirstDatabase = choosingWith(
  class extends SampledVictims {
    protected override candidates(database: Database): KeyTable {
      const isSpared = database.id > 0 && this.parts.keyspace.database(0).keys.size > 0;
      return isSpared ? database.deadlines : super.candidates(database);
    }
  },
);

export const timeOverTheLimitUncounted = altered(({ cache }) => {
  cache.events.limitCrossed.emit = () => {};
});

/** It refuses a write that would pass the limit, where Redis refuses the one after it. */
export const refusesAhead = altered(({ cache: { memory } }, engine) =>
  engine.intercept("setrange", (client, original) => {
    if (!memory.hasRoomFor(Number(client.args.text(2))))
      throw new ReplyError("OOM command not allowed when used memory > 'maxmemory'.");
    original(client);
  }),
);

/** EXEC runs what was queued while there was room. */
export const execIgnoresMemory = altered(({ transactions }, engine) =>
  engine.intercept("multi", (client, original) => {
    original(client);
    Object.defineProperty(transactions.of(client), "growsMemory", { get: () => false, set: () => {} });
  }),
);

/** What goes to the log counts as used memory until the next tick. */
export const logBufferCounts = altered(({ cache: { events, memory }, propagation }) => {
  let waitingBytes = 0;
  propagation.changes.on(({ command }) => {
    const bytes = command.join("").length;
    waitingBytes += bytes;
    memory.add(bytes);
  });
  events.ticked.on(() => {
    memory.add(-waitingBytes);
    waitingBytes = 0;
  });
});

export const repliesAreFree = altered(({ cache, dispatcher }) =>
  Object.assign(dispatcher, { makeRoom: () => cache.evictor.makeRoom() }),
);

/** Only a table asks for room for half a megabyte at once. */
export const tableAlwaysDoubles = altered(({ cache: { memory } }) => {
  const hasRoomFor = memory.hasRoomFor.bind(memory);
  memory.hasRoomFor = (bytes) => bytes >= 2 ** 19 || hasRoomFor(bytes);
});
