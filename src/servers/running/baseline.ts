import type { Settings } from "../../core/session.ts";

export const USUAL_HZ = 10;

/** What the scenarios take for granted: Redis's defaults, without persistence. */
const REDIS: Settings = {
  hz: USUAL_HZ,
  "dynamic-hz": "yes",
  "active-expire-effort": 1,
  activerehashing: "yes",
  activedefrag: "no",
  maxmemory: 0,
  "maxmemory-policy": "noeviction",
  "maxmemory-samples": 5,
  "maxmemory-eviction-tenacity": 10,
  "maxmemory-clients": 0,
  "lfu-log-factor": 10,
  "lfu-decay-time": 1,
  "notify-keyspace-events": "",
  "latency-monitor-threshold": 0,
  "slowlog-log-slower-than": 10_000,
  timeout: 0,
  save: "",
  appendonly: "no",
  // The old names, which every release takes.
  "hash-max-ziplist-entries": 512,
  "hash-max-ziplist-value": 64,
  "list-max-ziplist-size": -2,
  "set-max-intset-entries": 512,
  "set-max-listpack-entries": 128,
  "set-max-listpack-value": 64,
  "zset-max-ziplist-entries": 128,
  "zset-max-ziplist-value": 64,
};

const LAZY_FREEING = ["eviction", "expire", "server-del", "user-del", "user-flush"];

/** A server that keyfall starts has these settings. A running one is given them, where it has them. */
export function baselineOf(product: string, version: string): Settings {
  const freesLazily = product === "valkey" && Number.parseInt(version, 10) >= 8;
  const lazy = LAZY_FREEING.map((cause) => [`lazyfree-lazy-${cause}`, freesLazily ? "yes" : "no"]);
  return { ...REDIS, ...Object.fromEntries(lazy) };
}
