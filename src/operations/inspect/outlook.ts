import { defaultLayout } from "../../../reference/tools.ts";
import { type Counts, type LargeKey, type Tables, totalOf } from "../snapshot/census.ts";
import type { ExpiringKey } from "../snapshot/deadlines.ts";
import type { NameSketch } from "../snapshot/name-sketch.ts";
import type { ServerSettings } from "../snapshot/survey.ts";
import type { Cycle } from "./expiry-model.ts";
import { fieldForecast } from "./field-forecast.ts";
import { Forecaster, type Lateness } from "./forecast.ts";
import { type Wave, wavesOf } from "./storms.ts";
import type { Survey } from "./survey.ts";
import { type TimelinePoint, timelineOf } from "./timeline.ts";

/** A prediction, and what it becomes under other circumstances. */
export interface Forecast extends Lateness {
  readonly withSteadyWrites?: Lateness;
  /** With a setting that makes the cycle quicker. Left out where there is too little to gain. */
  readonly quickened?: Lateness & { readonly setting: string };
}

export interface Storm extends Omit<Wave, "members"> {
  /** What `keys` counts. */
  readonly unit: "key" | "field";
  /** Of some of its keys. */
  readonly branchIds: readonly number[];
  readonly forecast: Forecast | undefined;
}

/** What lies ahead of one server. It keeps nothing that grows with the keys. */
export interface Outlook extends Omit<Survey, "census"> {
  readonly cycle: Cycle;
  readonly total: Counts;
  /** `usedBytes`, or an estimate of it. */
  readonly memoryBytes: number;
  readonly tables: ReadonlyMap<number, Tables>;
  readonly slowestToFree: ExpiringKey | undefined;
  readonly largest: readonly LargeKey[];
  readonly sketch: NameSketch | undefined;
  readonly storms: readonly Storm[];
  readonly ordinary: Forecast | undefined;
  readonly timeline: readonly TimelinePoint[];
}

/** Each prediction takes a few tenths of a second. */
export const MAX_PREDICTED_STORMS = 100;
const NAMING_KEYS = 200;
const QUICK_HZ = 100;
const MAX_EFFORT = 10;
/** Expiry that is no later than this needs no remedy. */
export const PROMPT_MS = 1000;

function stormOf(
  { members, ...wave }: Wave,
  unit: Storm["unit"],
  tableBytes: number,
  forecast?: Forecast,
): Storm {
  const step = Math.ceil(members.length / NAMING_KEYS);
  return {
    ...wave,
    unit,
    keys: Math.round(wave.keys),
    bytes: Math.round(wave.bytes + wave.keys * tableBytes),
    branchIds: members.filter((_, index) => index % step === 0).map(({ branchId }) => branchId),
    forecast,
  };
}

/** What the user gave counts before what the server says. */
export function outlookOf({ census, ...survey }: Survey, given: ServerSettings, nowMs: number): Outlook {
  const { profile, takenMs } = survey;
  const settings: ServerSettings = {
    ...survey.settings,
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
  };
  const defaults = defaultLayout(profile).settings;
  const cycle: Cycle = {
    profile,
    hz: settings.hz ?? defaults.hz,
    effort: settings.effort ?? defaults["active-expire-effort"],
    freesLazily: settings.freesLazily ?? defaults["lazyfree-lazy-expire"],
    sendsEvents: settings.sendsEvents ?? true,
  };
  const quicker =
    cycle.hz < QUICK_HZ ? { hz: QUICK_HZ } : cycle.effort < MAX_EFFORT ? { effort: MAX_EFFORT } : undefined;
  const inFull = (predict: Forecaster["ordinary"]): Forecast | undefined => {
    const plain = predict(cycle);
    if (!plain) return undefined;
    const withSteadyWrites = predict({ ...cycle, hasSteadyWrites: true, isRough: true });
    const quick =
      quicker && plain.drainMs > PROMPT_MS ? predict({ ...cycle, ...quicker, isRough: true }) : undefined;
    const setting = quicker?.hz ? `hz ${quicker.hz}` : `active-expire-effort ${MAX_EFFORT}`;
    return { ...plain, withSteadyWrites, quickened: quick && { ...quick, setting } };
  };

  const { deadlines, fieldDeadlines } = census;
  const sample = deadlines.sample();
  const waves = wavesOf(deadlines, sample);
  const forecaster = new Forecaster(sample, deadlines.scale, takenMs, waves);
  const total = totalOf(survey.groups.map(({ counts }) => counts));
  const tableBytes = census.tableBytesOfDeadlines / Math.max(total.keys - total.keysWithoutTtl, 1);
  const bySize = waves.toSorted((a, b) => b.keys - a.keys).slice(0, MAX_PREDICTED_STORMS);
  const next = waves.find(({ untilMs }) => untilMs >= nowMs);
  const fieldWaves = fieldDeadlines ? wavesOf(fieldDeadlines, fieldDeadlines.sample()) : [];
  const forecastOf = (wave: Wave): Forecast | undefined => {
    if (wave === bySize[0] || wave === next)
      return inFull((circumstances) => forecaster.storm(wave, circumstances));
    return bySize.includes(wave) ? forecaster.storm(wave, cycle) : undefined;
  };
  return {
    ...survey,
    settings,
    cycle,
    total,
    memoryBytes: survey.usedBytes ?? survey.otherBytes + total.bytes,
    tables: census.tables(),
    slowestToFree: census.slowestToFree,
    largest: census.largest,
    sketch: census.sketch,
    storms: [
      ...waves.map((wave) => stormOf(wave, "key", tableBytes, forecastOf(wave))),
      ...fieldWaves.map((wave) =>
        stormOf(wave, "field", 0, survey.hasSlotTables ? undefined : fieldForecast(wave, cycle)),
      ),
    ],
    ordinary: inFull((circumstances) => forecaster.ordinary(circumstances)),
    timeline: timelineOf(deadlines, nowMs),
  };
}
