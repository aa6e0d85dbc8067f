import pLimit from "p-limit";
import type { Lack } from "../../../core/capabilities.ts";
import { FEATURES, type Feature, featureNamed, featuresOf } from "../../../core/features.ts";
import type { Command } from "../../../core/session.ts";
import type { Target } from "../../../core/target.ts";
import type { Breakdown } from "../../record/format.ts";
import { mayWait, type Reproduction, replay, type Stage, stepsOf, type Trouble } from "./replay.ts";
import { shortest } from "./shortest.ts";
import { isSend, type Move, type Tape } from "./tape.ts";
import { nameOf } from "./withheld.ts";

/** A breakdown that came again on a fresh server, and the calls without which it might not have. */
export interface Explanation {
  readonly breakdown: Breakdown;
  readonly deadly: readonly Command[];
}

/** A server that fails on this many commands may well fail on all that it lacks, so the rest are tried side by side. */
const SURVEY_ALL_FROM = 3;
const AT_ONCE = 24;
const MOST_SUSPECTS = 8;
/** Long enough for a timer that runs once a second. */
const TIMER_MS = 1200;

/** A probe that broke the server counted as a no, so no scenario will send these. */
const CALLS_BEHIND: Readonly<Partial<Record<Lack, readonly [name: string, call: Command]>>> = {
  config: ["CONFIG GET", ["CONFIG", "GET", "maxmemory"]],
  debug: ["DEBUG SET-ACTIVE-EXPIRE", ["DEBUG", "SET-ACTIVE-EXPIRE", 1]],
  info: ["INFO", ["INFO"]],
  time: ["TIME", ["TIME"]],
  databases: ["SELECT", ["SELECT", 15]],
  pubsub: ["PSUBSCRIBE", ["PSUBSCRIBE", "news"]],
  restart: ["SAVE", ["SAVE"]],
  errors: ["a lifetime that is no number", ["EXPIRE", "key", "soon"]],
};

const sendOf = (command: Command): Move => ({ client: 0, command, atMs: Date.now() });

/** It shows whether the server is still there after its timers have run. */
const lookLater = (client: number): Move[] => [{ waitMs: TIMER_MS }, { ...sendOf(["PING"]), client }];

const endsAtLast = (result: Reproduction | undefined, moves: readonly Move[]): result is Reproduction =>
  result?.moves.length === moves.length;

/** The last call, or for EXEC those of its transaction. */
function culpritsIn(moves: readonly Move[]): Command[] {
  const last = moves.at(-1);
  if (!isSend(last)) return [];
  if (last.command[0] !== "EXEC") return [last.command];
  const own = moves.flatMap((move) => (isSend(move) && move.client === last.client ? [move.command] : []));
  const start = own.findLastIndex(([name]) => name === "MULTI");
  return start >= 0 && start < own.length - 2 ? own.slice(start + 1, -1) : [last.command];
}

const plainestFirst = (commands: readonly Command[]): Feature[] =>
  [...new Set(commands.flatMap(featuresOf))].sort(
    (a, b) => a.name.split(" ").length - b.name.split(" ").length,
  );

/** Finds out on fresh servers what makes one target break down. What it learns holds for all its trials. */
export class Inquest {
  readonly #target: Target;
  readonly #plainCalls = new Map<Feature, Promise<void>>();
  readonly #deadlyFeatures = new Map<Feature, Breakdown>();
  /** Only the first breakdown of each kind and command is shortened. */
  readonly #examples = new Map<string, Promise<Breakdown | undefined>>();
  #surveyOfAll: Promise<unknown> | undefined;

  constructor(target: Target) {
    this.#target = target;
  }

  /** For a command or an option that fails even in its plainest call. */
  behind(command: Command): Breakdown | undefined {
    if (this.#deadlyFeatures.size === 0) return undefined;
    return plainestFirst([command]).flatMap((feature) => this.#deadlyFeatures.get(feature) ?? [])[0];
  }

  /** Those that passed for a lack when the target was first probed. */
  async behindLacks(): Promise<Breakdown[]> {
    const { lacks, isParallel, identity } = this.#target;
    if (!isParallel || identity.source === "engine") return [];
    const features = lacks.flatMap((lack): Feature[] => {
      const [name, call] = CALLS_BEHIND[lack] ?? [];
      if (!name || !call) return [];
      return [featureNamed(name) ?? { name, level: "contract", steps: { before: [], call, after: [] } }];
    });
    await Promise.all(features.map((feature) => this.#tryPlainCall(feature)));
    return features.flatMap((feature) => this.#deadlyFeatures.get(feature) ?? []);
  }

  /** Undefined if playing the tape again does not bring the trouble back. */
  async explain(tape: Tape, { kind }: Trouble): Promise<Explanation | undefined> {
    const stage = { target: this.#target, settings: tape.settings, seed: tape.seed };
    const { unanswered } = tape;
    const suspects = plainestFirst(unanswered).length <= MOST_SUSPECTS ? unanswered : [];
    const plain = await this.#byPlainCall(suspects, unanswered);
    if (plain) return plain;

    const moves = tape.moves();
    const tail = lookLater(moves.filter(isSend).reduce((most, { client }) => Math.max(most, client), 0) + 1);
    const isAsked = (result?: Reproduction): result is Reproduction =>
      result?.kind === kind && !(kind === "hang" && result.moves.some(mayWait));
    const crashesLater = async (before: readonly Move[]): Promise<Explanation | undefined> => {
      const all = [...before, ...tail];
      const later = await replay(stage, all, "hasty");
      if (!isAsked(later) || !endsAtLast(later, all)) return undefined;
      return this.#shortened(stage, later, { scope: "later" }, [], tail.length);
    };
    const found = await replay(stage, moves, "hasty");
    if (!isAsked(found)) {
      const later =
        (await crashesLater(tape.moves("left out"))) ??
        (unanswered.length > 0 && (await crashesLater(moves)));
      if (later || unanswered.length <= 1) return later || undefined;
      const piped = await replay(stage, tape.moves("as sent"), "hasty");
      return isAsked(piped) ? this.#shortened(stage, piped, { scope: "pipeline" }, [], 1) : undefined;
    }

    const culprits = culpritsIn(found.moves);
    const other =
      (await this.#byPlainCall(culprits, culprits)) ?? (await crashesLater(found.moves.slice(0, -1)));
    if (other) return other;
    const names = [...new Set(culprits.map(nameOf))];
    const command = names.length > 1 ? "EXEC" : names[0];
    return this.#shortened(stage, found, { scope: command ? "some calls" : "restart", command }, culprits, 1);
  }

  async #byPlainCall(
    suspects: readonly Command[],
    sent: readonly Command[],
  ): Promise<Explanation | undefined> {
    const known = (): Breakdown | undefined => sent.flatMap((command) => this.behind(command) ?? [])[0];
    for (const feature of plainestFirst(suspects)) if (!known()) await this.#tryPlainCall(feature);
    if (this.#target.isParallel && this.#deadlyFeatures.size >= SURVEY_ALL_FROM) {
      this.#surveyOfAll ??= pLimit(AT_ONCE).map(FEATURES, (feature) => this.#tryPlainCall(feature));
      await this.#surveyOfAll;
    }
    const breakdown = known();
    return breakdown && { breakdown, deadly: [] };
  }

  #tryPlainCall(feature: Feature): Promise<void> {
    const attempt = async (): Promise<void> => {
      const stage = { target: this.#target };
      const { before, call, after } = feature.steps;
      if (this.behind(call)) return;
      const setUp = before.filter((command) => !this.behind(command));
      const first = await replay(stage, [...setUp, call, ...after].map(sendOf), "hasty");
      if (!first || first.moves.length > setUp.length + 1) return;
      const isOfCall = first.moves.length > setUp.length;
      const alone = [sendOf(call)];
      // Without its set-up, a call that blocks is right not to answer.
      const candidates = setUp.length === 0 || alone.some(mayWait) ? [] : [alone];
      for (const moves of [...candidates, ...(isOfCall ? [first.moves] : [])]) {
        const again = await replay(stage, moves, "patient");
        if (!endsAtLast(again, moves)) continue;
        const { moves: _, ...trouble } = again;
        const command = feature.name;
        this.#deadlyFeatures.set(feature, {
          ...trouble,
          scope: "plain call",
          command,
          steps: stepsOf(moves),
        });
        return;
      }
    };
    const done = this.#plainCalls.get(feature) ?? attempt();
    this.#plainCalls.set(feature, done);
    return done;
  }

  async #shortened(
    stage: Stage,
    found: Reproduction,
    place: Pick<Breakdown, "scope" | "command">,
    deadly: readonly Command[],
    fixed: number,
  ): Promise<Explanation | undefined> {
    const confirmed = async (): Promise<Breakdown | undefined> => {
      const short = await shortest(stage, found, fixed);
      for (const { moves } of new Set([short, found])) {
        const again = await replay(stage, moves, "patient");
        if (again?.kind !== found.kind || !endsAtLast(again, moves)) continue;
        const { moves: _, ...trouble } = again;
        return { ...trouble, ...place, steps: stepsOf(moves, stage.settings) };
      }
      return undefined;
    };
    const cause = JSON.stringify([found.kind, place]);
    const example = this.#examples.get(cause) ?? confirmed();
    this.#examples.set(cause, example);
    const breakdown = await example;
    if (!breakdown) this.#examples.delete(cause);
    return breakdown && { breakdown, deadly };
  }
}
