import { groupsOf } from "../../core/group-by.ts";
import { durationText } from "../../core/units.ts";
import { type Counts, type LargeKey, MAX_LARGEST, totalOf } from "../snapshot/census.ts";
import type { Patterns } from "../snapshot/patterns.ts";
import { deadFields, deadKeys, lateness } from "./findings/expiry.ts";
import {
  type Finding,
  type PatternRow,
  type Remark,
  type Server,
  type Topic,
  URGENCIES,
} from "./findings/finding.ts";
import { lastingVictims, nextVictims, noLimit, refusal } from "./findings/limit.ts";
import { farDeadlines, headroom, largeKey, lostTtls, slowToFree, unexplained } from "./findings/memory.ts";
import { skew } from "./findings/shards.ts";
import { stormFinding } from "./findings/storms.ts";
import { doubling } from "./findings/tables.ts";
import { CAUSES, SYMPTOMS } from "./findings/vitals.ts";
import { type StormRow, stormsOf } from "./joined-storms.ts";
import type { Outlook } from "./outlook.ts";

export interface KeyspaceRow extends Counts {
  readonly database: number;
  readonly pattern: string;
  readonly type: string;
  readonly largestBytes: number;
}

export interface LargeKeyRow extends Omit<LargeKey, "branchId" | "name"> {
  readonly pattern: string;
  /** Only where the user has asked for names. */
  readonly name: string | undefined;
}

/** The answers for one server, or for all the shards of a cluster. */
export interface Inspection {
  readonly nowMs: number;
  readonly servers: readonly [Server, ...Server[]];
  /** These three have the largest first. */
  readonly rows: readonly KeyspaceRow[];
  readonly patterns: readonly PatternRow[];
  readonly largest: readonly LargeKeyRow[];
  readonly total: Counts;
  /** Soonest first. */
  readonly storms: readonly StormRow[];
  /** Most urgent first. */
  readonly findings: readonly Finding[];
  /** What was looked at and calls for no change. */
  readonly answers: readonly string[];
  readonly unchecked: readonly string[];
}

/** Among findings of one urgency, these come before the storms, and the others after them. */
const FIRST_TOPICS = [refusal, ...CAUSES, lastingVictims];
const LATER_TOPICS = [
  ...[unexplained, deadKeys, deadFields, slowToFree, doubling, noLimit, largeKey, lostTtls, farDeadlines],
  ...[nextVictims, lateness, headroom, ...SYMPTOMS],
];
const STALE_MS = 600_000;

const largestFirst = <Row extends { readonly bytes: number }>(rows: Row[]): Row[] =>
  rows.sort((a, b) => b.bytes - a.bytes);
const mostOf = (rows: readonly { readonly largestBytes: number }[]): number =>
  rows.reduce((most, { largestBytes }) => Math.max(most, largestBytes), 0);

function rowsOf(outlooks: readonly Outlook[], patterns: Patterns): KeyspaceRow[] {
  const groups = groupsOf(
    outlooks.flatMap(({ groups }) => groups),
    ({ database, branch, type }) => `${database} ${type} ${patterns.patternOf(branch)}`,
  );
  return largestFirst(
    groups.map((same) => {
      const [{ database, branch, type }] = same;
      const counts = totalOf(same.map(({ counts }) => counts));
      return { database, pattern: patterns.patternOf(branch), type, largestBytes: mostOf(same), ...counts };
    }),
  );
}

const byPattern = (rows: readonly KeyspaceRow[]): PatternRow[] =>
  largestFirst(
    groupsOf(rows, ({ pattern }) => pattern).map((same) => ({
      pattern: same[0].pattern,
      types: [...new Set(same.map(({ type }) => type))],
      largestBytes: mostOf(same),
      ...totalOf(same),
    })),
  );

const rankOf = (remark: Remark | Finding): number =>
  "urgency" in remark ? URGENCIES.indexOf(remark.urgency) : URGENCIES.length;

/** Each finding of the topic once, from the server where it is worst. An answer only if no server has a finding. */
function ask(topic: Topic, servers: readonly Server[]): (Finding | string)[] {
  const remarks = servers
    .flatMap((server) => {
      const remark = topic(server);
      return remark ? { server, remark } : [];
    })
    .sort((a, b) => rankOf(a.remark) - rankOf(b.remark) || b.remark.gravity - a.remark.gravity);
  return groupsOf(remarks, ({ remark }) => "id" in remark && remark.id).flatMap(
    (same, place): (Finding | string)[] => {
      const [{ server, remark }] = same;
      const others = same.length > 1 ? `, the worst of ${same.length} shards` : "";
      const says = servers.length > 1 ? `On ${server.name}${others}: ${remark.says}` : remark.says;
      if (!("id" in remark)) return place === 0 ? [says] : [];
      const { id, urgency, change, patterns = [], atMs = server.takenMs } = remark;
      return [{ id, urgency, says, change, patterns, atMs, servers: same.map((each) => each.server.name) }];
    },
  );
}

function uncheckedOn(
  { unchecked, settings, live, takenMs }: Server,
  shards: number,
  nowMs: number,
): string[] {
  return [
    (settings.maxmemory === undefined || (settings.maxmemory > 0 && !settings.policy)) &&
      "What happens at the memory limit. Give --maxmemory and --policy.",
    ...unchecked,
    live?.isCluster && shards === 1 && "The cluster's other nodes. Give the URL of each primary.",
    !live &&
      nowMs - takenMs > STALE_MS &&
      `All that was written since the snapshot, which is ${durationText(nowMs - takenMs)} old.`,
  ].filter((text) => typeof text === "string");
}

export function inspectionOf(
  outlooks: readonly [Outlook, ...Outlook[]],
  patterns: Patterns,
  nowMs: number,
  showsNames: boolean,
): Inspection {
  const patternOf = (branchId: number): string => patterns.patternOf(branchId);
  const serverOf = (outlook: Outlook): Server => ({
    ...outlook,
    patternOf,
    patterns: byPattern(rowsOf([outlook], patterns)),
  });
  const servers = [serverOf(outlooks[0]), ...outlooks.slice(1).map(serverOf)] as const;
  const [rows, storms] = [rowsOf(outlooks, patterns), stormsOf(servers)];
  const stormFindings = storms.map((storm) => stormFinding(storm, nowMs));
  const said = [
    ...FIRST_TOPICS.flatMap((topic) => ask(topic, servers)),
    ...stormFindings.filter(({ id }) => id !== "storm-over"),
    skew(servers) ?? [],
    ...LATER_TOPICS.flatMap((topic) => ask(topic, servers)),
    ...stormFindings.filter(({ id }) => id === "storm-over"),
  ].flat();
  const isCalm = storms.length === 0 && servers.every(({ live }) => live?.covers !== "no keys");
  const oldest = servers.toSorted((a, b) => a.takenMs - b.takenMs);
  const largest = largestFirst(outlooks.flatMap((outlook) => outlook.largest))
    .slice(0, MAX_LARGEST)
    .map(({ branchId, name, ...key }) => ({
      ...key,
      pattern: patternOf(branchId),
      name: showsNames ? name : undefined,
    }));
  return {
    nowMs,
    servers,
    rows,
    patterns: byPattern(rows),
    // Without their names, the keys of one pattern cannot be told apart.
    largest: showsNames
      ? largest
      : groupsOf(largest, ({ database, type, pattern }) => `${database} ${type} ${pattern}`).map(
          ([key]) => key,
        ),
    total: totalOf(rows),
    storms,
    findings: said.filter((each) => typeof each !== "string").sort((a, b) => rankOf(a) - rankOf(b)),
    answers: [
      ...(isCalm ? ["No storm is coming among the deadlines that were read."] : []),
      ...said.filter((each) => typeof each === "string"),
    ],
    // Of the sentences that differ only in their figures, one is enough.
    unchecked: groupsOf(
      oldest.flatMap((server) => uncheckedOn(server, servers.length, nowMs)),
      (text) => text.replace(/\d.*/, "") || text,
    ).map(([text]) => text),
  };
}
