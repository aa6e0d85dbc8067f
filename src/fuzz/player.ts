import { TargetDown } from "../core/exit.ts";
import { infoFields } from "../core/info.ts";
import { isErrorReply, type Reply } from "../core/observation.ts";
import { type Connection, ConnectionLost, type Server, type Target } from "../core/target.ts";
import { preamble, type Scope } from "./scope.ts";
import { commandsOf, type Step, WAIT_MS, type Words, wordsOf } from "./step.ts";
import type { Burst } from "./timing.ts";

const COUNTERS = [
  "expired_keys",
  "expired_subkeys",
  "expired_fields",
  "evicted_keys",
  "keyspace_hits",
  "keyspace_misses",
];

/** What one server made of a sequence. */
export interface Playback {
  /** For each step, the replies to its commands. */
  readonly replies: readonly (readonly Reply[])[];
  readonly bursts: readonly Burst[];
  /** How many keys expired, if the server counts them. */
  readonly expiries: number;
}

function splitAtWaits(steps: readonly Step[]): Step[][] {
  const groups: Step[][] = [[]];
  for (const step of steps) {
    if (step.kind === "wait") groups.push([step]);
    else groups.at(-1)?.push(step);
  }
  return groups;
}

function timeMs(reply: Reply | undefined): number {
  const [seconds, microseconds] = Array.isArray(reply) ? reply.map(Number) : [];
  const ms = Math.floor((seconds ?? Number.NaN) * 1000 + (microseconds ?? Number.NaN) / 1000);
  if (Number.isNaN(ms)) throw new ConnectionLost(`TIME was answered with ${JSON.stringify(reply)}`);
  return ms;
}

/** Plays sequences on one server, each from an empty keyspace. */
export class Player {
  private events: [key: string, event: string][] = [];
  private listener: Connection | undefined;

  constructor(
    private readonly target: Target,
    private readonly server: Server,
    private readonly connection: Connection,
    private readonly scope: Scope,
  ) {}

  async play(steps: readonly Step[]): Promise<Playback> {
    await this.reset();
    await this.takeEvents();
    const before = await this.stats();
    const replies: Reply[][] = [];
    const bursts: Burst[] = [];

    for (const group of splitAtWaits(steps)) {
      if (bursts.length > 0) await this.server.wait(WAIT_MS);
      const time: Words = ["TIME"];
      const [start, ...rest] = await this.connection.pipeline([time, ...group.flatMap(commandsOf), time]);
      bursts.push({ startMs: timeMs(start), endMs: timeMs(rest.pop()) });
      for (const step of group) {
        const own = rest.splice(0, commandsOf(step).length);
        if (step.kind === "notifications") replies.push([await this.takeEvents()]);
        else if (commandsOf(step)[0]?.[0] === "INFO") replies.push(own.map((info) => growth(before, info)));
        else replies.push(own);
      }
    }
    return { replies, bursts, expiries: change("expired_keys", before, await this.stats()) };
  }

  private async reset(): Promise<void> {
    const flushed = (await this.connection.pipeline(preamble(this.scope).map(wordsOf))).at(-1) ?? null;
    if (isErrorReply(flushed)) {
      throw new TargetDown(`${this.target.identity.name} cannot be emptied: ${flushed.error}`);
    }
  }

  private async stats(): Promise<Reply> {
    return this.target.lacks.includes("info") ? null : this.connection.call(["INFO", "stats"]);
  }

  /** Grouped by key, since the order in which SCAN and eviction meet keys is random. */
  private async takeEvents(): Promise<string[]> {
    if (!this.scope.notifications) return [];
    if (!this.listener) {
      this.listener = await this.server.connect();
      const id = this.scope.tracking ? await this.listener.call(["CLIENT", "ID"]) : undefined;
      await this.listener.subscribe("__keyevent@*", (channel, key) => {
        const [, database, event] = /@(\d+)__:(.*)/.exec(channel) ?? [];
        this.events.push(event ? [`db${database} ${key}`, event] : [key || "every key", "invalidated"]);
      });
      if (id) await this.connection.call(["CLIENT", "TRACKING", "ON", "REDIRECT", String(id)]);
    }
    await this.listener.call(["PING"]);
    return this.events
      .splice(0)
      .sort(([a], [b]) => a.localeCompare(b))
      .map((event) => event.join(" "));
  }
}

function change(counter: string, before: Reply, after: Reply): number {
  return Number(infoFields(after).get(counter) ?? 0) - Number(infoFields(before).get(counter) ?? 0);
}

const growth = (before: Reply, after: Reply): Reply =>
  COUNTERS.map((counter) => `${counter}:${change(counter, before, after)}`);
