import type { Capabilities, Lack, Need } from "../../core/capabilities.ts";
import { isClusterRefusal } from "../../core/cluster.ts";
import { featuresOf, unknownName } from "../../core/features.ts";
import type { Check, Observation, Value } from "../../core/observation.ts";
import { type Bearing, type Rule, rulesIn } from "../../core/rule.ts";
import type { Command } from "../../core/session.ts";
import { isUnforeseen, whyNotSent } from "./breakdowns/withheld.ts";
import type { Refusal } from "./survey.ts";
import { Transcript } from "./transcript.ts";

/** The machine stalled past a window, so the trial says nothing. */
export class Stalled extends Error {}

/** A command that had to succeed got an error reply, or one of the wrong kind. */
export class Refused extends Error {}

/** What has happened in a case that may keep its observations from meaning what they should. */
export interface CaseSoFar {
  readonly refusals: readonly Refusal[];
  /** Those of the refusals that met its set-up. */
  readonly refusedSetUp: readonly Refusal[];
  readonly reliesOn: readonly Need[];
}

/** Why the case lacks a call that it needs, if one was kept from the server. */
export const withheldIn = ({ refusals }: CaseSoFar): string | undefined =>
  refusals.map(([, error]) => whyNotSent(error)).find(Boolean);

export interface Entry {
  readonly observation: Observation;
  readonly bearing?: Bearing;
  readonly before: CaseSoFar;
}

const NEW_CASE: CaseSoFar = { refusals: [], refusedSetUp: [], reliesOn: [] };

const textOf = (command: Command): string => command.join(" ");

const kindOf = ([command, error]: Refusal): string =>
  [
    command[0],
    whyNotSent(error),
    unknownName(command, error),
    ...featuresOf(command).map(({ name }) => name),
  ].join();

/** What all the clients and servers of one trial share. */
export class TrialLog implements Capabilities {
  readonly transcript = new Transcript();
  readonly entries = new Map<string, Entry>();
  readonly lacks: readonly Lack[];
  readonly withheld: Capabilities["withheld"];
  readonly random: () => number;
  droppedConnections = 0;
  case = NEW_CASE;
  readonly #rules: readonly Rule[];
  readonly #kindsRefused = new Set<string>();
  /** One batch may set up many cases. */
  readonly #refusedSetUp = new Map<string, Refusal>();
  /** Withheld calls that no case has shown to be its own, each with the number of observations before it. */
  readonly #strays = new Map<string, { readonly refusal: Refusal; readonly after: number }>();
  #straysOfCase: string[] = [];
  /** Later trials send the same commands, so only the first one's are stored. */
  readonly #keepsSteps: boolean;

  constructor(target: Capabilities, rules: readonly Rule[], random: () => number, keepsSteps: boolean) {
    this.lacks = target.lacks;
    this.withheld = target.withheld;
    this.#rules = rules;
    this.random = random;
    this.#keepsSteps = keepsSteps;
  }

  /** Gives back the error of each set-up command that was refused. */
  beginCase(setUp: readonly Command[]): (string | undefined)[] {
    const found = setUp.map((command) => this.#refusedSetUp.get(textOf(command)));
    for (const command of setUp) this.#strays.delete(textOf(command));
    this.#straysOfCase = [];
    const refusals = found.filter((refusal) => refusal !== undefined);
    this.case = { ...NEW_CASE, refusals, refusedSetUp: refusals };
    if (refusals.some(([, error]) => isClusterRefusal(error))) this.relyOn("unclustered");
    this.#kindsRefused.clear();
    this.transcript.beginCase();
    return found.map((refusal) => refusal?.[1]);
  }

  relyOn(need: Need): void {
    const { reliesOn } = this.case;
    if (!reliesOn.includes(need)) this.case = { ...this.case, reliesOn: [...reliesOn, need] };
  }

  refused(refusal: Refusal): void {
    if (isClusterRefusal(refusal[1])) this.relyOn("unclustered");
    const { refusals } = this.case;
    const text = isUnforeseen(refusal[1]) && textOf(refusal[0]);
    if (text && !this.#strays.has(text)) {
      this.#strays.set(text, { refusal, after: this.entries.size });
      this.#straysOfCase.push(text);
    }
    // A full server refuses thousands of writes that differ only in their key and value.
    const kind = kindOf(refusal);
    if (this.#kindsRefused.has(kind)) return;
    this.#kindsRefused.add(kind);
    this.case = { ...this.case, refusals: [...refusals, refusal] };
  }

  refusedSetUp(refusal: Refusal): void {
    this.#refusedSetUp.set(textOf(refusal[0]), refusal);
    this.case = { ...this.case, refusedSetUp: [...this.case.refusedSetUp, refusal] };
  }

  record(bearing: Bearing | undefined, name: string, value: Value, check: Check): void {
    if (this.entries.has(name)) throw new Error(`the scenario records "${name}" twice`);
    const unlisted = bearing && rulesIn(bearing).find((rule) => !this.#rules.includes(rule));
    if (unlisted) throw new Error(`"${name}" names ${unlisted.id}, which is not among the scenario's rules`);
    const steps = this.#keepsSteps ? this.transcript.excerpt() : [];
    // Through JSON, so that it is judged now exactly as it will be when read back.
    const observation = { name, value: JSON.parse(JSON.stringify(value ?? null)), check, steps };
    this.entries.set(name, { observation, bearing, before: this.case });
    if (bearing) for (const text of this.#straysOfCase.splice(0)) this.#strays.delete(text);
  }

  /** A withheld call that belongs to no case may have been meant for any that came after it. */
  finalEntries(): Entry[] {
    const [stray] = this.#strays.values();
    return [...this.entries.values()].map((entry, place) =>
      stray && place >= stray.after
        ? { ...entry, before: { ...entry.before, refusals: [stray.refusal, ...entry.before.refusals] } }
        : entry,
    );
  }
}
