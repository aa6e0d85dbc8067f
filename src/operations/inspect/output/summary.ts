import { sum } from "simple-statistics";
import { figure, percent } from "../../../core/figures.ts";
import { Z_95 } from "../../../core/statistics.ts";
import { counted, shortened } from "../../../core/text.ts";
import { durationText, sizeText } from "../../../core/units.ts";
import { column, type TextColumn, wordColumn } from "../../../output/text-table.ts";
import type { Counts } from "../../snapshot/census.ts";
import { releaseName } from "../../snapshot/header.ts";
import { clockText, type PatternRow, type Server } from "../findings/finding.ts";
import { fillOf } from "../findings/limit.ts";
import { isReconciled, unexplainedBytesOf } from "../findings/memory.ts";
import type { Inspection, LargeKeyRow } from "../inspection.ts";
import type { StormRow } from "../joined-storms.ts";

const MAX_NAME_LENGTH = 60;

export const isLive = ({ servers }: Inspection): boolean => servers[0].live !== undefined;

/** Half the width of a 95% interval, and undefined where the server's own figures speak against the sample. */
export function errorsOf({ servers }: Inspection, row: Counts): { keys?: number; bytes?: number } {
  const marginOf = (variance: number): number => Math.round(Z_95 * Math.sqrt(variance));
  const sampled = servers.filter(({ live }) => live && live.weight > 1);
  if (sampled.some(({ live }) => !live?.isFair)) return {};
  return {
    keys: marginOf(row.keysVariance),
    bytes: sampled.every(isReconciled) ? marginOf(row.bytesVariance) : undefined,
  };
}

const whole = (count: number): string => figure(Math.round(count));

export function headline({ findings: [first], servers, unchecked }: Inspection): string {
  if (first && first.urgency !== "note") return first.says.replace(/(?<=\.) .*/s, "");
  if (servers.some(({ live }) => live?.covers === "no keys"))
    return "The server is full, so its keys were not looked at.";
  return `Nothing is urgent${unchecked.length > 0 ? " in what was looked at" : ""}.`;
}

function memorySentence({ servers, total }: Inspection): string {
  const keys = `${counted(Math.round(total.keys), "key")} take ${sizeText(total.bytes)}`;
  if (servers.some(({ usedBytes }) => usedBytes === undefined)) return `${keys}.`;
  const used = `${sizeText(sum(servers.map(({ memoryBytes }) => memoryBytes)))} is in use`;
  const limitBytes = sum(servers.map(({ settings }) => settings.maxmemory || Number.NaN));
  const fill =
    limitBytes > 0
      ? `, ${percent(sum(servers.map(({ memoryBytes }) => memoryBytes)) / limitBytes)} of a maxmemory of ${sizeText(limitBytes)}`
      : "";
  if (servers.every(({ live }) => live?.covers === "no keys")) return `${used}${fill}.`;
  const unexplainedBytes = sum(servers.map((server) => unexplainedBytesOf(server) ?? Number.NaN));
  if (Number.isNaN(unexplainedBytes)) return `${used}${fill}. Those that were read, ${keys}.`;
  const others = servers[0].live ? "the server itself with its clients and scripts" : "an empty server";
  const rest =
    unexplainedBytes >= 0
      ? `${sizeText(unexplainedBytes)} is ${servers.some(({ live }) => live?.deadKeys) ? "dead keys or " : ""}unexplained`
      : `that is ${sizeText(-unexplainedBytes)} too much`;
  return `${used}${fill}. ${keys}, ${others} ${sizeText(sum(servers.map(({ otherBytes }) => otherBytes)))}, and ${rest}.`;
}

export function sourceSentences(inspection: Inspection): string[] {
  const { servers } = inspection;
  const [{ name, release, profile, takenMs, live, settings, cycle }] = servers;
  const modelled = releaseName(profile.product, profile.version.replace(/\d+$/, ""));
  const assumed = [
    settings.hz === undefined && `hz ${cycle.hz} (--hz)`,
    settings.effort === undefined && `effort ${cycle.effort} (--effort)`,
    settings.sendsEvents === undefined && "a listener to expired events (--no-events)",
  ].filter(Boolean);
  const hasForecasts = live?.covers !== "no keys";
  return [
    `${servers.length > 1 ? counted(servers.length, "shard") : name}: ${release}${release.startsWith(modelled) ? "" : `, modelled as ${modelled.slice(0, -1)}`}${settings.policy ? `, ${settings.policy}` : ""}, at ${clockText(takenMs)}.`,
    memorySentence(inspection),
    servers.some((server) => server.live && server.live.weight > 1) &&
      `That is from a sample of ${counted(sum(servers.map((server) => server.live?.keysSeen ?? 0)), "key")} (--sample), which may miss large keys and small storms. Errors are at 95% confidence.`,
    hasForecasts && `The forecasts are for hz ${cycle.hz}, effort ${cycle.effort} and light traffic.`,
    hasForecasts && assumed.length > 0 && `Assumed: ${assumed.join(", ")}.`,
  ].filter((sentence) => typeof sentence === "string");
}

export function patternColumns(inspection: Inspection): TextColumn<PatternRow>[] {
  const withError = (text: string, error: string | 0 | undefined): string =>
    error ? `${text} ±${error}` : text;
  return [
    wordColumn("pattern", (row) => shortened(row.pattern, MAX_NAME_LENGTH)),
    wordColumn("type", (row) => (row.types.length > 2 ? "several" : row.types.join(", "))),
    column("keys", (row) => {
      const { keys } = errorsOf(inspection, row);
      return withError(whole(row.keys), keys && whole(keys));
    }),
    column("memory", (row) => {
      const { bytes } = errorsOf(inspection, row);
      return withError(sizeText(row.bytes), bytes && percent(bytes / row.bytes));
    }),
    column("largest", (row) => sizeText(row.largestBytes)),
    column("without TTL", (row) => whole(row.keysWithoutTtl)),
    ...(isLive(inspection) ? [] : [column<PatternRow>("dead", (row) => whole(row.deadKeys))]),
  ];
}

export const LARGEST_COLUMNS: readonly TextColumn<LargeKeyRow>[] = [
  wordColumn("largest keys", (row) => row.name ?? row.pattern),
  column("db", (row) => String(row.database)),
  wordColumn("type", (row) => row.type),
  column("memory", (row) => sizeText(row.bytes)),
  wordColumn("TTL", (row) => (row.hasTtl ? "yes" : "no")),
];

const ifRead = (cell: (server: Server) => string) => (server: Server) =>
  server.live?.covers === "no keys" ? "-" : cell(server);

export const SHARD_COLUMNS: readonly TextColumn<Server>[] = [
  wordColumn("shard", ({ name }) => name),
  column(
    "keys",
    ifRead(({ total }) => whole(total.keys)),
  ),
  column("in use", ({ memoryBytes }) => sizeText(memoryBytes)),
  column("of maxmemory", (server) => (server.settings.maxmemory ? percent(fillOf(server)) : "-")),
  column(
    "without TTL",
    ifRead(({ total }) => sizeText(total.bytesWithoutTtl)),
  ),
  column(
    "storms",
    ifRead(({ storms }) => whole(storms.length)),
  ),
];

export const STORM_COLUMNS: readonly TextColumn<StormRow>[] = [
  wordColumn("storm at", (row) => clockText(row.atMs)),
  wordColumn("mostly", (row) => row.pattern),
  column("size", (row) => counted(row.keys, row.unit)),
  column("memory", (row) => sizeText(row.bytes)),
  column("drains in", ({ forecast }) =>
    forecast ? `${durationText(forecast.drainMs)} ±${durationText(forecast.drainErrorMs)}` : "-",
  ),
  column("median lateness", ({ forecast }) => (forecast ? durationText(forecast.medianMs) : "-")),
];
