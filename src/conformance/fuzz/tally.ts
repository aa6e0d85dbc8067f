import { isErrorReply, type Reply } from "../../core/observation.ts";
import type { Outcome } from "./duel.ts";
import { commandsOf, SHORT_LIFETIMES_MS, type Step } from "./step.ts";

/** A command that is void in this many sequences, and compared in none, is not just unlucky. */
const MANY_SEQUENCES = 30;

const isUnknownCommand = (reply: Reply): boolean => isErrorReply(reply) && isUnknownCommand(reply.error);

/** Whether the step gave something a lifetime that ends during the next wait. */
function startsShortLifetime(step: Step, [reply]: readonly Reply[]): boolean {
  const isAccepted = reply === "OK" || reply === 1;
  return step.kind === "command" && step.words.includes(`${SHORT_LIFETIMES_MS[0]}`) && isAccepted;
}

/** How much a search has compared so far. */
export class Tally {
  sequences = 0;
  /** Steps compared, less those that neither side knows. */
  steps = 0;
  /** Steps not compared, since they or an earlier one fell too near a deadline. */
  voidSteps = 0;
  /** Keys that expired on the oracle, in the sequences compared to their end. */
  expiries = 0;
  /** Steps compared after a deadline had passed. */
  stepsPastDeadline = 0;
  /** The commands that were compared, and that the oracle carried out at least once. */
  readonly commands = new Set<string>();
  private readonly compared = new Set<string>();
  /** For each command, the number of sequences in which it was void. */
  private readonly voided = new Map<string, number>();

  add(steps: readonly Step[], { sound, replies, expiries, divergence }: Outcome): void {
    this.sequences++;
    this.voidSteps += steps.length - sound.length;
    if (sound.length === steps.length) this.expiries += expiries;
    for (const name of new Set(namesIn(steps.slice(sound.length)))) {
      this.voided.set(name, (this.voided.get(name) ?? 0) + 1);
    }
    this.addCompared(divergence?.steps ?? sound, replies);
  }

  /** The commands that were sent again and again, and were void every time. */
  get alwaysVoid(): string[] {
    return [...this.voided]
      .filter(([name, count]) => count >= MANY_SEQUENCES && !this.compared.has(name))
      .map(([name]) => name)
      .sort();
  }

  private addCompared(steps: readonly Step[], allReplies: Outcome["replies"]): void {
    let hasDeadline = false;
    let isPastDeadline = false;
    for (const [index, step] of steps.entries()) {
      const replies = allReplies[index] ?? [];
      for (const [at, [name]] of commandsOf(step).entries()) {
        this.compared.add(name);
        if (!isErrorReply(replies[at] ?? null)) this.commands.add(name);
      }
      if (replies.some(isUnknownCommand)) continue;
      this.steps++;
      if (isPastDeadline && step.kind !== "wait") this.stepsPastDeadline++;
      hasDeadline ||= startsShortLifetime(step, replies);
      isPastDeadline ||= hasDeadline && step.kind === "wait";
    }
  }
}

const namesIn = (steps: readonly Step[]): string[] => steps.flatMap(commandsOf).map(([name]) => name);
