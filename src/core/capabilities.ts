import { NEEDS, type Need } from "./scenario.ts";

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

/** What a probe found missing. `errors` is a connection that outlasts an error reply. */
export type Lack = Need | "errors" | `setting ${string}` | `field ${string}`;

/** Why a scenario is skipped. */
export function lackText(lack: Exclude<Lack, "errors">): string {
  const [kind, name] = lack.split(" ");
  if (name === undefined) return `no ${NEEDS[lack as Need]}`;
  return kind === "setting" ? `no ${name} that can be set` : `no ${name} in INFO`;
}

/** What keeps a target from taking this setting. */
export const lackForSetting = (lacks: readonly Lack[], name: string): Exclude<Lack, "errors"> | undefined =>
  (["config", `setting ${name.toLowerCase()}`] as const).find((lack) => lacks.includes(lack));

/** For work that cannot be skipped halfway: there, `config` and `info` mean eviction's setting and expiry's counter. */
export function meetsWholly(lacks: readonly Lack[], need: Need): boolean {
  const parts: Partial<Record<Need, Lack>> = {
    config: "setting maxmemory-policy",
    info: "field expired_keys",
  };
  return !lacks.includes(need) && !lacks.includes(parts[need] ?? need);
}
