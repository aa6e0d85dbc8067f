import { replicationFields } from "../replication/commands.ts";
import type { Server } from "../server.ts";

export type InfoFields = Record<string, string | number>;

export interface InfoSection {
  readonly title: string;
  /** Shown only when asked for by name, or with `all`. */
  readonly isOptional?: boolean;
  fields(server: Server): InfoFields;
}

function human(bytes: number): string {
  const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), 5);
  return power === 0 ? `${bytes}B` : `${(bytes / 1024 ** power).toFixed(2)}${"BKMGTP"[power]}`;
}

function serverFields({ profile, clock, startedMs, ticker, settings, access, port }: Server): InfoFields {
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

function clientFields({ clients }: Server): InfoFields {
  return {
    connected_clients: clients.size,
    blocked_clients: [...clients].filter((client) => client.isBlocked).length,
  };
}

function memoryFields({ memory, settings, stats }: Server): InfoFields {
  memory.notePeak();
  return {
    used_memory: memory.usedBytes,
    used_memory_human: human(memory.usedBytes),
    used_memory_peak: memory.peakBytes,
    used_memory_peak_human: human(memory.peakBytes),
    used_memory_startup: memory.baselineBytes,
    maxmemory: settings.maxmemory,
    maxmemory_human: human(settings.maxmemory),
    maxmemory_policy: settings["maxmemory-policy"],
    mem_not_counted_for_evict: 0,
    mem_allocator: "jemalloc-model",
    lazyfree_pending_objects: 0,
    lazyfreed_objects: stats.lazyfreedObjects,
  };
}

function statsFields({ stats, pubsub }: Server): InfoFields {
  return {
    total_connections_received: stats.connectionsReceived,
    total_commands_processed: stats.commandsProcessed,
    total_net_input_bytes: stats.netInputBytes,
    total_net_output_bytes: stats.netOutputBytes,
    pubsub_channels: pubsub.channels.topicCount,
    pubsub_patterns: pubsub.patterns.topicCount,
    expired_subkeys: stats.expiredFields,
    expired_keys: stats.expiredKeys,
    expired_stale_perc: (stats.expiredStaleShare * 100).toFixed(2),
    expired_time_cap_reached_count: stats.expiredTimeCapReached,
    expire_cycle_cpu_milliseconds: Math.floor(stats.expireCycleMs),
    evicted_keys: stats.evictedKeys,
    evicted_clients: 0,
    keyspace_hits: stats.keyspaceHits,
    keyspace_misses: stats.keyspaceMisses,
    total_error_replies: stats.errorReplies,
  };
}

function cpuFields({ clock }: Server): InfoFields {
  const { user, system } = clock.cpuUsage();
  return { used_cpu_sys: (system / 1e6).toFixed(6), used_cpu_user: (user / 1e6).toFixed(6) };
}

function commandFields({ commands }: Server): InfoFields {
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

function errorFields({ stats }: Server): InfoFields {
  return Object.fromEntries(
    [...stats.errorsByCode].map(([code, count]) => [`errorstat_${code}`, `count=${count}`]),
  );
}

function keyspaceFields({ keyspace }: Server): InfoFields {
  const fields: InfoFields = {};
  for (const { id, keys, deadlines, averageTtlMs } of keyspace.databases) {
    if (keys.size === 0) continue;
    fields[`db${id}`] = `keys=${keys.size},expires=${deadlines.size},avg_ttl=${Math.floor(averageTtlMs)}`;
  }
  return fields;
}

export const INFO_SECTIONS: readonly InfoSection[] = [
  { title: "Server", fields: serverFields },
  { title: "Clients", fields: clientFields },
  { title: "Memory", fields: memoryFields },
  { title: "Persistence", fields: ({ persistence }) => persistence.infoFields() },
  { title: "Stats", fields: statsFields },
  { title: "Replication", fields: replicationFields },
  { title: "CPU", fields: cpuFields },
  { title: "Commandstats", fields: commandFields, isOptional: true },
  { title: "Errorstats", fields: errorFields },
  { title: "Cluster", fields: () => ({ cluster_enabled: 0 }) },
  { title: "Keyspace", fields: keyspaceFields },
];
