import type { Client } from "./client.ts";
import { Blocking } from "./clients/blocking.ts";
import { PubSub } from "./clients/pubsub.ts";
import { Watches } from "./clients/watches.ts";
import { COMMANDS } from "./commands/index.ts";
import { CommandTable } from "./commands/table.ts";
import { Dispatcher } from "./dispatcher.ts";
import { AccessTracker } from "./eviction/access.ts";
import { Evictor } from "./eviction/evictor.ts";
import { POLICIES, type Policy } from "./eviction/policies.ts";
import { ExpiryCycle } from "./expiry/cycle.ts";
import { FieldSweep } from "./expiry/field-expiry.ts";
import { KeyTimers } from "./expiry/key-timers.ts";
import { EXPIRY_STRATEGIES, type ExpiryStrategy } from "./expiry/strategies.ts";
import { Hooks } from "./hooks.ts";
import { LatencyMonitor } from "./info/latency.ts";
import { Stats } from "./info/stats.ts";
import { Keyspace } from "./keyspace/keyspace.ts";
import { Values } from "./keyspace/values.ts";
import { Memory } from "./memory/memory.ts";
import { Persistence } from "./persistence/persistence.ts";
import type { Profile } from "./profiles.ts";
import { Propagation } from "./propagation.ts";
import { Replication } from "./replication/replication.ts";
import { Config } from "./settings/config.ts";
import type { SettingName, Settings } from "./settings/definitions.ts";
import { Entries } from "./storage/entries.ts";
import { Sampler } from "./storage/sampling.ts";
import type { Random } from "./support/random.ts";
import { Slice } from "./support/slice.ts";
import type { Clock, Timer } from "./time/clock.ts";
import { Ticker } from "./time/ticker.ts";

/** The parts of one server, and its event loop. A part that is not `readonly` may be replaced. */
export class Server {
  readonly config: Config;
  readonly settings: Settings;
  readonly hooks = new Hooks();
  readonly propagation = new Propagation();
  readonly entries = new Entries();
  readonly sampler: Sampler;
  readonly memory: Memory;
  readonly values: Values;
  readonly keyspace: Keyspace;
  readonly commands: CommandTable;
  readonly latency = new LatencyMonitor(this);
  readonly pubsub = new PubSub(this);
  readonly watches = new Watches(this);
  readonly blocking = new Blocking(this);
  readonly fieldSweep = new FieldSweep(this);
  readonly persistence: Persistence;
  readonly replication: Replication;
  readonly ticker: Ticker;
  access: AccessTracker;
  cycle: ExpiryCycle;
  evictor: Evictor;
  dispatcher: Dispatcher;
  stats = new Stats();

  policy: Policy = POLICIES.noeviction;
  strategy: ExpiryStrategy = EXPIRY_STRATEGIES.redis;
  keyTimers: KeyTimers | undefined;

  readonly hashSeed: number;
  readonly startedMs: number;
  /** The clock's latest reading. */
  preciseNowMs = 0;
  /** The time that deadlines are compared with. It stands still during a command or transaction. */
  nowMs = 0;
  /** Counts writes. A command that raises it is propagated. */
  changes = 0;
  isReplica = false;
  /** While a snapshot or log is being loaded, nothing expires and nothing is evicted. */
  isLoading = false;
  /** While a snapshot is being written, uses of keys go unrecorded and ticks leave the tables alone. */
  hasChildProcess = false;
  port = 0;
  /** The name of the key that is being expired or evicted, which outlives its entry. */
  readonly discardedKey = new Slice();

  /** Those with a socket. */
  readonly clients = new Set<Client>();
  currentClient: Client | undefined;
  nextClientId = 1;
  private readonly awakened = new Set<Client>();
  private isClosed = false;

  constructor(
    readonly profile: Profile,
    readonly clock: Clock,
    readonly random: Random,
  ) {
    this.startedMs = this.preciseNowMs = clock.now();
    this.nowMs = Math.floor(this.startedMs);
    this.hashSeed = random.bits();
    this.config = new Config(profile);
    this.settings = this.config.values;
    this.config.onChange.push((name) => this.applySetting(name));
    this.sampler = new Sampler(random, profile.eviction.samplesWholeBuckets);
    this.memory = new Memory(this);
    this.values = new Values(this);
    this.keyspace = new Keyspace(this);
    this.access = new AccessTracker(this);
    this.cycle = new ExpiryCycle(this);
    this.evictor = new Evictor(this);
    this.commands = new CommandTable(COMMANDS, profile);
    this.dispatcher = new Dispatcher(this);
    this.persistence = new Persistence(this);
    this.replication = new Replication(this);
    this.ticker = new Ticker(this);
  }

  /** The event loop wakes: for a read, a call or a timer. */
  beginPass(): void {
    this.preciseNowMs = this.clock.now();
    this.nowMs = Math.floor(this.preciseNowMs);
  }

  /** The event loop is about to sleep. */
  endPass(): void {
    this.cycle.runFast();
    if (this.awakened.size > 0) this.serveAwakened();
    this.clock.catchUp();
  }

  /** Runs `work` in a pass of its own at `atMs`, unless the server has been closed by then. */
  schedule(atMs: number, work: () => void): Timer {
    return this.clock.schedule(atMs, () => {
      if (this.isClosed) return;
      this.beginPass();
      work();
      this.endPass();
    });
  }

  /** At the end of this pass, sends what was written to the client and lets it go on if it was blocked. */
  wake(client: Client): void {
    this.awakened.add(client);
  }

  connect(client: Client): void {
    this.clients.add(client);
    this.stats.connectionsReceived++;
  }

  disconnect(client: Client): void {
    this.clients.delete(client);
    this.awakened.delete(client);
    for (const hook of this.hooks.clientReset) hook(client);
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.ticker.stop();
    this.keyTimers?.stop();
    this.keyTimers = undefined;
    for (const hook of this.hooks.closing) hook();
  }

  private serveAwakened(): void {
    const clients = [...this.awakened];
    this.awakened.clear();
    for (const { transport } of clients) transport?.flush();
    for (const { transport } of clients) transport?.resume();
  }

  private applySetting(name: SettingName): void {
    if (name === "maxmemory-policy") this.policy = POLICIES[this.settings[name]];
    if (name === "maxmemory" && this.memory.isOverLimit()) this.evictor.continueInBackground();
    if (name === "keyfall-expiry-strategy") {
      this.strategy = EXPIRY_STRATEGIES[this.settings[name]];
      this.keyTimers?.stop();
      this.keyTimers = this.strategy.setsTimers ? new KeyTimers(this) : undefined;
    }
  }
}
