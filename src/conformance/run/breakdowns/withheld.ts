import { featuresOf } from "../../../core/features.ts";
import type { ErrorReply } from "../../../core/observation.ts";
import type { Command } from "../../../core/session.ts";
import { bytesOf } from "../../../core/transcript-text.ts";
import { titleOf } from "../../judge/breakdowns.ts";
import type { Breakdown } from "../../record/format.ts";
import { deadlineIn } from "../transcript.ts";

const NOT_SENT = "keyfall did not send this: ";

export const reasonOf = (breakdown: Breakdown): string => titleOf(breakdown).replace(/^The server/, "it");

/** Stands in for the reply to a call that would stop the server. */
export const notSent = (breakdown: Breakdown): ErrorReply => ({ error: NOT_SENT + reasonOf(breakdown) });

/** Why a call was not sent, if that is what this error says. */
export const whyNotSent = (error: string): string | undefined =>
  error.startsWith(NOT_SENT) ? error.slice(NOT_SENT.length) : undefined;

/** The command that does the work, which may be one that a script runs. */
export const nameOf = (command: Command): string =>
  featuresOf(command).at(-1)?.steps.call[0] ?? command[0].toUpperCase();

/** The same in each trial, though its deadlines are not. */
const timeless = (command: Command): string =>
  command.map((word) => (deadlineIn(word, Date.now()) ? "" : bytesOf(word))).join("\n");

/** Single calls, and whole commands, that one scenario has to do without. */
export class DeadlyCalls {
  readonly #calls = new Map<string, Breakdown>();
  readonly #names = new Map<string, Breakdown>();

  /** After the first few calls it is the command, because each call costs the scenario another try. */
  add(command: Command, breakdown: Breakdown, mostCalls: number): void {
    if (this.#calls.size < mostCalls) this.#calls.set(timeless(command), breakdown);
    else this.#names.set(nameOf(command), breakdown);
  }

  behind(command: Command): Breakdown | undefined {
    if (this.#calls.size + this.#names.size === 0) return undefined;
    return this.#names.get(nameOf(command)) ?? this.#calls.get(timeless(command));
  }
}
