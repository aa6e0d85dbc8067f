import { percent } from "../../../core/figures.ts";
import { counted } from "../../../core/text.ts";
import { sizeText } from "../../../core/units.ts";
import { CONNECTION_BYTES } from "../live/room.ts";
import type { Live } from "../survey.ts";
import {
  NOT_ALWAYS_HOSTED,
  type Remark,
  type Server,
  sentences,
  type Topic,
  type Urgency,
} from "./finding.ts";
import { consequence, fillOf, NEAR, OVERSHOOT, VERY_NEAR } from "./limit.ts";

const MB = 2 ** 20;
/** What is no key is worth a word from this share of the memory and this size on. */
const [NOTABLE_SHARE, NOTABLE_BYTES] = [0.1, 2 * MB];
const [FRAGMENTED, SWAPPED, NOTABLE_WASTE_BYTES] = [1.5, 0.5, 32 * MB];

const ofLive =
  (topic: (live: Live, server: Server) => Remark | undefined): Topic =>
  (server) =>
    server.live && topic(server.live, server);

export const riseOf = ({ first, last }: Live, field: string): number =>
  Math.max(last.count(field) - first.count(field), 0);

/** For memory that is no key's, and counts against maxmemory. Undefined if it is too little to matter. */
function burden(
  server: Server,
  bytes: number,
): { urgency: Urgency; cost: string | false; gravity: number } | undefined {
  const gravity = bytes / (server.settings.maxmemory || server.memoryBytes);
  if (bytes < NOTABLE_BYTES || gravity < NOTABLE_SHARE) return undefined;
  const fill = fillOf(server);
  return {
    urgency: fill >= VERY_NEAR ? "now" : fill >= NEAR || gravity > 0.5 ? "soon" : "note",
    cost:
      fill > 0 &&
      `That is ${percent(gravity)} of maxmemory, which on a full server ${consequence(server, bytes)}.`,
    gravity,
  };
}

const failedSave = ofLive(({ first }) => {
  const failed = ["rdb_last_bgsave_status", "aof_last_write_status"].filter(
    (field) => first.text(field) === "err",
  );
  if (failed.length === 0) return undefined;
  const refused = first.errors("MISCONF");
  return {
    id: "save-failed",
    urgency: "now",
    says: `The last write to disk failed, ${refused > 0 ? `and the server has refused ${counted(refused, "command")} for it` : "so a restart would lose data, and writes may be refused"}.`,
    change:
      "The server's log has the cause, which is usually a full disk or too little memory to fork. Mend that, and run BGSAVE.",
    gravity: refused,
  };
});

const missingReplicas = ofLive((live) => {
  const refused = live.last.errors("NOREPLICAS");
  // INFO has this count only where min-replicas-to-write is set, and does not say how many that asks for.
  const good = live.last.numberIfAny("min_slaves_good_slaves");
  if (good === undefined || live.last.text("role") !== "master") return undefined;
  const isRefusing = good === 0 || refused > live.first.errors("NOREPLICAS");
  if (!isRefusing && refused === 0) return undefined;
  return {
    id: "replicas-missing",
    urgency: isRefusing ? "now" : "note",
    says: sentences(
      `The server ${isRefusing ? "refuses" : "has refused"} writes for want of replicas.`,
      `It has ${counted(good, "replica")} in step, and has refused ${counted(refused, "command")} since its statistics began.`,
    ),
    change: `Bring back the replicas that min-replicas-to-write asks for. Lowering it lets writes through, which a failover may then lose. ${NOT_ALWAYS_HOSTED}`,
    gravity: refused,
  };
});

const scripts = ofLive(({ first }, server) => {
  const found = burden(server, first.scriptBytes);
  return (
    found && {
      ...found,
      id: "script-cache",
      says: sentences(
        `The script cache takes ${sizeText(first.scriptBytes)} from the keys, for ${counted(first.count("number_of_cached_scripts"), "script")}.`,
        found.cost,
      ),
      change:
        "Pass values to scripts in KEYS and ARGV, and not in their text. SCRIPT FLUSH frees the cache now, but a client that only sends EVALSHA fails until it loads its scripts again.",
    }
  );
});

const clients = ofLive(({ first }, server) => {
  const bytes = first.count("mem_clients_normal");
  const found = burden(server, bytes);
  const evictsClients = !server.profile.absentInfoFields.includes("evicted_clients");
  const limit = evictsClients ? "maxmemory-clients" : "client-output-buffer-limit";
  return (
    found && {
      ...found,
      id: "client-buffers",
      says: sentences(
        `The buffers of ${counted(first.count("connected_clients"), "client")} take ${sizeText(bytes)}.`,
        found.cost,
      ),
      change: `Find the largest by tot-mem in CLIENT LIST, and have them read their replies or ask for less at once. ${limit} caps them by dropping their connections. ${NOT_ALWAYS_HOSTED}`,
    }
  );
});

const connections = ofLive((live) => {
  const [open, most] = [live.first.count("connected_clients"), live.first.count("maxclients")];
  const rejected = live.last.count("rejected_connections");
  const isNear = most > 0 && open >= NEAR * most;
  if (!isNear && rejected === 0) return undefined;
  return {
    id: "connections",
    urgency: riseOf(live, "rejected_connections") > 0 ? "now" : isNear ? "soon" : "note",
    says: `The server has ${counted(open, "client")} of the ${most.toLocaleString("en-US")} that it allows, and has turned away ${counted(rejected, "connection")}.`,
    change: `Look for a leak of connections in CLIENT LIST, or raise maxclients, which lets their buffers take more. ${NOT_ALWAYS_HOSTED}`,
    gravity: open,
  };
});

const backlog = ofLive(({ first }, server) => {
  const bytes = first.count("repl_backlog_active") * first.count("repl_backlog_size");
  const found = server.settings.maxmemory ? burden(server, bytes) : undefined;
  const heldBytes = Math.min(first.count("mem_replication_backlog"), bytes);
  return (
    found && {
      ...found,
      urgency: found.urgency === "now" ? "soon" : found.urgency,
      id: "backlog",
      says: sentences(
        `The replication backlog takes ${sizeText(heldBytes)}${heldBytes < bytes ? `, and grows to ${sizeText(bytes)}` : ""}.`,
        found.cost,
      ),
      change: `Lower repl-backlog-size, so that a replica needs a full copy after a shorter break. ${NOT_ALWAYS_HOSTED}`,
    }
  );
});

const replication = ofLive(({ first }, { memoryBytes }) => {
  if (first.text("master_link_status") === "down")
    return {
      id: "replica-cut-off",
      urgency: "now",
      says: "This replica has no link to its primary, so its data is stale and none of its dead keys is freed.",
      change: "Both servers' logs have the cause. Inspect the primary too.",
      gravity: 1,
    };
  const bytes = first.count("mem_clients_slaves");
  if (bytes < Math.max(NOTABLE_BYTES, NOTABLE_SHARE * memoryBytes)) return undefined;
  return {
    id: "replica-behind",
    urgency: "soon",
    says: `${sizeText(bytes)} of writes wait for a replica. That evicts nothing, but takes the machine's memory, and the replica is dropped at its buffer's limit.`,
    change: "Find the slow replica by its offset in INFO replication, and check its load and its network.",
    gravity: bytes / memoryBytes,
  };
});

const peak = ofLive(({ first }, server) => {
  const [peakBytes, usedBytes] = [first.count("used_memory_peak"), first.count("used_memory")];
  if (peakBytes < FRAGMENTED * usedBytes || peakBytes - usedBytes < NOTABLE_BYTES) return undefined;
  const { maxmemory = 0 } = server.settings;
  const evicted = first.count("evicted_keys");
  const wasFull = maxmemory > 0 && peakBytes >= VERY_NEAR * maxmemory;
  return {
    id: "peak",
    urgency: wasFull && evicted > 0 && peakBytes > OVERSHOOT * maxmemory ? "soon" : "note",
    says: sentences(
      `Memory once peaked at ${sizeText(peakBytes)}, and is ${sizeText(usedBytes)} now.`,
      wasFull &&
        `That filled the server${evicted > 0 ? `, which has evicted ${counted(evicted, "key")}` : ""}.`,
    ),
    change:
      "Size the server for the peak, or find its cause: a batch of keys, a large reply or a slow client.",
    gravity: peakBytes / usedBytes,
  };
});

const fragmentation = ofLive(({ first }) => {
  const [residentBytes, usedBytes] = [first.count("used_memory_rss"), first.count("used_memory")];
  if (residentBytes === 0 || Math.abs(residentBytes - usedBytes) < NOTABLE_WASTE_BYTES) return undefined;
  const ratio = residentBytes / usedBytes;
  const facts = `The process holds ${sizeText(residentBytes)} of the machine's memory for ${sizeText(usedBytes)} in use`;
  // The system gives a buffer no pages until it is written to.
  const unwrittenBytes =
    first.count("mem_clients_normal") +
    Math.max(first.count("mem_replication_backlog") - first.count("repl_backlog_histlen"), 0);
  if (residentBytes < SWAPPED * (usedBytes - unwrittenBytes))
    return {
      id: "swapped",
      urgency: "soon",
      says: `${facts}, so the rest may have been swapped out.`,
      change:
        "Check the machine's swap. If the server is in it, give the machine more memory or lower maxmemory.",
      gravity: 1 / ratio,
    };
  if (ratio < FRAGMENTED) return undefined;
  const isScattered = first.count("allocator_frag_bytes") > (residentBytes - usedBytes) / 2;
  const luaBytes = first.count("used_memory_lua");
  const isLua = luaBytes > (residentBytes - usedBytes) / 2;
  const isBeyondLimit = residentBytes > OVERSHOOT * (first.count("maxmemory") || usedBytes);
  return {
    id: "fragmentation",
    urgency: isBeyondLimit && (isScattered || isLua) ? "soon" : "note",
    says: sentences(
      `${facts}, and maxmemory does not count the difference.`,
      isLua && `Lua takes ${sizeText(luaBytes)} of it.`,
    ),
    change: isLua
      ? "SCRIPT FLUSH frees Lua's memory, but a client that only sends EVALSHA fails until it loads its scripts again."
      : isScattered
        ? "Set activedefrag yes, with active-defrag-ignore-bytes below the difference, at some cost in CPU time. A hosted service or a build on the system's allocator may refuse that; then fail over to a fresh replica."
        : "Memory that was just freed goes back to the system within a minute or so. If it stays, try MEMORY PURGE, which a hosted service may refuse.",
    gravity: ratio,
  };
});

const evictions = ofLive((live) => {
  const { first } = live;
  const [evicted, hits] = [first.count("evicted_keys"), first.count("keyspace_hits")];
  const reads = hits + first.count("keyspace_misses");
  if (evicted === 0) return undefined;
  return {
    id: "evictions",
    urgency: "note",
    says: sentences(
      `The server has evicted ${counted(evicted, "key")} since its statistics began.`,
      reads > 0 && `${percent(hits / reads)} of its reads were hits.`,
    ),
    change: "Nothing, if it is only a cache. keyfall simulate tells what more memory would gain.",
    gravity: evicted,
  };
});

/** The server does not say whose memory or whose command removed a key. */
const ownEffect = ofLive((live, server) => {
  const [evicted, expired] = [riseOf(live, "evicted_keys"), riseOf(live, "expired_keys")];
  return {
    says: sentences(
      `While keyfall looked, the server evicted ${counted(evicted, "key")} and freed ${counted(expired, "dead key")}.`,
      evicted + expired > 0 && "That counts both its own work and what keyfall's buffers and SCAN caused.",
      live.isNearLimit &&
        fillOf(server) > 0.999 &&
        `Before that, connecting took up to ${sizeText(CONNECTION_BYTES)}, which ${consequence(server, CONNECTION_BYTES)}.`,
    ),
    gravity: evicted + expired,
  };
});

/** What is happening already, by INFO. */
export const CAUSES = [failedSave, missingReplicas, scripts, clients, replication];
export const SYMPTOMS = [connections, backlog, peak, fragmentation, evictions, ownEffect];
