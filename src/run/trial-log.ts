import type { Lack } from "../core/capabilities.ts";
import type { Check, Observation, Value } from "../core/observation.ts";
import { Transcript } from "./transcript.ts";

/** The machine stalled past a window, so the trial says nothing. */
export class Stalled extends Error {}

/** A command that had to succeed got an error reply, or one of the wrong kind. */
export class Refused extends Error {}

/** What all the clients and servers of one trial share. */
export class TrialLog {
  readonly transcript = new Transcript();
  readonly observations = new Map<string, Observation>();
  readonly lacks: readonly Lack[];
  readonly random: () => number;
  droppedConnections = 0;
  /** Later trials send the same commands, so only the first one's are stored. */
  readonly #keepsSteps: boolean;

  constructor(lacks: readonly Lack[], random: () => number, keepsSteps: boolean) {
    this.lacks = lacks;
    this.random = random;
    this.#keepsSteps = keepsSteps;
  }

  record(name: string, value: Value, check: Check): void {
    if (this.observations.has(name)) throw new Error(`the scenario records "${name}" twice`);
    const steps = this.#keepsSteps && check.kind !== "evidence" ? this.transcript.excerpt() : [];
    // Through JSON, so that it is judged now exactly as it will be when read back.
    this.observations.set(name, { name, value: JSON.parse(JSON.stringify(value ?? null)), check, steps });
  }
}
