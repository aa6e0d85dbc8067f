import { sum } from "simple-statistics";
import { POLICIES } from "../../../../reference/tools.ts";
import { percent, significant } from "../../../core/figures.ts";
import { counted } from "../../../core/text.ts";
import { sizeText } from "../../../core/units.ts";
import { listed, type PatternRow, type Server, sentences, type Topic } from "./finding.ts";

/** From these shares of a limit on, it is near, very near, and reached. */
export const [NEAR, VERY_NEAR, FULL] = [0.8, 0.9, 0.98];
/** Keys alone take a server only just past its limit. */
export const OVERSHOOT = 1.2;
/** Advice to raise a limit leaves the server this full. */
const COMFORTABLE = 0.7;
/** A key with this share of the victims' memory says nothing of the usual victim. */
const GIANT_SHARE = 0.01;
const QUEUE_NAMES =
  /queue|job|bull|celery|kombu|sidekiq|resque|horizon|schedule|retry|task|unacked|outbox|pending|^(dead|rq)\b/i;
const FEW_KEYS = 100;

export const fillOf = ({ memoryBytes, settings }: Server): number =>
  memoryBytes / (settings.maxmemory || Number.POSITIVE_INFINITY);

const policyOf = ({ settings: { policy } }: Server): (typeof POLICIES)[keyof typeof POLICIES] | undefined =>
  policy && POLICIES[policy];

const looksLikeQueue = ({ pattern, types, keys }: PatternRow): boolean =>
  QUEUE_NAMES.test(pattern) ||
  (keys < FEW_KEYS && types.some((type) => type === "list" || type === "stream"));

/** Whether advice may speak of a TTL for these keys at all. */
export const mayBeCache = (row: PatternRow): boolean =>
  !looksLikeQueue(row) &&
  row.keysWithFieldTtl === 0 &&
  !row.types.some((type) => ["list", "stream", "zset"].includes(type));

const lastingOf = ({ patterns }: Server): PatternRow[] =>
  patterns.filter((row) => row.keysWithoutTtl > 0).sort((a, b) => b.bytesWithoutTtl - a.bytesWithoutTtl);

/** INFO has these even where the keys were not read. */
function keyCounts({ live, total }: Server): { keys: number; withTtl: number } {
  if (!live) return { keys: total.keys, withTtl: total.keys - total.keysWithoutTtl };
  const { databases } = live.first;
  return {
    keys: sum(databases.map(({ keys }) => keys)),
    withTtl: sum(databases.map((each) => each.keysWithTtl)),
  };
}

export const seesAllKeys = ({ live }: Server): boolean => (live?.covers ?? "all keys") === "all keys";

/** What the server does when `bytes` more do not fit. */
export function consequence(server: Server, bytes: number): string {
  const { total, largest, memoryBytes, otherBytes } = server;
  const [policy, { keys, withTtl }] = [policyOf(server), keyCounts(server)];
  const isVolatile = policy?.isVolatile ?? false;
  const victims = isVolatile ? withTtl : keys;
  if (policy?.order === "none" || victims === 0) return "makes it refuse writes";
  const victimBytes = seesAllKeys(server)
    ? total.bytes - (isVolatile ? total.bytesWithoutTtl : 0)
    : (Math.max(memoryBytes - otherBytes, 1) * victims) / keys;
  if (bytes >= victimBytes) return `evicts all the ${counted(victims, "key")} that may go`;
  const giants = largest.filter(
    (key) => key.bytes > GIANT_SHARE * victimBytes && (key.hasTtl || !isVolatile) && victims > FEW_KEYS,
  );
  const usualBytes = (victimBytes - sum(giants.map((key) => key.bytes))) / (victims - giants.length);
  return `evicts about ${counted(Math.min(Math.ceil(significant(bytes / Math.max(usualBytes, 1))), victims), "key")}`;
}

const limitAdvice = (bytes: number, maxmemory = 0): string =>
  bytes > COMFORTABLE * maxmemory
    ? `Raise maxmemory to ${Math.ceil(bytes / COMFORTABLE / 2 ** 20)}mb if the machine has the memory, or take a larger hosted plan.`
    : "Keep maxmemory above all that will be stored.";

/** What the policy cannot free. */
function floorBytesOf(server: Server): number {
  const { total, memoryBytes } = server;
  if (policyOf(server)?.order === "none" || keyCounts(server).withTtl === 0) return memoryBytes;
  return seesAllKeys(server) && !server.live?.deadKeys
    ? memoryBytes - total.bytes + total.bytesWithoutTtl
    : total.bytesWithoutTtl;
}

function roomAdvice(server: Server): string {
  const lasting = lastingOf(server);
  const caches = lasting.filter((row) => mayBeCache(row) && row.bytesWithoutTtl > 0.1 * server.total.bytes);
  const queues = lasting.filter(looksLikeQueue).map(({ pattern }) => pattern);
  const isVolatile = policyOf(server)?.isVolatile;
  return sentences(
    limitAdvice(floorBytesOf(server), server.settings.maxmemory),
    caches.length > 0 &&
      `Only if the application can rebuild ${listed(caches.map(({ pattern }) => pattern))}, give those keys a TTL${isVolatile ? "" : " and set volatile-lru"}: the server then evicts them, and reads of them miss.`,
    !isVolatile &&
      caches.length === 0 &&
      keyCounts(server).withTtl > 0 &&
      "If every key with a TTL may go early, volatile-lru evicts those to make room.",
    queues.length > 0 &&
      `${listed(queues)} may hold the only copy of pending work, so check its consumers, and let no policy evict it.`,
  );
}

/** Whether the server refuses writes, or will. */
export const refusal: Topic = (server) => {
  const { settings, live, total } = server;
  const { maxmemory, policy: name } = settings;
  const [policy, { keys, withTtl }] = [policyOf(server), keyCounts(server)];
  const floorBytes = floorBytesOf(server);
  if (maxmemory === undefined && keys > 0 && seesAllKeys(server))
    return {
      says: `Keys without a TTL take ${sizeText(total.bytesWithoutTtl)}. A volatile policy refuses writes if maxmemory is under ${sizeText(floorBytes)}.`,
      gravity: floorBytes,
    };
  if (!maxmemory) return undefined;
  const refused = live?.first.errors("OOM") ?? 0;
  const isRefusing = (live?.last.errors("OOM") ?? 0) > refused;
  const mayRunOut = policy !== undefined && (policy.isVolatile || policy.order === "none");
  const share = mayRunOut ? floorBytes / maxmemory : 0;
  const cause =
    policy?.order === "none"
      ? `noeviction frees nothing, and ${percent(share)} of maxmemory is in use.`
      : withTtl === 0
        ? `${name} evicts only keys with a TTL, and no key has one. ${percent(share)} of maxmemory is in use.`
        : `${name} evicts only keys with a TTL, and all else takes ${percent(share)} of maxmemory.`;
  const history = refused > 0 && `It has refused ${counted(refused, "command")} since its statistics began.`;
  const patterns = lastingOf(server).map(({ pattern }) => pattern);
  const largest = patterns.length > 0 && `The keys without a TTL are ${listed(patterns)}.`;
  const found = {
    change: mayRunOut ? roomAdvice(server) : limitAdvice(server.memoryBytes, maxmemory),
    patterns,
    gravity: share,
  };
  if (isRefusing || share >= FULL || (refused > 0 && share >= VERY_NEAR)) {
    const opening = refused > 0 || isRefusing || share >= 1 ? "refuses writes" : "is about to refuse writes";
    const says = sentences(`The server is full and ${opening}.`, mayRunOut && cause, history, largest);
    return { ...found, id: "writes-refused", urgency: "now", says };
  }
  if (share >= NEAR || (policy?.isVolatile && withTtl === 0 && keys > 0)) {
    const says = sentences(
      `Writes will be refused once ${sizeText(maxmemory - floorBytes)} more is stored${policy?.isVolatile ? " without a TTL" : ""}.`,
      cause,
      history,
      largest,
    );
    return { ...found, id: "writes-will-be-refused", urgency: share >= VERY_NEAR ? "now" : "soon", says };
  }
  if (history)
    return {
      id: "writes-were-refused",
      urgency: "note",
      says: `The server has been full before. ${history}`,
      change: "Find what filled it then, such as a batch or a slow client, and leave room for that.",
      gravity: refused,
    };
  if (!policy && fillOf(server) >= NEAR)
    return {
      id: "near-limit",
      urgency: "soon",
      says: `${percent(fillOf(server))} of maxmemory is in use. At the limit the server evicts keys or refuses writes, as its policy says.`,
      change: sentences(
        "Give --policy to learn which.",
        fillOf(server) > OVERSHOOT &&
          "Check --maxmemory too, because keys alone take no server so far past it.",
      ),
      gravity: fillOf(server),
    };
  return mayRunOut && seesAllKeys(server) ? { says: cause, gravity: share } : undefined;
};

/** An allkeys policy takes keys that were meant to stay. */
export const lastingVictims: Topic = (server) => {
  const [policy, fill, { keys, withTtl }] = [policyOf(server), fillOf(server), keyCounts(server)];
  if (!policy || policy.isVolatile || policy.order === "none" || fill < NEAR || keys === withTtl)
    return undefined;
  const lasting = lastingOf(server);
  const queues = lasting.filter(looksLikeQueue);
  const rows = [...queues, ...lasting.filter((row) => !queues.includes(row))];
  // Where most keys have no TTL, the application relies on eviction.
  const isMeant = queues.length === 0 && withTtl < keys / 2;
  const hasEvicted = (server.live?.first.count("evicted_keys") ?? 0) > 0;
  const names = rows.map((row) => `${row.pattern} (${counted(Math.round(row.keysWithoutTtl), "key")})`);
  return {
    id: "lasting-keys-evicted",
    urgency: isMeant ? "note" : fill >= VERY_NEAR && queues.length > 0 ? "now" : "soon",
    says: sentences(
      `${server.settings.policy} is about to evict keys that have no TTL: ${rows.length > 0 ? listed(names) : counted(keys - withTtl, "key")}.`,
      `${percent(fill)} of maxmemory is in use${hasEvicted ? ", and some may have gone already" : ""}.`,
      queues.length > 0 &&
        `${listed(queues.map(({ pattern }) => pattern))} may hold the only copy of pending work.`,
    ),
    change: isMeant
      ? "Nothing, if the application can rebuild them all. Move those that it cannot to a server with noeviction."
      : "If they cannot be rebuilt, set maxmemory-policy volatile-lru, which spares them, but refuses writes once they fill the server. Or move them to a server of their own with noeviction.",
    patterns: rows.map(({ pattern }) => pattern),
    gravity: fill,
  };
};

const FIRST_TO_GO = {
  lru: "those that have been idle longest",
  lrm: "those that were written longest ago",
  lfu: "those that are used least",
  ttl: "those with the nearest deadline",
  random: "any of them",
};

export const nextVictims: Topic = (server) => {
  const [policy, fill] = [policyOf(server), fillOf(server)];
  const patterns = server.patterns
    .filter((row) => row.keys > row.keysWithoutTtl)
    .map(({ pattern }) => pattern);
  if (!policy || policy.order === "none" || fill < NEAR || patterns.length === 0) return undefined;
  const precious = patterns.filter((pattern) => /session|(?<!b)lock|mutex|token/i.test(pattern));
  return {
    id: "next-victims",
    urgency: "note",
    says: `At the limit, ${server.settings.policy} evicts ${listed(patterns)} before their deadlines, first ${FIRST_TO_GO[policy.order]}.`,
    change:
      precious.length > 0
        ? `An evicted session is a logout, and an evicted lock has two holders. If ${listed(precious)} must last, move those keys to a server with noeviction.`
        : "Nothing, if they are a cache. keyfall simulate tells what more memory would gain.",
    patterns,
    gravity: fill,
  };
};

export const noLimit: Topic = ({ settings, live, memoryBytes }) => {
  const machineBytes = live?.first.count("total_system_memory") || Number.POSITIVE_INFINITY;
  const share = memoryBytes / machineBytes;
  if (settings.maxmemory !== 0 && (settings.maxmemory ?? 0) <= machineBytes) return undefined;
  return {
    id: "no-limit",
    urgency: share >= VERY_NEAR ? "now" : share >= COMFORTABLE ? "soon" : "note",
    says: sentences(
      `${settings.maxmemory ? "maxmemory is more than the machine has" : "There is no maxmemory"}, so the server grows until the system stops it.`,
      share >= 0.01 && `It uses ${percent(share)} of the machine's memory, and a container may allow less.`,
    ),
    change:
      "Set a maxmemory that fits, at which the server evicts keys or refuses writes. keyfall simulate compares the policies.",
    gravity: share,
  };
};
