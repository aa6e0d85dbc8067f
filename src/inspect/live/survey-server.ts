import { Slice } from "../../../reference/base/slice.ts";
import { nearestProfile, POLICY_NAMES } from "../../../reference/index.ts";
import { messageOf, TargetDown } from "../../core/exit.ts";
import { infoFields } from "../../core/info.ts";
import { ConnectionLost } from "../../core/target.ts";
import { BASELINE_BYTES } from "../../snapshot/baseline.ts";
import { releaseName } from "../../snapshot/header.ts";
import { layoutOf } from "../../snapshot/key-scale.ts";
import type { Prefixes } from "../../snapshot/prefixes.ts";
import { type Address, SocketConnection, withConnection } from "../../targets/connection.ts";
import { buildOf } from "../../targets/probe.ts";
import { Census } from "../census.ts";
import type { Buffers, ServerSettings, Survey } from "../survey.ts";
import { Reader } from "./reader.ts";
import { type SeenKey, weighKeys } from "./weigh-keys.ts";

type Info = ReadonlyMap<string, string>;

const KEYS_A_SCAN = 200;
const MIN_SAMPLE_A_DATABASE = 1000;

const numberIn = (info: Info, field: string): number | undefined =>
  /^\d+$/.test(info.get(field) ?? "") ? Number(info.get(field)) : undefined;

async function readSettings(reader: Reader, info: Info): Promise<ServerSettings> {
  const names = ["active-expire-effort", "lazyfree-lazy-expire", "notify-keyspace-events"];
  // Hosted services and careful users withhold CONFIG.
  const replies = await reader.askAll(names.map((name) => ["CONFIG", "GET", name]));
  const [effort, lazily, events] = replies.map((reply) =>
    Array.isArray(reply) && typeof reply[1] === "string" ? reply[1] : undefined,
  );
  return {
    hz: numberIn(info, "hz") || undefined,
    maxmemory: numberIn(info, "maxmemory"),
    policy: POLICY_NAMES.find((name) => name === info.get("maxmemory_policy")),
    effort: /^([1-9]|10)$/.test(effort ?? "") ? Number(effort) : undefined,
    freesLazily: lazily === undefined ? undefined : lazily === "yes",
    sendsEvents: events === undefined ? undefined : /[Ax]/.test(events) && /[KE]/.test(events),
  };
}

function buffersOf(info: Info): Buffers {
  const count = (field: string): number => numberIn(info, field) ?? 0;
  return {
    clientBytes: count("mem_clients_normal"),
    recentPeakBytes: count("client_recent_max_input_buffer") + count("client_recent_max_output_buffer"),
    replicas: count("connected_slaves"),
    backlogToComeBytes:
      count("repl_backlog_active") *
      Math.max(count("repl_backlog_size") - count("mem_replication_backlog"), 0),
  };
}

/** SCAN goes by the keys' hashes, so its start is a fair sample. */
async function scan(
  reader: Reader,
  wanted: number,
  weigh: (names: Buffer[]) => Promise<void>,
): Promise<boolean> {
  const seen = new Set<string>();
  let cursor = "0";
  do {
    const reply = await reader.need("SCAN", cursor, "COUNT", KEYS_A_SCAN);
    if (!Array.isArray(reply) || !Array.isArray(reply[1]))
      throw new TargetDown("its reply to SCAN is not Redis's");
    cursor = String(reply[0]);
    // A table that shrinks meanwhile shows some keys again.
    const fresh = reply[1].map(String).filter((name) => seen.size < seen.add(name).size);
    await weigh(fresh.map((name) => Buffer.from(name, "latin1")));
  } while (cursor !== "0" && seen.size < wanted);
  return cursor === "0";
}

async function survey(
  reader: Reader,
  name: string,
  only: number | undefined,
  prefixes: Prefixes,
  sampleKeys: number,
): Promise<Survey> {
  const info = infoFields(await reader.need("INFO"));
  const startMs = performance.now();
  const takenMs = Math.floor((numberIn(info, "server_time_usec") ?? 1000 * Date.now()) / 1000);
  const { product, version } = buildOf(info);
  if (product !== "redis" && product !== "valkey")
    throw new TargetDown(
      "it is neither Redis nor Valkey, whose expiry and memory are all that keyfall can predict",
    );
  const profile = nearestProfile(product, version);
  const settings = await readSettings(reader, info);
  const [isCluster, isReplica] = [info.get("cluster_enabled") === "1", info.get("role") !== "master"];
  if (isCluster && isReplica) await reader.need("READONLY");

  const all = [...info].flatMap(([field, text]) =>
    /^db\d+$/.test(field)
      ? [{ database: Number(field.slice(2)), keys: Number(/^keys=(\d+)/.exec(text)?.[1] ?? 0) }]
      : [],
  );
  const databases = all.filter(({ database }) => only === undefined || database === only);
  const share = sampleKeys / databases.reduce((total, { keys }) => total + keys, 0);
  const [census, layout] = [new Census(prefixes, takenMs), layoutOf(profile)];
  const serverNowMs = (): number => takenMs + Math.round(performance.now() - startMs);
  let [keysSeen, weight] = [0, 1];
  for (const { database, keys } of databases) {
    if (database !== (only ?? 0)) await reader.need("SELECT", database);
    const seen: SeenKey[] = [];
    const isWhole = await scan(
      reader,
      Math.max(share * keys, MIN_SAMPLE_A_DATABASE) + KEYS_A_SCAN,
      async (names) => {
        seen.push(...(await weighKeys(reader, names, layout, serverNowMs)));
      },
    );
    const each = isWhole ? 1 : Math.max(keys / Math.max(seen.length, 1), 1);
    for (const key of seen) census.add(database, Slice.of(key.name), key.deadlineMs, key, each);
    keysSeen += seen.length;
    weight = Math.max(weight, each);
  }

  const usedBytes = numberIn(info, "used_memory");
  const isPart = databases.length < all.length;
  const notes = [
    isPart &&
      `The URL names database ${only}, so the other databases' keys are left out, and with them the verdicts on eviction. For those, leave the database out of the URL.`,
    isCluster && "This is one node of a cluster. For the whole cluster, give a snapshot of each shard.",
    isReplica && "This is a replica. Its primary expires and evicts the keys, and may have other settings.",
  ].filter((note) => typeof note === "string");
  const buffers = buffersOf(info);
  return {
    name,
    release: releaseName(product, version),
    profile,
    takenMs,
    census,
    groups: census.finish(
      profile,
      [],
      isPart ? 0 : (usedBytes ?? 0) - BASELINE_BYTES[profile.name] - buffers.clientBytes,
    ),
    usedBytes: usedBytes && usedBytes - (numberIn(info, "mem_not_counted_for_evict") ?? 0),
    hasSlotTables: isCluster && profile.tables.shrinksOnDelete,
    settings,
    live: { buffers, keysSeen, weight, isPart },
    notes,
  };
}

/** Looks at about `sampleKeys` of a running server's keys. It writes nothing, and uses no key. */
export function surveyServer(
  name: string,
  address: Address,
  prefixes: Prefixes,
  sampleKeys: number,
): Promise<Survey> {
  return withConnection(SocketConnection.open(address), (connection) =>
    survey(new Reader(connection), name, address.db, prefixes, sampleKeys),
  ).catch((error: unknown) => {
    const isExpected = error instanceof ConnectionLost || error instanceof TargetDown;
    throw isExpected ? new TargetDown(`cannot inspect ${name}: ${messageOf(error)}`) : error;
  });
}
