import { percent } from "../../../core/figures.ts";
import { counted } from "../../../core/text.ts";
import { durationText, sizeText } from "../../../core/units.ts";
import type { Lateness } from "../forecast.ts";
import { type Forecast, PROMPT_MS } from "../outlook.ts";
import { NOT_ALWAYS_HOSTED, sentences, type Topic } from "./finding.ts";
import { unexplainedBytesOf } from "./memory.ts";

const LATE_MS = 10 * PROMPT_MS;
/** Two predictions can differ by less than this by chance. */
const NOTABLE_FACTOR = 1.5;
/** The cycle tolerates a tenth of dead keys. */
const [NOTABLE_DEAD_SHARE, COSTLY_DEAD_SHARE] = [0.1, 0.25];
const COSTLY_DEAD_BYTES = 2 ** 20;

export function steadySentence(forecast: Forecast, figure: keyof Lateness): string | false {
  const steadyMs = forecast.withSteadyWrites?.[figure];
  if (steadyMs === undefined) return false;
  const differs = Math.max(steadyMs / forecast[figure], forecast[figure] / steadyMs) > NOTABLE_FACTOR;
  return (
    differs &&
    Math.max(steadyMs, forecast[figure]) > PROMPT_MS &&
    `If writes keep the other keys with a TTL as many as now, that becomes ${durationText(steadyMs)}.`
  );
}

/** Only where the engine finds that it helps. */
export function quickerSentence(
  { quickened, ...forecast }: Forecast,
  figure: keyof Lateness,
): string | false {
  return (
    quickened !== undefined &&
    quickened[figure] * NOTABLE_FACTOR < forecast[figure] &&
    `${quickened.setting} would free them in ${durationText(quickened[figure])}, at some cost in CPU time. ${NOT_ALWAYS_HOSTED}`
  );
}

export const lateness: Topic = ({ ordinary, storms }) => {
  if (!ordinary) return undefined;
  const gravity = Math.max(ordinary.medianMs, ordinary.withSteadyWrites?.medianMs ?? 0);
  const says = sentences(
    `${storms.length > 0 ? "Outside storms, a" : "A"} key that nobody reads is freed, and its expired event sent, within ${durationText(ordinary.p99Ms)} of its deadline in 99% of cases.`,
    `The median lateness is ${durationText(ordinary.medianMs)}.`,
    steadySentence(ordinary, "medianMs"),
  );
  if (gravity <= LATE_MS) return { says, gravity };
  const change = sentences(
    "Nothing, unless expired events serve as timers. For those, poll a sorted set of deadlines.",
    quickerSentence(ordinary, "medianMs"),
  );
  return { id: "late-expiry", urgency: "note", says, change, gravity };
};

export const deadKeys: Topic = (server) => {
  const { total, live, cycle, patterns: rows } = server;
  const keys = live?.deadKeys ?? total.deadKeys;
  if (keys === 0) return live ? undefined : { says: "No key is held past its deadline.", gravity: 0 };
  const share = live ? keys / (keys + total.keys) : total.deadBytes / total.bytes;
  const says = live
    ? `About ${counted(keys, "key")}, ${percent(share)} of all, were past their deadline and still took memory.`
    : `Keys that are past their deadline still take ${sizeText(total.deadBytes)}, ${percent(share)} of the keys' memory. They number ${keys.toLocaleString("en-US")}.`;
  if (share <= NOTABLE_DEAD_SHARE) return { says, gravity: share };
  const isMuch = (live ? (unexplainedBytesOf(server) ?? 0) : total.deadBytes) >= COSTLY_DEAD_BYTES;
  return {
    id: "dead-keys",
    urgency: share > COSTLY_DEAD_SHARE && isMuch ? "soon" : "note",
    says,
    change: sentences(
      "A full SCAN of the primary frees them now.",
      cycle.effort < 10 &&
        `A higher active-expire-effort tolerates fewer, at some cost in CPU time. ${NOT_ALWAYS_HOSTED}`,
    ),
    patterns: rows.filter((row) => row.deadKeys > 0).map(({ pattern }) => pattern),
    gravity: share,
  };
};

export const deadFields: Topic = ({ total, patterns: rows }) => {
  if (total.deadFields === 0) return undefined;
  const share = total.deadFieldBytes / total.bytes;
  const says = `Hash fields that are past their deadline still take ${sizeText(total.deadFieldBytes)}, ${percent(share)} of the keys' memory. They number ${Math.round(total.deadFields).toLocaleString("en-US")}.`;
  if (share <= NOTABLE_DEAD_SHARE) return { says, gravity: share };
  return {
    id: "dead-fields",
    urgency: share > COSTLY_DEAD_SHARE && total.deadFieldBytes >= COSTLY_DEAD_BYTES ? "soon" : "note",
    says,
    change: "Let fewer fields come due at once, or put the TTL on the whole hash.",
    patterns: rows.filter((row) => row.deadFields > 0).map(({ pattern }) => pattern),
    gravity: share,
  };
};
