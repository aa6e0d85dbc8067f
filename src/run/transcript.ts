import type { Reply, Step } from "../core/observation.ts";
import type { Command } from "../core/session.ts";
import { commandText, replyText } from "../core/transcript-text.ts";

/** Kept raw, because formatting each of a load's commands would disturb what it measures. */
type Entry = string | { readonly command: Command; readonly speaker: string; reply?: Reply };

const FIRST_STEPS = 8;
const LAST_STEPS = 22;

/** What one trial sent and got. Only the parts that `excerpt` hands out are stored. */
export class Transcript {
  readonly steps: Step[] = [];
  readonly #entries: Entry[] = [];
  readonly #positions = new Map<number, number>();
  #caseStart = 0;

  /** Gives back the function to call with the reply. */
  sent(speaker: string, command: Command): (reply: Reply) => void {
    const entry: Entry = { command, speaker };
    this.#entries.push(entry);
    return (reply) => {
      entry.reply = reply;
    };
  }

  remark(text: string): void {
    this.#entries.push(text);
  }

  beginCase(): void {
    this.#caseStart = this.#entries.length;
  }

  /** The current case so far, as positions in `steps`. The middle of a long one is left out. */
  excerpt(): number[] {
    const [start, end] = [this.#caseStart, this.#entries.length];
    const leftOut = end - start - FIRST_STEPS - LAST_STEPS;
    if (leftOut <= 1) return this.#keep(start, end);
    const gap = this.steps.push([`# … ${leftOut} more steps`, ""]) - 1;
    return [...this.#keep(start, start + FIRST_STEPS), gap, ...this.#keep(end - LAST_STEPS, end)];
  }

  #keep(start: number, end: number): number[] {
    return this.#entries.slice(start, end).map((entry, offset) => {
      const position = this.#positions.get(start + offset) ?? this.steps.push(stepOf(entry)) - 1;
      this.#positions.set(start + offset, position);
      return position;
    });
  }
}

function stepOf(entry: Entry): Step {
  if (typeof entry === "string") return [`# ${entry}`, ""];
  const { command, speaker, reply } = entry;
  return [`${speaker && `${speaker}> `}${commandText(command)}`, reply === undefined ? "" : replyText(reply)];
}
