import { counted } from "../../../core/text.ts";
import { durationText, sizeText } from "../../../core/units.ts";
import type { StormRow } from "../joined-storms.ts";
import { quickerSentence, steadySentence } from "./expiry.ts";
import { clockText, type Finding, listed, sentences, type Urgency } from "./finding.ts";

/** Jitter that brings a storm down to this rate ends it. */
const CALM_KEYS_A_SECOND = 200;
const MIN_SPREAD_MINUTES = 5;
const [NOW_MS, SOON_MS] = [3_600_000, 30 * 86_400_000];
/** So few misses at once trouble no database. */
const HARMLESS_KEYS = 1000;

export const isOver = ({ untilMs, atMs, forecast }: StormRow, nowMs: number): boolean =>
  Math.max(untilMs, atMs + (forecast?.drainMs ?? 0)) < nowMs;

function urgencyOf({ keys, atMs }: StormRow, nowMs: number): Urgency {
  if (keys < HARMLESS_KEYS || atMs - nowMs > SOON_MS) return "note";
  return atMs - nowMs <= NOW_MS ? "now" : "soon";
}

export function stormFinding(storm: StormRow, nowMs: number): Finding {
  const { atMs, keys, unit, patterns, bytes, forecast, servers } = storm;
  const what = `${counted(keys, unit === "key" ? "key" : "hash field")} of ${listed(patterns)}`;
  const spread = `a random time of up to ${counted(Math.max(Math.ceil(keys / CALM_KEYS_A_SECOND / 60), MIN_SPREAD_MINUTES), "minute")}`;
  const common = { patterns, atMs, servers };
  if (isOver(storm, nowMs))
    return {
      ...common,
      id: "storm-over",
      urgency: "note",
      says: `A storm is over: ${what} expired together at ${clockText(atMs)}, ${durationText(nowMs - atMs)} ago.`,
      change: `If they are written again in the same way, it will come again. Add ${spread} to each TTL.`,
    };
  return {
    ...common,
    id: unit === "key" ? "storm" : "field-storm",
    urgency: urgencyOf(storm, nowMs),
    says: sentences(
      `A storm is coming: ${what} expire together at ${clockText(atMs)}, ${atMs > nowMs ? `in ${durationText(atMs - nowMs)}` : "just now"}.`,
      `They take ${sizeText(bytes)}${forecast ? `, and freeing them takes ${durationText(forecast.drainMs)}` : ""}.`,
      forecast && steadySentence(forecast, "drainMs"),
    ),
    change: sentences(
      `Unless the deadline has to be exact, add ${spread} to each TTL, with ${unit === "key" ? "EXPIRE" : "HEXPIRE"} now and in the code that writes them. They then stay that much longer.`,
      forecast && quickerSentence(forecast, "drainMs"),
    ),
  };
}
