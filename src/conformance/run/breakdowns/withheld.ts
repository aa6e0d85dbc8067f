import { featuresOf } from "../../../core/features.ts";
import type { ErrorReply } from "../../../core/observation.ts";
import type { Command } from "../../../core/session.ts";
import { bytesOf } from "../../../core/transcript-text.ts";
import { titleOf } from "../../judge/breakdowns.ts";
import type { Breakdown } from "../../record/format.ts";
import { deadlineIn } from "../transcript.ts";

const NOT_SENT = /^keyfall did not send this (command|call): (.*)$/s;

export const reasonOf = (breakdown: Breakdown): string => titleOf(breakdown).replace(/^The server/, "it");

/** Stands in for the reply to a call that would stop the server. */
export const notSent = (breakdown: Breakdown): ErrorReply => ({
  error: `keyfall did not send this ${breakdown.scope === "plain call" ? "command" : "call"}: ${reasonOf(breakdown)}`,
});

/** Why a call was not sent, if that is what this error says. */
export const whyNotSent = (error: string): string | undefined => NOT_SENT.exec(error)?.[2];

/** Scenarios reckon with a command that is missing, but not with one that takes only some calls. */
export const isUnforeseen = (error: string): boolean => NOT_SENT.exec(error)?.[1] === "call";

/** The command that does the work, which may be one that a script runs. */
export const nameOf = (command: Command): string =>
  featuresOf(command).at(-1)?.steps.call[0] ?? command[0].toUpperCase();

/** The same in each trial, though its deadlines are not. */
const timeless = (command: Command): string =>
  command.map((word) => (deadlineIn(word, Date.now()) ? "" : bytesOf(word))).join("\n");

const SOON_MS = 5000;
const GIVES_LIFETIME = /^H?(P?)(?:EXPIRE|SETEX)(AT)?$|^(?:(P)|E)X(AT)?$/i;

/** Whether it has a key expire while a scenario may still be running. */
export const endsKeySoon = (command: Command): boolean =>
  command.some((word, at) => {
    const match = typeof word === "string" && GIVES_LIFETIME.exec(word);
    if (!match) return false;
    const [, commandUnit, commandAt, optionUnit, optionAt] = match;
    const givenMs =
      Number(command[at + (commandUnit === undefined ? 1 : 2)]) * (commandUnit || optionUnit ? 1 : 1000);
    // Some servers leave a key whose deadline is already over to their timer.
    return commandAt || optionAt ? givenMs - Date.now() <= SOON_MS : givenMs > 0 && givenMs <= SOON_MS;
  });

/** Single calls, and whole commands, that one scenario has to do without. */
export class DeadlyCalls {
  readonly #calls = new Map<string, Breakdown>();
  readonly #names = new Map<string, Breakdown>();
  #ofShortLifetimes: Breakdown | undefined;

  /** After the first few calls it is the command, because each call costs the scenario another try. */
  add(command: Command, breakdown: Breakdown, mostCalls: number): void {
    if (this.#calls.size < mostCalls) this.#calls.set(timeless(command), breakdown);
    else this.#names.set(nameOf(command), breakdown);
  }

  /** For a server that breaks down by itself: then no key is left to expire. False if that was so already. */
  addShortLifetimes(breakdown: Breakdown): boolean {
    const isNew = !this.#ofShortLifetimes;
    this.#ofShortLifetimes ??= breakdown;
    return isNew;
  }

  behind(command: Command): Breakdown | undefined {
    if (this.#ofShortLifetimes && endsKeySoon(command)) return this.#ofShortLifetimes;
    if (this.#calls.size + this.#names.size === 0) return undefined;
    return this.#names.get(nameOf(command)) ?? this.#calls.get(timeless(command));
  }
}
