/** What a scenario can need beyond ordinary commands. A target without it skips the scenario. */
const MEANS = {
  debug: "DEBUG SET-ACTIVE-EXPIRE",
  config: "CONFIG SET",
  info: "INFO with counters",
  databases: "separate databases",
  time: "a TIME that agrees with its deadlines",
  pubsub: "publish and subscribe",
  unclustered: "a server that is not a cluster node",
  nodelay: "prompt replies to a pipeline",
  pristine: "a server that keyfall starts with its default settings",
  files: "a server whose files keyfall can read",
  restart: "a server that keyfall can restart",
  replica: "a server for which keyfall can start a replica",
  neighbour: "a server beside which keyfall can start another",
} as const;

/** What an experiment can rely on a server to do. Most have a rule that a server without it breaks. */
const BEHAVIOURS = {
  counting: "a DBSIZE that counts the keys",
  holding: "a DBSIZE that counts an expired key until it is removed",
  sweeping: "expired keys that go without being read",
  pausing: "a DEBUG SET-ACTIVE-EXPIRE that stops the removal of expired keys",
  tallying: "an expired_keys in INFO that counts the keys that expire",
  weighing: "a used_memory in INFO that grows with the data",
  fitting: "an empty server that leaves room in a maxmemory of 8 MB",
  refusing: "a maxmemory at which writes are refused",
  evicting: "a maxmemory at which keys are evicted",
  announcing: "notifications of expired keys",
} as const;

/** The maxmemory of a server that is filled until the limit bites. An empty one has to be well under it. */
export const MEMORY_LIMIT_BYTES = 8 * 1024 * 1024;

export const NEEDS = { ...MEANS, ...BEHAVIOURS } as const;

export type Need = keyof typeof NEEDS | `field ${string}`;
export type Means = keyof typeof MEANS;
export type Behaviour = keyof typeof BEHAVIOURS;

export const isBehaviour = (need: Need): need is Behaviour => need in BEHAVIOURS;

/** The settings that scenarios change. Each is probed by itself. */
export const PROBED_SETTINGS = `maxmemory maxmemory-policy maxmemory-samples maxmemory-eviction-tenacity
  lfu-log-factor lfu-decay-time hz dynamic-hz active-expire-effort notify-keyspace-events
  latency-monitor-threshold lazyfree-lazy-expire lazyfree-lazy-eviction lazyfree-lazy-user-del
  lazyfree-lazy-server-del`.split(/\s+/);

/** The fields of INFO that scenarios read, and that an empty server shows. */
export const PROBED_FIELDS = `hz blocked_clients used_memory lazyfree_pending_objects lazyfreed_objects
  rdb_changes_since_last_save rdb_last_load_keys_expired rdb_last_load_keys_loaded expired_keys expired_stale_perc
  expired_time_cap_reached_count expire_cycle_cpu_milliseconds evicted_keys total_eviction_exceeded_time
  current_eviction_exceeded_time keyspace_hits keyspace_misses used_cpu_sys used_cpu_user`.split(/\s+/);

/**
 * What a probe found missing. `errors` is a connection that outlasts an error reply. `setting NAME` cannot be
 * changed with CONFIG SET, and `start NAME` cannot be in force from the start, by a flag or by CONFIG SET.
 */
export type Lack = Need | "errors" | `setting ${string}` | `start ${string}`;

export interface Capabilities {
  readonly lacks: readonly Lack[];
  /** For what the server may well have, but keyfall may not use: the reason. */
  readonly withheld?: Readonly<Partial<Record<Lack, string>>>;
}

/** Why a scenario is skipped. */
export function lackText(lack: Exclude<Lack, "errors">, { withheld }: Partial<Capabilities> = {}): string {
  const [kind, name] = lack.split(" ");
  const thing =
    kind === "field"
      ? `${name} in INFO`
      : `${/^[aeiou]/.test(name ?? "") ? "an" : "a"} ${name} that can be set`;
  return withheld?.[lack] ?? `it needs ${name === undefined ? NEEDS[lack as keyof typeof NEEDS] : thing}`;
}

/** What keeps a target from taking this setting while it runs. */
export const lackForSetting = (lacks: readonly Lack[], name: string): Exclude<Lack, "errors"> | undefined =>
  (["config", `setting ${name.toLowerCase()}`] as const).find((lack) => lacks.includes(lack));

/** What keeps a target from starting with these settings. A server that is already running needs CONFIG SET for it. */
export function lackForStart(
  lacks: readonly Lack[],
  settings: Readonly<Record<string, unknown>> = {},
): Exclude<Lack, "errors"> | undefined {
  const lackFor = (name: string): Exclude<Lack, "errors"> | undefined =>
    lacks.includes("pristine")
      ? lackForSetting(lacks, name)
      : ([`start ${name.toLowerCase()}`] as const).find((lack) => lacks.includes(lack));
  return Object.keys(settings).map(lackFor).find(Boolean);
}

/** For work that cannot be skipped halfway: there, `config` and `info` mean eviction's setting and expiry's counter. */
export function meetsWholly(lacks: readonly Lack[], need: Need): boolean {
  const parts: Partial<Record<Need, Lack>> = {
    config: "setting maxmemory-policy",
    info: "field expired_keys",
  };
  return !lacks.includes(need) && !lacks.includes(parts[need] ?? need);
}
