import type { Server } from "../server.ts";
import { SampledVictims, type VictimChooser } from "./victims.ts";

/** Keeps used memory under `maxmemory`. */
export class Evictor {
  victims: VictimChooser;
  private isScheduled = false;
  private readonly onTimer = this.resume.bind(this);

  constructor(protected readonly server: Server) {
    this.victims = new SampledVictims(server);
  }

  /** Runs before each command. False if memory is over the limit and nothing can be freed. */
  makeRoom(): boolean {
    const { memory, isLoading, isReplica, settings, policy } = this.server;
    if (!memory.isOverLimit() || isLoading || (isReplica && settings["replica-ignore-maxmemory"]))
      return true;
    return policy.order !== "none" && this.evictForAWhile();
  }

  continueInBackground(): void {
    if (this.isScheduled) return;
    this.isScheduled = true;
    this.server.schedule(this.server.clock.now(), this.onTimer);
  }

  private resume(): void {
    this.isScheduled = false;
    this.makeRoom();
  }

  private evictForAWhile(): boolean {
    const { clock, memory, profile, latency } = this.server;
    const startMs = clock.now();
    let hasVictims = true;
    for (let evicted = 1; memory.isOverLimit(); evicted++) {
      hasVictims = this.victims.evictOne();
      if (!hasVictims) break;
      clock.spend(profile.costs.evictKeyUs / 1000);
      if (evicted % profile.eviction.victimsPerClockCheck === 0 && clock.now() - startMs > this.budgetMs()) {
        this.continueInBackground();
        break;
      }
    }
    latency.record("eviction-cycle", clock.now() - startMs);
    return hasVictims;
  }

  private budgetMs(): number {
    const tenacity = this.server.settings["maxmemory-eviction-tenacity"];
    if (tenacity <= 10) return 0.05 * tenacity;
    return tenacity < 100 ? 0.5 * 1.15 ** (tenacity - 10) : Infinity;
  }
}
