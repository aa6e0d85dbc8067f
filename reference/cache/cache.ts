import type { Random } from "../base/random.ts";
import type { Clock } from "../base/time/clock.ts";
import { POLICIES } from "../profiles/policies.ts";
import type { Profile } from "../profiles/profile.ts";
import type { SettingName, Settings } from "../profiles/settings.ts";
import { EXPIRY_STRATEGIES } from "../profiles/strategies.ts";
import { Entries, type TableLink } from "./entries.ts";
import { CacheEvents } from "./events.ts";
import { AccessTracker } from "./eviction/access.ts";
import { Evictor } from "./eviction/evictor.ts";
import { SampledVictims, type VictimChooser, type VictimParts } from "./eviction/victims.ts";
import { ExpiryCycle } from "./expiry/cycle.ts";
import { FieldExpiry } from "./expiry/field-expiry.ts";
import { KeyTimers } from "./expiry/key-timers.ts";
import { SleepingTicker } from "./idle/sleeping-ticker.ts";
import { Keyspace } from "./keyspace.ts";
import { Loop } from "./loop.ts";
import { Memory } from "./memory/memory.ts";
import { MEMORY_MODELS } from "./memory/models.ts";
import { State } from "./state.ts";
import type { KeyTable } from "./tables/key-table.ts";
import { RedisTable } from "./tables/redis-table.ts";
import { ValkeyTable } from "./tables/valkey-table.ts";
import type { Ticker } from "./ticker.ts";
import { Values } from "./values.ts";

/** Parts that take the place of the usual ones, to see what they change. */
export interface Replacements {
  readonly Access?: typeof AccessTracker;
  readonly Cycle?: typeof ExpiryCycle;
  readonly Victims?: new (parts: VictimParts) => VictimChooser;
}

export interface CacheOptions {
  readonly profile: Profile;
  readonly settings: Settings;
  readonly clock: Clock;
  readonly random: Random;
  readonly replacements?: Replacements;
  readonly longestKeptString?: number;
  /** Runs at the end of each pass of the event loop. */
  beforeSleep(): void;
}

/**
 * Keys with their values and deadlines, and all that removes them. This file only puts the parts together.
 * In Redis: `initServer` (server.c). Each part names its own counterpart, as in the source of 7.2 unless it says otherwise.
 */
export class Cache {
  readonly profile: Profile;
  readonly settings: Settings;
  readonly random: Random;
  readonly state = new State();
  readonly events = new CacheEvents();
  readonly entries = new Entries();
  readonly loop: Loop;
  readonly memory: Memory;
  readonly access: AccessTracker;
  readonly values: Values;
  readonly keyspace: Keyspace;
  readonly fields: FieldExpiry;
  readonly cycle: ExpiryCycle;
  readonly evictor: Evictor;
  readonly ticker: Ticker;
  private keyTimers: KeyTimers | undefined;

  constructor({
    profile,
    settings,
    clock,
    random,
    replacements = {},
    longestKeptString = Infinity,
    beforeSleep,
  }: CacheOptions) {
    const { Access = AccessTracker, Cycle = ExpiryCycle, Victims = SampledVictims } = replacements;
    const { state, events, entries } = this;
    const model = MEMORY_MODELS[profile.memoryModel];
    const loop = new Loop(clock, state, () => {
      cycle.runFast();
      beforeSleep();
    });
    const memory = new Memory(settings, profile.emptyServerBytes);
    const access = new Access({ entries, model, events, state, settings, profile, random });
    const values = new Values({
      entries,
      memory,
      model,
      access,
      events,
      state,
      settings,
      profile,
      longestKeptString,
    });
    const hashSeed = random.bits();
    const Table = profile.tables.kind === "wide buckets" ? ValkeyTable : RedisTable;
    const newTable = (link: TableLink): KeyTable =>
      new Table({ entries, budget: memory, random, profile: profile.tables }, link);
    const keyspace = new Keyspace({
      entries,
      values,
      access,
      events,
      state,
      settings,
      profile,
      model,
      hashSeed,
      newTable,
      clock,
    });
    const fields = new FieldExpiry({ keyspace, entries, values, events, state, profile });
    const cycle = new Cycle({ keyspace, entries, events, clock, state, settings, profile });
    const victims = new Victims({ keyspace, entries, access, events, state, settings, profile });
    this.evictor = new Evictor({ victims, memory, events, loop, state, settings, profile });
    this.ticker = new SleepingTicker({
      keyspace,
      entries,
      events,
      state,
      cycle,
      fields,
      access,
      memory,
      loop,
      settings,
      profile,
    });
    this.profile = profile;
    this.settings = settings;
    this.random = random;
    this.loop = loop;
    this.memory = memory;
    this.access = access;
    this.values = values;
    this.keyspace = keyspace;
    this.fields = fields;
    this.cycle = cycle;
  }

  /** To be called after a setting has been set. */
  applySetting(name: SettingName): void {
    const { settings, state, keyspace, entries, events, loop, profile } = this;
    if (name === "maxmemory-policy") state.policy = POLICIES[settings[name]];
    if (name === "maxmemory" && !this.memory.hasRoomFor(0)) this.evictor.continueInBackground();
    if (name === "keyfall-expiry-strategy") {
      state.strategy = EXPIRY_STRATEGIES[settings[name]];
      this.keyTimers?.stop();
      this.keyTimers = state.strategy.setsTimers
        ? new KeyTimers({ keyspace, entries, events, state, loop, profile })
        : undefined;
    }
  }

  setRole(isReplica: boolean): void {
    if (isReplica === this.state.isReplica) return;
    this.state.isReplica = isReplica;
    this.ticker.followRole();
    this.keyTimers?.arm();
  }

  close(): void {
    this.loop.close();
    this.ticker.stop();
    this.keyTimers?.stop();
  }
}
