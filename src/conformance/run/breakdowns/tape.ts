import type { Reply } from "../../../core/observation.ts";
import type { Command, RestartOptions, Settings } from "../../../core/session.ts";
import { type Connection, ConnectionLost, type Server } from "../../../core/target.ts";

export interface Send {
  readonly client: number;
  readonly command: Command;
  /** The server's time, from which its deadlines count. */
  readonly atMs: number;
  /** Sends with the same number left in one write. */
  readonly batch?: number;
}

/** One step that can be played again on a fresh server. */
export type Move = Send | { readonly waitMs: number } | { readonly restart: RestartOptions };

export const isSend = (move: Move | undefined): move is Send => move !== undefined && "command" in move;

/** Gives the reply of a command that is not to be sent. */
export type Filter = (command: Command) => Reply | undefined;

interface Exchange extends Omit<Send, "command" | "batch"> {
  readonly commands: readonly Command[];
}

/** Beyond this a load is not kept: it would burden the client that is measuring it. */
const MOST_COMMANDS = 30_000;
/** The client of all connections to replicas and neighbours, which are not played again. */
const ELSEWHERE = -1;

/** A server's methods with some replaced. Its own keep their private fields. */
const overlaid = <S extends object>(server: S, changes: Partial<Server>): S =>
  new Proxy(server, {
    get(own, name) {
      const value = Reflect.get(own, name);
      return typeof value === "function" ? (Reflect.get(changes, name) ?? value.bind(own)) : value;
    },
  });

/** Keeps what one server is sent, up to the first exchange that fails. */
export class Tape {
  readonly server: Server;
  readonly settings: Settings | undefined;
  readonly seed: number | undefined;
  /** The first that met a command. A subscription that is refused is lost too, and is not among them. */
  firstLoss: ConnectionLost | undefined;
  readonly #filter: Filter;
  readonly #entries: (Exchange | Exclude<Move, Send>)[] = [];
  readonly #pending = new Set<Exchange>();
  #unanswered: Exchange[] | undefined;
  #kept = 0;
  #clients = 0;
  #lastMs: number;
  #hasWaited = false;

  constructor(server: Server, filter: Filter, settings?: Settings, seed?: number) {
    this.settings = settings;
    this.seed = seed;
    this.#filter = filter;
    this.#lastMs = server.clock();
    const elsewhere = <S extends Server>(other: S): S =>
      overlaid(other, { connect: async () => this.#taping(await other.connect(), ELSEWHERE) });
    this.server = overlaid(server, {
      connect: async () => this.#taping(await server.connect(), this.#clients++),
      wait: async (ms) => {
        await server.wait(ms);
        this.#hasWaited = true;
      },
      restart: async (restart) => {
        this.#noteWait();
        this.#entries.push({ restart });
        await server.restart?.(restart);
      },
      startReplica: async (...given) => elsewhere(await (server as Required<Server>).startReplica(...given)),
      startNeighbour: async () => elsewhere(await (server as Required<Server>).startNeighbour()),
    });
  }

  /** The commands that had no reply when it failed, on any of the trial's servers. */
  get unanswered(): Command[] {
    return (this.#unanswered ?? []).flatMap(({ commands }) => commands);
  }

  /** What had no reply goes singly, so that the deadly command shows, unless it is to be as it was sent, or left out. */
  moves(last: "singly" | "as sent" | "left out" = "singly"): Move[] {
    const unanswered = this.#unanswered ?? [];
    return [...new Set([...this.#entries, ...unanswered])].flatMap((entry, batch): Move[] => {
      if (!("commands" in entry)) return [entry];
      const { client, atMs, commands } = entry;
      if (client === ELSEWHERE || (last === "left out" && unanswered.includes(entry))) return [];
      const isBatch = last === "as sent" || !unanswered.includes(entry);
      return commands.map((command) => ({ client, command, atMs, batch: isBatch ? batch : undefined }));
    });
  }

  /** Time that only passed, as on a busy machine, is no wait. */
  #noteWait(): void {
    if (!this.#hasWaited || this.#unanswered || this.#kept >= MOST_COMMANDS) return;
    this.#entries.push({ waitMs: Math.ceil(this.server.clock() - this.#lastMs) });
    this.#hasWaited = false;
  }

  async #exchange<T>(client: number, commands: readonly Command[], send: () => Promise<T>): Promise<T> {
    const exchange = { client, commands, atMs: Date.now() };
    this.#noteWait();
    if (!this.#unanswered && this.#kept < MOST_COMMANDS) {
      this.#entries.push(exchange);
      this.#kept += commands.length;
    }
    this.#pending.add(exchange);
    this.#lastMs = this.server.clock();
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof ConnectionLost)) throw error;
      this.#unanswered ??= [...this.#pending];
      if (commands[0]?.[0] !== "PSUBSCRIBE") this.firstLoss ??= error;
      throw error;
    } finally {
      this.#pending.delete(exchange);
      if (!this.#hasWaited) this.#lastMs = this.server.clock();
    }
  }

  #taping(connection: Connection, client: number): Connection {
    return {
      call: async (command) =>
        this.#filter(command) ?? this.#exchange(client, [command], () => connection.call(command)),
      pipeline: async (commands) => {
        const standIns = commands.map(this.#filter);
        const sent = commands.filter((_, at) => standIns[at] === undefined);
        const replies = (await this.#exchange(client, sent, () => connection.pipeline(sent))).values();
        return standIns.map((standIn) => standIn ?? replies.next().value ?? null);
      },
      subscribe: (pattern, onMessage) =>
        this.#exchange(client, [["PSUBSCRIBE", pattern]], () => connection.subscribe(pattern, onMessage)),
      close: () => connection.close(),
    };
  }
}
