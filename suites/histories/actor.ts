import { type Command, isErrorReply, type Reply } from "../../src/core/index.ts";
import { commandOf } from "./kinds.ts";
import { type Deadline, deadlineOf, type KeyHistory, type Operation, type Round } from "./operation.ts";
import type { Move, Plot, Step } from "./plots.ts";

/** A move on its way to the server. */
export interface Request {
  readonly actor: Actor;
  readonly move: Move;
  readonly value: string;
  readonly command: Command;
}

export interface Part {
  readonly key: string;
  readonly field?: string;
  readonly database?: number;
  /** The two connections that take turns with it. */
  readonly clients: readonly [number, number];
  /** Makes each value longer. */
  readonly padding: string;
}

export type Interval = Pick<Operation, "client" | "sentMs" | "repliedMs">;

/** A key that lasts longer is not waited for. */
const BRIEF_MS = 1000;
const LONG_AGO: Deadline = { earliestMs: -Infinity, latestMs: -Infinity };

/** A full server refuses a write before it looks at the key. */
const isRefusedForMemory = (reply: Reply): boolean => isErrorReply(reply) && reply.error.startsWith("OOM");

/** Takes one key through its plot, and keeps its history. */
export class Actor implements KeyHistory {
  readonly key: string;
  readonly database?: number;
  readonly rounds: Round[] = [];
  /** When the next step is due. Infinity once there is none. */
  dueMs = -Infinity;
  readonly #part: Part;
  #steps: Step[];
  #round: Operation[] = [];
  #deadline = LONG_AGO;
  #former = LONG_AGO;
  /** By then every brief lifetime that it was given is over. */
  #settledMs = -Infinity;

  constructor(part: Part, plot: Plot) {
    this.#part = part;
    this.key = part.key;
    this.database = part.database;
    this.#steps = [...plot];
  }

  get settledMs(): number {
    return this.#settledMs;
  }

  goOnWith(plot: Plot): void {
    this.#steps = [...plot];
    this.dueMs = plot.length > 0 ? -Infinity : Infinity;
  }

  /** Adds the next step to each connection's batch. */
  act(batches: readonly Request[][]): void {
    const { moves, rival } = this.#steps.shift() as Step;
    const { key, field, clients, padding } = this.#part;
    const turn = this.rounds.length;
    const value = `v${turn}${padding}`;
    const add = (move: Move, side: number): void => {
      const command = commandOf(move.call, { key, field, value, ms: move.lifetimeMs });
      batches[clients[side % 2] as number]?.push({ actor: this, move, value, command });
    };
    for (const move of moves) add(move, turn);
    if (rival) add(rival, turn + 1);
  }

  hear({ move: { call, lifetimeMs }, value, command }: Request, reply: Reply, interval: Interval): void {
    if (isRefusedForMemory(reply)) return;
    const { action, givesValue } = call;
    const seen = givesValue && typeof reply === "string" ? reply : undefined;
    const sight = call.sight(reply);
    this.#round.push({
      action,
      lifetimeMs,
      value: action === "read" ? seen : value,
      sight,
      command,
      reply,
      ...interval,
    });
  }

  /** Closes the round, and times the next step by the deadline that the key was meant to get. */
  rest(nowMs: number): void {
    const round = this.#round;
    this.#round = [];
    this.rounds.push(round);
    if (round.some(({ action }) => action !== "read")) this.#former = this.#deadline;
    const timed = round.findLast(({ lifetimeMs = Infinity }) => lifetimeMs < BRIEF_MS);
    if (timed) this.#deadline = deadlineOf(timed);
    this.#settledMs = Math.max(this.#settledMs, this.#deadline.latestMs);
    this.dueMs = this.#steps[0] ? this.#timeOf(this.#steps[0], nowMs) : Infinity;
  }

  #timeOf({ moment, share }: Step, nowMs: number): number {
    const { earliestMs, latestMs } = this.#deadline;
    switch (moment) {
      case "soon":
        return nowMs + 5 * share;
      case "ahead":
        return earliestMs - 3 - 12 * share;
      case "before":
        return earliestMs - 3 * share;
      case "around":
        return earliestMs + 2 * share;
      case "after":
        return latestMs + share;
      case "after the former":
        return this.#former.latestMs + 10 * share;
    }
  }
}
