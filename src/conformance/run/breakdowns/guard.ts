import { TargetDown } from "../../../core/exit.ts";
import type { Command, Settings } from "../../../core/session.ts";
import {
  type Connection,
  ConnectionLost,
  type Server,
  type Target,
  Unsupported,
} from "../../../core/target.ts";
import { listOf, shortened } from "../../../core/text.ts";
import { commandText } from "../../../core/transcript-text.ts";
import type { Breakdown } from "../../record/format.ts";
import { Inquest } from "./inquest.ts";
import { stepsOf, stopAndExamine, type Trouble } from "./replay.ts";
import { isSend, Tape } from "./tape.ts";
import { DeadlyCalls, endsKeySoon, notSent, reasonOf } from "./withheld.ts";

const MOST_SINGLE_CALLS = 4;
/** On a target whose trials take turns, each hang holds up all of them. Further ones are errors. */
const MOST_HANGS_IN_TURN = 8;
const SHOWN_COMMANDS = 3;
const SHOWN_CHARS = 80;
const SPARES = "spare servers";

/** How a server that was watched ended. */
export interface Verdict {
  /** Why it could not be stopped, or why it is gone for good. */
  readonly failure?: unknown;
  /** Its scope is `once` if it did not come again on a fresh server. */
  readonly breakdown?: Breakdown;
  /** Calls are now withheld that were sent, so another try may get further. */
  readonly isAvoidable?: boolean;
}

function goneForGood({ unanswered }: Tape): TargetDown {
  const texts = unanswered.map((command) => shortened(commandText(command), SHOWN_CHARS));
  const when = texts.length > 0 ? ` before it answered ${listOf(texts, SHOWN_COMMANDS)}` : "";
  return new TargetDown(
    `the server died or froze${when}. keyfall cannot start it again. Give it as cmd:COMMAND, and the run goes on after a crash.`,
  );
}

/** Stands between one target and all that is sent to it, so that a crash or a hang costs only what needs the deadly call. */
class Guard {
  /** The target for the survey's questions. One that breaks a server goes unanswered, and the next gets a fresh one. */
  readonly spares: Target;
  readonly #target: Target;
  readonly #inquest: Inquest;
  readonly #deadly = new Map<string, DeadlyCalls>();
  readonly #ofSpares = new Set<Breakdown>();
  #lookBehindLacks: Promise<void> | undefined;
  #hangs = 0;

  constructor(target: Target) {
    this.#target = target;
    this.#inquest = new Inquest(target);
    this.spares = { ...target, start: (settings) => this.#startSpare(settings) };
  }

  /** Those that spare servers have met since the last call. */
  async takeBreakdownsOfSpares(): Promise<Breakdown[]> {
    this.#lookBehindLacks ??= this.#inquest.behindLacks().then(
      (found) => {
        for (const breakdown of found) this.#ofSpares.add(breakdown);
      },
      // The trials themselves report a target that no longer starts.
      (error: unknown) => (error instanceof TargetDown ? undefined : Promise.reject(error)),
    );
    await this.#lookBehindLacks;
    const met = [...this.#ofSpares].map((breakdown) => ({ ...breakdown, isOfSpare: true }));
    this.#ofSpares.clear();
    return met;
  }

  /** `onWithheld` hears of each call that is kept from the server. */
  async start(
    scenario: string,
    onWithheld: (breakdown: Breakdown) => void,
    settings?: Settings,
    seed?: number,
  ): Promise<Tape> {
    const deadly = this.#deadlyIn(scenario);
    const filter = (command: Command): ReturnType<typeof notSent> | undefined => {
      const breakdown = this.#inquest.behind(command) ?? deadly.behind(command);
      if (breakdown) onWithheld(breakdown);
      return breakdown && notSent(breakdown);
    };
    return new Tape(await this.#target.start(settings, seed), filter, settings, seed);
  }

  async stop(scenario: string, tape: Tape, failure: unknown): Promise<Verdict> {
    // A scenario may have reckoned with a lost connection. If not, the first loss tells most.
    const first = failure instanceof ConnectionLost ? tape.firstLoss : undefined;
    const { trouble, atStop } = await stopAndExamine(tape.server, first ?? failure, first !== undefined);
    if (!trouble) return { failure: atStop };
    if (atStop instanceof TargetDown && !tape.server.fate) return { failure: goneForGood(tape) };
    if (trouble.kind === "hang" && !this.#target.isParallel && ++this.#hangs > MOST_HANGS_IN_TURN) return {};
    try {
      return await this.#explained(scenario, tape, trouble);
    } catch (error) {
      return { failure: error instanceof TargetDown && !tape.server.fate ? goneForGood(tape) : error };
    }
  }

  async #explained(scenario: string, tape: Tape, trouble: Trouble): Promise<Verdict> {
    const explanation = await this.#inquest.explain(tape, trouble);
    if (!explanation)
      return { breakdown: { ...trouble, scope: "once", steps: stepsOf(tape.moves(), tape.settings) } };
    const { breakdown, deadly } = explanation;
    if (breakdown.scope === "later" && tape.moves().some((move) => isSend(move) && endsKeySoon(move.command)))
      return { breakdown, isAvoidable: this.#deadlyIn(scenario).addShortLifetimes(breakdown) };
    for (const command of deadly) this.#deadlyIn(scenario).add(command, breakdown, MOST_SINGLE_CALLS);
    return { breakdown, isAvoidable: breakdown.command !== undefined };
  }

  #deadlyIn(scenario: string): DeadlyCalls {
    const deadly = this.#deadly.get(scenario) ?? new DeadlyCalls();
    this.#deadly.set(scenario, deadly);
    return deadly;
  }

  async #startSpare(settings?: Settings): Promise<Server> {
    const refuse = (breakdown: Breakdown): never => {
      this.#ofSpares.add(breakdown);
      throw new Unsupported(reasonOf(breakdown));
    };
    const fresh = (): Promise<Tape> => this.start(SPARES, refuse, settings);
    const first = await fresh();
    let current: Tape | undefined = first;

    const end = async (failure?: unknown): Promise<Breakdown | undefined> => {
      const tape = current;
      current = undefined;
      const verdict = tape ? await this.stop(SPARES, tape, failure) : {};
      if (verdict.failure) throw verdict.failure;
      if (verdict.breakdown) this.#ofSpares.add(verdict.breakdown);
      return verdict.breakdown;
    };
    const failed = async (error: unknown): Promise<never> => {
      const breakdown = error instanceof ConnectionLost && (await end(error));
      if (breakdown) refuse(breakdown);
      throw error;
    };
    const open = async (): Promise<Connection> => {
      current ??= await fresh();
      return current.server.connect();
    };
    return {
      oddSettings: first.server.oddSettings,
      wait: (ms) => (current ?? first).server.wait(ms),
      clock: () => (current ?? first).server.clock(),
      stop: async () => void (await end()),
      async connect() {
        const connection = await open().catch((error: unknown) => end(error).then(open));
        return {
          call: (command) => connection.call(command).catch(failed),
          pipeline: (commands) => connection.pipeline(commands).catch(failed),
          subscribe: (pattern, onMessage) => connection.subscribe(pattern, onMessage).catch(failed),
          close: () => connection.close(),
        };
      },
    };
  }
}

export type { Guard };

const guards = new WeakMap<Target, Guard>();

export function guardOf(target: Target): Guard {
  const guard = guards.get(target) ?? new Guard(target);
  guards.set(target, guard);
  return guard;
}
