import type { Server } from "../server.ts";
import type { Timer } from "./clock.ts";

const MAX_HZ = 500;
const CLIENTS_PER_TICK = 200;
const MIN_SETTLE_MS = 30_000;

/**
 * The server's heartbeat, `hz` times a second.
 *
 * A long advance of the virtual clock would be millions of ticks that nobody can watch. So ticks run
 * at each end of it, long enough for the cycle to see every deadline, and the middle is skipped: the
 * keys that fall due there are expired in the order of their deadlines.
 */
export class Ticker {
  /** The rate in force, which `dynamic-hz` may have raised. */
  hz: number;
  private timer: Timer;
  private quietUntilMs = 0;
  private quietSinceMs = 0;
  private hasSkipped = false;
  private readonly onTimer = this.tick.bind(this);

  constructor(private readonly server: Server) {
    this.hz = server.settings.hz;
    this.timer = server.clock.schedule(server.clock.now() + 1000 / this.hz, this.onTimer);
  }

  stop(): void {
    this.timer.cancel();
  }

  private tick(): void {
    const { server } = this;
    server.beginPass();
    this.hz = this.currentHz();
    server.access.tick();
    server.memory.notePeak();
    if (this.hasSkipped) server.cycle.expireAllDue();
    server.cycle.runSlow();
    server.keyspace.resizeTables();
    for (const hook of server.hooks.tick) hook();
    this.timer = server.clock.schedule(this.nextTickMs(), this.onTimer);
    server.endPass();
  }

  private currentHz(): number {
    const { settings, clients } = this.server;
    let hz = settings.hz;
    while (settings["dynamic-hz"] && hz < MAX_HZ && Math.floor(clients.size / hz) > CLIENTS_PER_TICK) hz *= 2;
    return Math.min(hz, MAX_HZ);
  }

  private nextTickMs(): number {
    const { clock, cycle } = this.server;
    const nowMs = clock.now();
    const periodMs = 1000 / this.hz;
    if (clock.quietUntil() !== this.quietUntilMs) {
      this.quietUntilMs = clock.quietUntil();
      this.quietSinceMs = nowMs;
    }
    this.hasSkipped = false;
    if (nowMs - this.quietSinceMs < MIN_SETTLE_MS) return nowMs + periodMs;
    const settleMs = Math.max(MIN_SETTLE_MS, cycle.ticksPerSweep() * periodMs);
    this.hasSkipped = nowMs - this.quietSinceMs >= settleMs && this.quietUntilMs - nowMs > 2 * settleMs;
    return this.hasSkipped ? this.quietUntilMs - settleMs : nowMs + periodMs;
  }
}
