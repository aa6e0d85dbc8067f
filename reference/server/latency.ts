import type { Clock } from "../base/time/clock.ts";
import type { Cache } from "../cache/cache.ts";
import type { Settings } from "../profiles/settings.ts";

const SAMPLES_KEPT = 160;

export interface LatencyHistory {
  worstMs: number;
  /** The worst of each second, oldest first. */
  readonly samples: { readonly atSeconds: number; ms: number }[];
}

/** The pauses that reached `latency-monitor-threshold`, for the LATENCY command. */
export class LatencyMonitor {
  readonly events = new Map<string, LatencyHistory>();

  constructor(
    { events, profile }: Pick<Cache, "events" | "profile">,
    private readonly settings: Settings,
    private readonly clock: Clock,
  ) {
    events.cycleEnded.on((elapsedMs) => this.record("expire-cycle", elapsedMs));
    events.freedAtOnce.on((cause, elapsedMs) =>
      this.record(cause === "expired" ? "expire-del" : profile.eviction.deletionEvent, elapsedMs),
    );
    events.evictionEnded.on((elapsedMs) => this.record("eviction-cycle", elapsedMs));
  }

  record(event: string, elapsedMs: number): void {
    const thresholdMs = this.settings["latency-monitor-threshold"];
    if (thresholdMs > 0 && elapsedMs >= thresholdMs) this.add(event, Math.floor(elapsedMs));
  }

  private add(event: string, ms: number): void {
    const history = this.events.get(event) ?? { worstMs: 0, samples: [] };
    this.events.set(event, history);
    history.worstMs = Math.max(history.worstMs, ms);
    const atSeconds = Math.floor(this.clock.now() / 1000);
    const latest = history.samples.at(-1);
    if (latest?.atSeconds === atSeconds) latest.ms = Math.max(latest.ms, ms);
    else if (history.samples.push({ atSeconds, ms }) > SAMPLES_KEPT) history.samples.shift();
  }
}
