import { PROFILES, type ProfileName } from "../../../../reference/index.ts";
import { HISTOGRAM_BYTES } from "../../../../reference/tools.ts";

/** A profile's `servingBytes` has the histograms of so many commands. */
const BASELINE_COMMANDS = 6;
const MAX_NAMES = 300;
const MAX_CLIENTS = 100_000;

/** What a capture's connections and kinds of command take on a server, beyond the baseline's. */
export class Overhead {
  private readonly names = new Set<string>();
  private readonly clients = new Map<string, { readonly firstMs: number; lastMs: number }>();

  note(name: string, client: string, timeMs: number): void {
    if (this.names.size < MAX_NAMES) this.names.add(name);
    const known = this.clients.get(client);
    if (known) known.lastMs = timeMs;
    // A copy, or the name would keep its whole line alive.
    else if (client !== "lua" && this.clients.size < MAX_CLIENTS)
      this.clients.set(structuredClone(client), { firstMs: timeMs, lastMs: timeMs });
  }

  /** Connections count by the share of the capture for which they were in use. */
  bytes(profile: ProfileName, durationMs: number): number {
    const hasHistograms = PROFILES[profile].defaults["latency-tracking"] === "yes";
    const openMs = [...this.clients.values()].reduce((sum, { firstMs, lastMs }) => sum + lastMs - firstMs, 0);
    return Math.round(
      (hasHistograms ? Math.max(this.names.size - BASELINE_COMMANDS, 0) * HISTOGRAM_BYTES : 0) +
        Math.max(openMs / Math.max(durationMs, 1) - 1, 0) * PROFILES[profile].clientBytes,
    );
  }
}
