import type { Timer } from "../../base/time/clock.ts";
import type { Cache } from "../../cache/cache.ts";
import type { Client } from "../client.ts";
import type { Effects } from "../command.ts";
import type { Clients } from "./clients.ts";

/** CLIENT PAUSE: requests wait, and the data stays as it is, so nothing expires or is evicted. */
export class Pause {
  private holdsReads = false;
  private endMs = 0;
  private timer: Timer | undefined;
  private readonly postponed = new Map<Client, () => void>();

  constructor(
    private readonly cache: Pick<Cache, "loop" | "state">,
    private readonly clients: Clients,
  ) {
    clients.reset.on((client) => this.postponed.delete(client));
  }

  /** A second pause can only make the first longer or stricter. */
  begin(endMs: number, holdsReads: boolean): void {
    this.cache.state.isPaused = true;
    this.holdsReads ||= holdsReads;
    this.endMs = Math.max(this.endMs, endMs);
    this.timer?.cancel();
    this.timer = this.cache.loop.schedule(this.endMs + 1, () => this.end());
  }

  end(): void {
    const { state, loop } = this.cache;
    this.timer?.cancel();
    state.isPaused = this.holdsReads = false;
    this.endMs = 0;
    // In a pass of its own, because CLIENT UNPAUSE has yet to answer.
    loop.schedule(loop.clock.now(), () => this.resumeAll());
  }

  /** `engine.call` may always read, and so end the pause. */
  holds(client: Client, { isWrite, mayReplicate }: Effects): boolean {
    return this.cache.state.isPaused && (isWrite || mayReplicate || (this.holdsReads && !!client.transport));
  }

  postpone(client: Client, sendAgain: () => void): void {
    client.isPostponed = true;
    this.postponed.set(client, sendAgain);
  }

  private resumeAll(): void {
    for (const [client, sendAgain] of [...this.postponed]) {
      if (!this.postponed.delete(client)) continue;
      client.isPostponed = false;
      sendAgain();
      this.clients.wake(client);
    }
  }
}
