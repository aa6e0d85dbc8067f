import { TargetDown } from "../../core/exit.ts";
import { isUnknownCommand } from "../../core/features.ts";
import { infoFields } from "../../core/info.ts";
import { isErrorReply, type Reply } from "../../core/observation.ts";
import type { Connection, Server, Target } from "../../core/target.ts";
import { startLog, stopLog } from "./reloading.ts";
import { deletions, preamble, type Scope } from "./scope.ts";
import { mayStartShortLifetime, replaysLog, type Step, spellingOf, WAIT_MS, wordsOf } from "./step.ts";
import type { Stopwatch } from "./stopwatch.ts";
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
  /** How far the bursts' times may lag behind the server's own clock. */
  readonly blurMs: number;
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

/** Plays sequences on one server, each from an empty keyspace. */
export class Player {
  private events: [key: string, event: string][] = [];
  private listener: Connection | undefined;

  constructor(
    private readonly target: Target,
    private readonly server: Server,
    private readonly connection: Connection,
    private readonly stopwatch: Stopwatch,
    private readonly scope: Scope,
  ) {}

  get isInProcess(): boolean {
    return ["engine", "module"].includes(this.target.identity.source);
  }

  async play(steps: readonly Step[]): Promise<Playback> {
    if (this.scope.reloads.includes("LOADAOF")) await stopLog(this.connection);
    await this.reset();
    const blurMs = await this.stopwatch.calibrate();
    if (steps.some(replaysLog) && !(await startLog(this.server, this.connection)))
      throw new TargetDown(`${this.target.identity.name} did not start its log`);
    const commandsOf = spellingOf(steps);
    await this.takeEvents();
    const before = await this.stats();
    const replies: Reply[][] = [];
    const bursts: Burst[] = [];

    for (const group of splitAtWaits(steps)) {
      const [commands, isQuiet] = [group.flatMap(commandsOf), !group.some(mayStartShortLifetime)];
      if (bursts.length > 0) await this.server.wait(WAIT_MS);
      const { replies: rest, ...times } = await this.stopwatch.time(commands);
      bursts.push({ ...times, isQuiet });
      for (const step of group) {
        const own = rest.splice(0, commandsOf(step).length);
        if (step.kind === "notifications") replies.push([await this.takeEvents()]);
        else if (commandsOf(step)[0]?.[0] === "INFO") replies.push(own.map((info) => growth(before, info)));
        else replies.push(own);
      }
    }
    return { replies, bursts, blurMs, expiries: change("expired_keys", before, await this.stats()) };
  }

  private async reset(): Promise<void> {
    const flushed = (await this.connection.pipeline(preamble(this.scope).map(wordsOf))).at(-1) ?? null;
    const lacksFlush = isErrorReply(flushed) && isUnknownCommand(flushed.error);
    const replies = lacksFlush ? await this.connection.pipeline(deletions(this.scope)) : [flushed];
    const refusal = replies.find(isErrorReply);
    if (refusal) throw new TargetDown(`${this.target.identity.name} cannot be emptied: ${refusal.error}`);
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
