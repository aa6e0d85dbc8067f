import { sum } from "simple-statistics";
import { nearestProfile, POLICY_NAMES } from "../../../../reference/index.ts";
import { defaultLayout, HISTOGRAM_BYTES, Slice } from "../../../../reference/tools.ts";
import { messageOf, TargetDown } from "../../../core/exit.ts";
import { ConnectionLost } from "../../../core/target.ts";
import { counted } from "../../../core/text.ts";
import { type Address, SocketConnection, withConnection } from "../../../servers/connection.ts";
import { buildOf } from "../../../servers/probe.ts";
import type { Census } from "../../snapshot/census.ts";
import { releaseName } from "../../snapshot/header.ts";
import type { Counting, ServerSettings } from "../../snapshot/survey.ts";
import { MIN_KEYS_SEEN } from "../storms.ts";
import type { Survey } from "../survey.ts";
import { Info } from "./info.ts";
import { Reader } from "./reader.ts";
import { histogramsOf, mayEvict, roomOn } from "./room.ts";
import { type Sample, sampleOf } from "./sample.ts";
import { KeyWeigher } from "./weigh-keys.ts";

export interface Limits {
  readonly sampleKeys: number;
  readonly allowsEviction: boolean;
}

const MIN_SAMPLE_A_DATABASE = 1000;
/** A key that would stand for more than this share of the memory was a lucky find, and stands for itself. */
const GIANT_SHARE = 0.1;

const settingsIn = (info: Info): ServerSettings => ({
  hz: info.count("hz") || undefined,
  maxmemory: info.numberIfAny("maxmemory"),
  policy: POLICY_NAMES.find((name) => name === info.text("maxmemory_policy")),
});

async function readConfig(reader: Reader): Promise<ServerSettings> {
  const names = ["active-expire-effort", "lazyfree-lazy-expire", "notify-keyspace-events"];
  // Hosted services and careful users withhold CONFIG.
  const replies = await reader.askAll(names.map((name) => ["CONFIG", "GET", name]));
  const [effort, lazily, events] = replies.map((reply) =>
    Array.isArray(reply) && typeof reply[1] === "string" ? reply[1] : undefined,
  );
  return {
    effort: /^([1-9]|10)$/.test(effort ?? "") ? Number(effort) : undefined,
    freesLazily: lazily === undefined ? undefined : lazily === "yes",
    sendsEvents: events === undefined ? undefined : /[Ax]/.test(events) && /[KE]/.test(events),
  };
}

/** What INFO accounts for beside the keys. */
const otherBytesIn = (info: Info, histograms: number): number =>
  sum(
    ["used_memory_startup", "mem_clients_normal", "mem_replication_backlog", "mem_cluster_links"].map(
      (field) => info.count(field),
    ),
  ) +
  info.scriptBytes +
  histograms * HISTOGRAM_BYTES;

function count(census: Census, database: number, { keys, weights }: Sample, usedBytes: number): void {
  for (const key of keys) {
    const usual = key.deadlineMs === Number.POSITIVE_INFINITY ? weights.withoutTtl : weights.withTtl;
    const weight = key.bytes * usual > GIANT_SHARE * usedBytes ? 1 : usual;
    const { deadlinesMs = [], bytes = 0, weight: fields = 1 } = key.fields ?? {};
    const name = Slice.of(key.name);
    census.begin(database, name);
    for (const deadlineMs of deadlinesMs) census.addField(deadlineMs, bytes, weight * fields);
    census.add(name, key.deadlineMs, key, weight);
  }
}

async function survey(
  reader: Reader,
  name: string,
  only: number | undefined,
  counting: Counting,
  { sampleKeys, allowsEviction }: Limits,
): Promise<Survey> {
  const first = new Info(await reader.need("INFO"));
  const firstMs = performance.now();
  const { product, version } = buildOf(first.fields);
  if (product !== "redis" && product !== "valkey")
    throw new TargetDown(
      "it is neither Redis nor Valkey, whose expiry and memory are all that keyfall can predict",
    );
  const originMs = (first.numberIfAny("server_time_usec") ?? 1000 * Date.now()) / 1000 - firstMs;
  const serverNowMs = (): number => Math.floor(originMs + performance.now());
  const profile = nearestProfile(product, version);
  const histograms = await histogramsOf(reader);
  const room = await roomOn(reader, first, histograms, allowsEviction);
  const config = room === "none" ? {} : await readConfig(reader);
  const [isCluster, isReplica] = [first.text("cluster_enabled") === "1", first.text("role") !== "master"];
  if (isCluster && isReplica) await reader.need("READONLY");

  const takenMs = serverNowMs();
  const named = first.databases.filter(({ database }) => only === undefined || database === only);
  const share = sampleKeys / sum(named.map(({ keys }) => keys));
  const census = counting(takenMs);
  const weigher = new KeyWeigher(reader, defaultLayout(profile), room !== "ample", serverNowMs);
  const samples: (Omit<Sample, "keys"> & { readonly seen: number })[] = [];
  for (const { database } of room === "none" ? [] : named) {
    if (database !== (only ?? 0)) await reader.need("SELECT", database);
    const size = new Info(await reader.need("INFO", "keyspace")).databases.find(
      (each) => each.database === database,
    );
    if (!size) continue;
    const wanted = Math.max(share * size.keys, MIN_SAMPLE_A_DATABASE);
    const { keys, ...sample } = await sampleOf(reader, weigher, size, wanted, isCluster);
    count(census, database, { keys, ...sample }, first.usedBytes ?? Number.POSITIVE_INFINITY);
    samples.push({ ...sample, seen: keys.length });
  }
  const last = new Info(await reader.need("INFO"));

  const isPart = named.length < first.databases.length;
  const isFair = samples.every((sample) => sample.isFair);
  const deadKeys = weigher.keysElsewhere > 0 ? 0 : sum(samples.map((sample) => sample.deadKeys));
  const otherBytes = otherBytesIn(first, Math.max(histograms.length - 1, 0));
  const fieldWeight = census.fieldDeadlines?.weight ?? 1;
  const unchecked = [
    fieldWeight > 1 &&
      `Storms of fewer than ${counted(Math.ceil(MIN_KEYS_SEEN * fieldWeight), "hash field")}, because only some fields were read. Inspect a snapshot.`,
    room === "none" &&
      "The keys, because the server is full, and reading them would make it evict some. Inspect a replica or a snapshot, or give --allow-eviction.",
    isPart &&
      `The databases other than ${only}, and what the policy will do with the keys. Leave the database out of the URL.`,
    weigher.hasSkippedFields &&
      "The deadlines of hash fields, because reading them would count as a use or take scarce memory. Allow CLIENT NO-TOUCH, or inspect a snapshot.",
    weigher.keysElsewhere > 0 &&
      `${counted(weigher.keysElsewhere, "key")} in slots that are moving to this node.`,
    !isFair &&
      "The sample's error. It disagrees with INFO's counts, so its figures may be far off. Raise --sample, or inspect a snapshot.",
    room !== "none" &&
      "Which patterns the dead keys have. SCAN frees those that it meets, so only a snapshot shows them.",
  ];
  return {
    name,
    release: releaseName(product, version),
    profile,
    takenMs,
    census,
    groups: census.finish(profile, [], isPart || deadKeys > 0 ? 0 : (first.usedBytes ?? 0) - otherBytes),
    usedBytes: first.usedBytes,
    otherBytes,
    replicationId: first.text("master_replid") || undefined,
    hasSlotTables: isCluster && profile.tables.shrinksOnDelete,
    settings: { ...settingsIn(first), ...config },
    live: {
      first,
      last,
      isCluster,
      isNearLimit: room !== "ample" && mayEvict(first),
      keysSeen: sum(samples.map(({ seen }) => seen)),
      weight: Math.max(1, ...samples.flatMap(({ weights }) => Object.values(weights))),
      deadKeys,
      isFair,
      covers: room === "none" ? "no keys" : isPart ? "one database" : "all keys",
    },
    notes: isReplica
      ? [`${name} is a replica. Its primary expires and evicts the keys, and may have other settings.`]
      : [],
    unchecked: unchecked.filter((text) => typeof text === "string"),
  };
}

/** Looks at a running server. It writes nothing, and uses no key. */
export function surveyServer(
  name: string,
  address: Address,
  counting: Counting,
  limits: Limits,
): Promise<Survey> {
  return withConnection(SocketConnection.open(address), (connection) =>
    survey(new Reader(connection), name, address.db, counting, limits),
  ).catch((error: unknown) => {
    const isExpected = error instanceof ConnectionLost || error instanceof TargetDown;
    const cause = messageOf(error).includes("max number of clients")
      ? "it has as many clients as maxclients allows, and turns new ones away."
      : messageOf(error);
    throw isExpected ? new TargetDown(`cannot inspect ${name}: ${cause}`) : error;
  });
}
