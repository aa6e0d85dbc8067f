import type { Profile } from "../../profiles/profile.ts";
import type { Server } from "../../server/server.ts";
import { replicationFields } from "./replication.ts";

export type InfoFields = Record<string, string | number>;

export type InfoParts = Pick<
  Server,
  | "cache"
  | "config"
  | "libraries"
  | "clients"
  | "commands"
  | "stats"
  | "pubsub"
  | "tracking"
  | "scripts"
  | "persistence"
  | "replication"
  | "startedMs"
>;

export interface InfoSection {
  readonly title: string;
  /** Shown only when asked for by name, or with `all`. */
  readonly isOptional?: boolean;
  fields(parts: InfoParts): InfoFields;
}

/** The fields that the profile has, under its names for them. */
export const shownBy = (
  { absentInfoFields, infoNames }: Profile,
  fields: InfoFields,
): (string | number)[][] =>
  Object.entries(fields).flatMap(([name, value]) =>
    absentInfoFields.includes(name) ? [] : [[infoNames[name] ?? name, value]],
  );

function human(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), 5);
  return power === 0 ? `${bytes}B` : `${(bytes / 1024 ** power).toFixed(2)}${"BKMGTP"[power]}`;
}

function serverFields({ cache, startedMs, replication: { port } }: InfoParts): InfoFields {
  const { profile, ticker, settings, access } = cache;
  const { clock } = cache.loop;
  const uptimeSeconds = Math.floor((clock.now() - startedMs) / 1000);
  return {
    redis_version: profile.version,
    keyfall_profile: profile.name,
    redis_mode: "standalone",
    arch_bits: 64,
    process_id: process.pid,
    tcp_port: port,
    server_time_usec: Math.floor(clock.now() * 1000),
    uptime_in_seconds: uptimeSeconds,
    uptime_in_days: Math.floor(uptimeSeconds / 86_400),
    hz: ticker.hz,
    configured_hz: settings.hz,
    lru_clock: access.lruClock,
  };
}

function clientFields({ clients: { connected }, tracking }: InfoParts): InfoFields {
  return {
    connected_clients: connected.size,
    blocked_clients: [...connected].filter((client) => client.wish || client.isPostponed).length,
    tracking_clients: tracking.trackers.size,
  };
}

function memoryFields({ cache: { memory, settings }, stats, scripts, libraries }: InfoParts): InfoFields {
  memory.notePeak();
  return {
    used_memory: memory.usedBytes,
    used_memory_human: human(memory.usedBytes),
    used_memory_peak: memory.peakBytes,
    used_memory_peak_human: human(memory.peakBytes),
    used_memory_startup: memory.baselineBytes,
    number_of_cached_scripts: scripts.size,
    number_of_functions: libraries.functionCount,
    number_of_libraries: libraries.all.length,
    maxmemory: settings.maxmemory,
    maxmemory_human: human(settings.maxmemory),
    maxmemory_policy: settings["maxmemory-policy"],
    mem_not_counted_for_evict: 0,
    mem_allocator: "jemalloc-model",
    lazyfree_pending_objects: 0,
    lazyfreed_objects: stats.counts.lazyfreedObjects,
  };
}

function statsFields({
  stats: { counts: stats, overLimitNowMs },
  pubsub,
  tracking,
  scripts,
}: InfoParts): InfoFields {
  return {
    total_connections_received: stats.connectionsReceived,
    total_commands_processed: stats.commandsProcessed,
    total_net_input_bytes: stats.netInputBytes,
    total_net_output_bytes: stats.netOutputBytes,
    pubsub_channels: pubsub.channels.topicCount,
    pubsub_patterns: pubsub.patterns.topicCount,
    pubsubshard_channels: pubsub.shardChannels.topicCount,
    expired_subkeys: stats.expiredFields,
    expired_subkeys_active: stats.sweptFields,
    expired_keys: stats.expiredKeys,
    expired_keys_active: stats.sweptKeys,
    expired_stale_perc: (stats.expiredStaleShare * 100).toFixed(2),
    expired_time_cap_reached_count: stats.expiredTimeCapReached,
    expire_cycle_cpu_milliseconds: Math.floor(stats.expireCycleMs),
    evicted_keys: stats.evictedKeys,
    evicted_clients: 0,
    evicted_scripts: scripts.evicted,
    total_eviction_exceeded_time: Math.floor(stats.overLimitMs + overLimitNowMs),
    current_eviction_exceeded_time: Math.floor(overLimitNowMs),
    keyspace_hits: stats.keyspaceHits,
    keyspace_misses: stats.keyspaceMisses,
    tracking_total_keys: tracking.readers.topicCount,
    tracking_total_items: [...tracking.readers.topics()].reduce(
      (sum, key) => sum + tracking.readers.of(key).size,
      0,
    ),
    tracking_total_prefixes: tracking.prefixes.topicCount,
    total_error_replies: stats.errorReplies,
  };
}

function cpuFields({ cache }: InfoParts): InfoFields {
  const { user, system } = cache.loop.clock.cpuUsage();
  return { used_cpu_sys: (system / 1e6).toFixed(6), used_cpu_user: (user / 1e6).toFixed(6) };
}

function commandFields({ commands }: InfoParts): InfoFields {
  const fields: InfoFields = {};
  for (const { fullName, calls, totalMs, rejectedCalls, failedCalls } of commands.withSubcommands()) {
    if (calls + rejectedCalls === 0) continue;
    const usec = Math.floor(totalMs * 1000);
    const timing = `usec=${usec},usec_per_call=${(usec / Math.max(calls, 1)).toFixed(2)}`;
    fields[`cmdstat_${fullName}`] =
      `calls=${calls},${timing},rejected_calls=${rejectedCalls},failed_calls=${failedCalls}`;
  }
  return fields;
}

function errorFields({ stats }: InfoParts): InfoFields {
  return Object.fromEntries(
    [...stats.counts.errorsByCode].map(([code, count]) => [`errorstat_${code}`, `count=${count}`]),
  );
}

/** Each figure is the power of two of microseconds that holds so many of the calls. */
function latencyFields({ commands, cache }: InfoParts): InfoFields {
  const fields: InfoFields = {};
  for (const { fullName, histogram } of cache.settings["latency-tracking"]
    ? commands.withSubcommands()
    : []) {
    if (!histogram) continue;
    const percentile = (percent: number): string => {
      let left = (histogram.reduce((sum, calls) => sum + calls) * percent) / 100;
      let power = 0;
      for (; left > histogram[power]!; power++) left -= histogram[power]!;
      return `p${percent}=${(2 ** power).toFixed(3)}`;
    };
    fields[`latency_percentiles_usec_${fullName}`] = [50, 99, 99.9].map(percentile).join(",");
  }
  return fields;
}

function persistenceFields({ persistence, cache }: InfoParts): InfoFields {
  const { log, running, replayer } = persistence;
  const { appendonly } = cache.settings;
  return {
    loading: Number(cache.state.isLoading),
    rdb_changes_since_last_save: persistence.unsavedChanges,
    rdb_bgsave_in_progress: Number(running === "save"),
    rdb_last_save_time: Math.floor(persistence.lastSaveMs / 1000),
    rdb_last_bgsave_status: "ok",
    rdb_last_load_keys_expired: replayer.lastLoad.expired,
    rdb_last_load_keys_loaded: replayer.lastLoad.loaded,
    aof_enabled: Number(appendonly),
    aof_rewrite_in_progress: Number(running === "rewrite"),
    aof_rewrite_scheduled: Number(persistence.scheduled.has("rewrite")),
    aof_last_bgrewrite_status: "ok",
    ...(appendonly && { aof_current_size: log.bytes, aof_base_size: log.baseBytes }),
  };
}

function keyspaceFields({ cache }: InfoParts): InfoFields {
  const fields: InfoFields = {};
  for (const database of cache.keyspace.databases) {
    const { id, keys, deadlines, averageTtlMs } = database;
    const hashes = cache.fields.hashesWithDeadlines(database);
    const figures = {
      keys: keys.size,
      expires: deadlines.size,
      avg_ttl: Math.floor(averageTtlMs),
      subexpiry: hashes,
    };
    if (keys.size > 0)
      fields[`db${id}`] = shownBy(cache.profile, figures)
        .map((pair) => pair.join("="))
        .join(",");
  }
  return fields;
}

export const INFO_SECTIONS: readonly InfoSection[] = [
  { title: "Server", fields: serverFields },
  { title: "Clients", fields: clientFields },
  { title: "Memory", fields: memoryFields },
  { title: "Persistence", fields: persistenceFields },
  { title: "Stats", fields: statsFields },
  { title: "Replication", fields: replicationFields },
  { title: "CPU", fields: cpuFields },
  { title: "Commandstats", fields: commandFields, isOptional: true },
  { title: "Errorstats", fields: errorFields },
  { title: "Latencystats", fields: latencyFields, isOptional: true },
  { title: "Cluster", fields: () => ({ cluster_enabled: 0 }) },
  { title: "Keyspace", fields: keyspaceFields },
];
