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
  /** The entry that last changed each setting. */
  readonly #settings = new Map<string, number>();
  #settingsAtCaseStart: number[] = [];
  #caseStart = 0;

  /** Gives back the function to call with the reply. */
  sent(speaker: string, command: Command): (reply: Reply) => void {
    const entry: Entry = { command, speaker };
    const index = this.#entries.push(entry) - 1;
    const setting = settingChangedBy(command);
    if (setting) this.#settings.set(speaker + setting, index);
    return (reply) => {
      entry.reply = reply;
    };
  }

  remark(text: string): void {
    this.#entries.push(text);
  }

  waited(ms: number): void {
    this.remark(`wait ${Math.ceil(ms)} ms`);
  }

  startedWith(setting: string, value: string | number): void {
    this.#settings.set(setting, this.#entries.length);
    this.remark(`started with ${setting} ${value}`);
  }

  beginCase(): void {
    this.#caseStart = this.#entries.length;
    this.#settingsAtCaseStart = [...this.#settings.values()].sort((a, b) => a - b);
  }

  /** The current case so far, as positions in `steps`. The middle of a long one is left out. */
  excerpt(): number[] {
    const [start, end] = [this.#caseStart, this.#entries.length];
    const settings = this.#settingsAtCaseStart.flatMap((index) => this.#keep(index, index + 1));
    const leftOut = end - start - FIRST_STEPS - LAST_STEPS;
    if (leftOut <= 1) return [...settings, ...this.#keep(start, end)];
    const gap = this.steps.push([`# … ${leftOut} more steps`, ""]) - 1;
    return [
      ...settings,
      ...this.#keep(start, start + FIRST_STEPS),
      gap,
      ...this.#keep(end - LAST_STEPS, end),
    ];
  }

  #keep(start: number, end: number): number[] {
    return this.#entries.slice(start, end).map((entry, offset) => {
      const position = this.#positions.get(start + offset) ?? this.steps.push(stepOf(entry)) - 1;
      this.#positions.set(start + offset, position);
      return position;
    });
  }
}

function settingChangedBy([name, subcommand, setting]: Command): string | undefined {
  if (name === "DEBUG" && subcommand === "SET-ACTIVE-EXPIRE") return subcommand;
  return name === "CONFIG" && subcommand === "SET" ? String(setting) : undefined;
}

function stepOf(entry: Entry): Step {
  if (typeof entry === "string") return [`# ${entry}`, ""];
  const { command, speaker, reply } = entry;
  return [`${speaker && `${speaker}> `}${commandText(command)}`, reply === undefined ? "" : replyText(reply)];
}
