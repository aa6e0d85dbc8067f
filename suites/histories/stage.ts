import type { Client, Session } from "../../src/core/index.ts";
import { Actor, type Request } from "./actor.ts";
import { FIELD, type Kind, usablePart } from "./kinds.ts";
import { type Ending, Playwright, type Plot } from "./plots.ts";
import { watchWallClock } from "./wall-clock.ts";

export interface Play {
  readonly keys: number;
  readonly endings: readonly Ending[];
  /** Further strings, which are written once and left to expire. */
  readonly extras?: number;
  /** The keys come in evenly over so many ticks, so a stall stretches the history and causes no rush. */
  readonly ticks: number;
  /** The pause between one tick's replies and the next one's requests. */
  readonly tickMs: number;
  readonly valueBytes?: number;
}

/** Each has two connections. */
const DATABASES = [0, 11];
const FIELDS_IN_A_HASH = 6;

/** The connections of a history, and the keys that have played on them. */
export class Stage {
  readonly actors: Actor[] = [];
  readonly #redis: Session;
  readonly #clients: readonly Client[];
  readonly #kinds: readonly Kind[];
  readonly #areFields: boolean;
  readonly #playwrights = new Map<Actor, Playwright>();
  readonly #hasWallClockJumped = watchWallClock();
  /** While time stands still nothing can overlap, and taking turns makes the order the same in every run. */
  readonly #overlaps: boolean;

  private constructor(
    redis: Session,
    clients: Client[],
    kinds: Kind[],
    areFields: boolean,
    overlaps: boolean,
  ) {
    this.#redis = redis;
    this.#clients = clients;
    this.#kinds = kinds;
    this.#areFields = areFields;
    this.#overlaps = overlaps;
  }

  /** With those of the kinds that the server has. */
  static async open(redis: Session, wanted: readonly Kind[]): Promise<Stage> {
    const clients: Client[] = [];
    for (const database of DATABASES.flatMap((it) => [it, it])) {
      const client = await redis.connect();
      if (database > 0 && redis.has("databases")) await client.send("SELECT", database);
      clients.push(client);
    }
    const first = clients[0] as Client;
    const kinds: Kind[] = [];
    for (const kind of wanted) kinds.push(await usablePart(first, kind));
    const usable = kinds.filter((kind) => kind.length > 0);
    if (usable.length === 0) redis.skip("it needs a command that gives a lifetime in milliseconds");
    // What the server refused so far is no part of the history.
    redis.beginCase();
    return new Stage(redis, clients, usable, wanted.includes(FIELD), await takesTime(redis, first));
  }

  /** One connection to each database in use. */
  get doors(): { database?: number; client: Client }[] {
    const all = DATABASES.map((_, place) => ({
      database: this.#databaseAt(place),
      client: this.#clients[2 * place] as Client,
    }));
    return this.#redis.has("databases") ? all : all.slice(0, 1);
  }

  /** Plays new keys to their ends, and waits until every brief lifetime is over. */
  async play({ keys, endings, extras = 0, ticks, tickMs, valueBytes = 0 }: Play): Promise<void> {
    const random = (): number => this.#redis.random();
    const playwrights = this.#kinds.map((kind) => new Playwright(kind, random));
    const padding = "x".repeat(valueBytes);
    const total = keys + extras;
    const cast = Array.from({ length: total }, (_, index) => {
      const isExtra = (index * keys) % total >= keys;
      // Half of the keys are of the first kind, as most locks and cached values are strings.
      const choice = isExtra || random() < 0.5 ? 0 : Math.floor(random() * playwrights.length);
      const playwright = playwrights[choice] as Playwright;
      return this.#cast(playwright, isExtra ? playwright.extra() : playwright.plot(endings), padding);
    });
    await this.#run(cast, Math.ceil(total / ticks), tickMs);
    const settledMs = cast.reduce((latest, actor) => Math.max(latest, actor.settledMs), -Infinity);
    while (this.#redis.clock() <= settledMs) await this.#redis.wait(settledMs + 1 - this.#redis.clock());
  }

  /** Reads every key once more. */
  async lookAtAll(): Promise<void> {
    for (const [actor, playwright] of this.#playwrights) actor.goOnWith(playwright.lastLook());
    await this.#run(
      this.actors.filter(({ dueMs }) => dueMs < Infinity),
      1000,
      0,
    );
  }

  #databaseAt(place: number): number | undefined {
    return this.#redis.has("databases") ? DATABASES[place] : undefined;
  }

  #cast(playwright: Playwright, plot: Plot, padding: string): Actor {
    const serial = this.actors.length;
    const number = this.#areFields ? Math.floor(serial / FIELDS_IN_A_HASH) : serial;
    const place = number % DATABASES.length;
    const clients = [2 * place, 2 * place + 1] as const;
    const names = this.#areFields
      ? { key: `fields:${number}`, field: `f${serial}` }
      : { key: `history:${number}` };
    const actor = new Actor({ ...names, database: this.#databaseAt(place), clients, padding }, plot);
    this.actors.push(actor);
    this.#playwrights.set(actor, playwright);
    return actor;
  }

  async #run(cast: readonly Actor[], entriesPerTick: number, tickMs: number): Promise<void> {
    let playing: Actor[] = [];
    for (let entered = 0; entered < cast.length || playing.length > 0; entered += entriesPerTick) {
      playing.push(...cast.slice(entered, entered + entriesPerTick));
      const nowMs = this.#redis.clock();
      await this.#exchange(playing.filter(({ dueMs }) => dueMs <= nowMs));
      playing = playing.filter(({ dueMs }) => dueMs < Infinity);
      await this.#redis.wait(tickMs);
    }
  }

  /** Each connection sends one pipeline, whose commands share its interval. */
  async #exchange(actors: readonly Actor[]): Promise<void> {
    const batches = this.#clients.map((): Request[] => []);
    for (const actor of actors) actor.act(batches);
    const underWay: Promise<void>[] = [];
    for (const [client, batch] of batches.entries()) {
      if (batch.length === 0) continue;
      const sending = this.#send(client, batch);
      if (this.#overlaps) underWay.push(sending);
      else await sending;
    }
    await Promise.all(underWay);
    for (const actor of actors) actor.rest(this.#redis.clock());
    if (this.#hasWallClockJumped()) this.#redis.stalled("this machine's wall clock jumped");
  }

  async #send(client: number, batch: readonly Request[]): Promise<void> {
    const commands = batch.map(({ command }) => command);
    const sentMs = this.#redis.clock();
    const replies = await (this.#clients[client] as Client).attemptAll(commands);
    const interval = { client, sentMs, repliedMs: this.#redis.clock() };
    for (const [index, request] of batch.entries())
      request.actor.hear(request, replies[index] ?? null, interval);
  }
}

async function takesTime(redis: Session, client: Client): Promise<boolean> {
  const startMs = redis.clock();
  await client.attempt("PING");
  return redis.clock() > startMs;
}
