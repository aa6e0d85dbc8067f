import { type Deadline, isErrorReply, type Reply, type Step } from "../../core/observation.ts";
import type { Argument, Command, Story } from "../../core/session.ts";
import { bytesOf, commandText, GAP, isCut, replyText } from "../../core/transcript-text.ts";

/** Kept raw, because formatting each of a load's commands would disturb what it measures. */
interface Call {
  readonly command: Command;
  readonly speaker: string;
  /** The time that its deadlines count from, if it has any. */
  readonly fromMs: number | undefined;
  reply?: Reply;
}

type Entry = string | Call;

const FIRST_STEPS = 8;
const LAST_STEPS = 22;
/** A longer command is stored only as its cut line. */
const MAX_STORED_BYTES = 4096;
/** A number that is this near the server's time, in seconds or in milliseconds, is a deadline. */
const NEAR_MS = 365 * 24 * 3600 * 1000;
const UNITS_MS = [1, 1000];

/** What one trial sent and got. Only the parts that `excerpt` hands out are stored. */
export class Transcript {
  readonly steps: Step[] = [];
  readonly #entries: Entry[] = [];
  readonly #positions = new Map<number, number>();
  /** The entry that last changed each setting, of the server or of a connection. */
  readonly #settings = new Map<string, number>();
  #settingsAtCaseStart: number[] = [];
  #caseStart = 0;
  #lastGap = -1;
  #serverMs: number | undefined;
  #entriesAtTime = 0;
  /** Deadlines with no wait between them count from one instant, so that equal ones stay equal. */
  #deadlinesFromMs: number | undefined;

  /** Gives back the function to call with the reply. */
  sent(speaker: string, command: Command): (reply: Reply) => void {
    const nowMs = this.#deadlinesFromMs ?? this.#serverMs;
    const hasDeadline = nowMs !== undefined && command.some((word) => deadlineIn(word, nowMs));
    if (hasDeadline) this.#deadlinesFromMs = nowMs;
    const entry: Call = { command, speaker, fromMs: hasDeadline ? nowMs : undefined };
    const index = this.#entries.push(entry) - 1;
    const setting = settingChangedBy(command);
    const undo = setting === undefined ? undefined : this.#change(`${speaker} ${setting}`, index);
    return (reply) => {
      entry.reply = reply;
      if (undo && isErrorReply(reply)) undo();
    };
  }

  /** On a busy machine the time between two looks can be all the wait that a deadline gets. */
  sawTime(serverMs: number): void {
    const idleMs = this.#entries.length === this.#entriesAtTime ? serverMs - (this.#serverMs ?? serverMs) : 0;
    if (idleMs > 1) this.waited(idleMs);
    this.#serverMs = serverMs;
    this.#entriesAtTime = this.#entries.length;
  }

  /** For commands that are listed afterwards, each with the time at which it was sent. */
  timeIs(serverMs: number): void {
    this.#serverMs = serverMs;
  }

  /** One that starts with `GAP` stands for commands that are not listed. */
  remark(text: string): void {
    const index = this.#entries.push(text) - 1;
    if (text.startsWith(GAP)) this.#lastGap = index;
  }

  waited(ms: number): void {
    this.remark(`wait ${Math.ceil(ms)} ms`);
    if (this.#serverMs !== undefined) this.#serverMs += Math.ceil(ms);
    this.#deadlinesFromMs = undefined;
  }

  startedWith(setting: string, value: string | number): void {
    this.#settings.set(` ${setting}`, this.#entries.length);
    this.remark(`started with ${setting} ${value}`);
  }

  beginCase(): void {
    this.#caseStart = this.#entries.length;
    this.#settingsAtCaseStart = [...this.#settings.values()]
      .filter((index) => !selectsFirstDatabase(this.#entries[index]))
      .sort((a, b) => a - b);
    this.#deadlinesFromMs = undefined;
  }

  story(): Story {
    return this.#entries
      .slice(this.#caseStart)
      .map((entry) => (typeof entry === "string" ? entry : entry.command));
  }

  /** The current case so far, as positions in `steps`. The middle of a long one is left out. */
  excerpt(): number[] {
    const [start, end] = [this.#caseStart, this.#entries.length];
    const settings = this.#settingsAtCaseStart.flatMap((index) => this.#keep(index, index + 1, true));
    const leftOut = end - start - FIRST_STEPS - LAST_STEPS;
    if (leftOut <= 1) return [...settings, ...this.#keep(start, end, this.#lastGap < start)];
    const gap = this.steps.push([`# ${GAP} ${leftOut} more steps`, ""]) - 1;
    return [
      ...settings,
      ...this.#keep(start, start + FIRST_STEPS, false),
      gap,
      ...this.#keep(end - LAST_STEPS, end, false),
    ];
  }

  /** Gives back the function that takes the change back. */
  #change(setting: string, index: number): () => void {
    const before = this.#settings.get(setting);
    this.#settings.set(setting, index);
    return () =>
      before === undefined ? this.#settings.delete(setting) : this.#settings.set(setting, before);
  }

  /** A case with a gap cannot be sent again, so its words are not worth their room. */
  #keep(start: number, end: number, withWords: boolean): number[] {
    return this.#entries.slice(start, end).map((entry, offset) => {
      const position = this.#positions.get(start + offset) ?? this.steps.push(stepOf(entry, withWords)) - 1;
      this.#positions.set(start + offset, position);
      return position;
    });
  }
}

function settingChangedBy([name, subcommand, setting]: Command): string | undefined {
  switch (name) {
    case "CONFIG":
      return subcommand === "SET" ? String(setting) : undefined;
    case "DEBUG":
      return subcommand === "SET-ACTIVE-EXPIRE" ? subcommand : undefined;
    case "CLIENT":
      return ["ID", "TRACKING", "NO-TOUCH"].find((it) => it === subcommand);
    case "SELECT":
      return name;
    case "PSUBSCRIBE":
      return `${name} ${subcommand}`;
    default:
      return undefined;
  }
}

const selectsFirstDatabase = (entry: Entry | undefined): boolean =>
  typeof entry === "object" && entry.command[0] === "SELECT" && String(entry.command[1]) === "0";

export function deadlineIn(word: Argument, nowMs: number): Deadline | undefined {
  const value = typeof word === "string" && /^\d{10,13}$/.test(word) ? Number(word) : word;
  if (typeof value !== "number") return undefined;
  const unitMs = UNITS_MS.find((unit) => Math.abs(value * unit - nowMs) < Math.min(NEAR_MS, nowMs / 2));
  return unitMs === undefined ? undefined : { afterMs: value * unitMs - nowMs, unitMs };
}

function wordsOf({ command, fromMs }: Call): Step[2] {
  if (fromMs === undefined && !isCut(command)) return undefined;
  const size = command.reduce<number>((sum, word) => sum + bytesOf(word).length + 1, 0);
  if (size > MAX_STORED_BYTES) return undefined;
  return command.map((word) => (fromMs !== undefined && deadlineIn(word, fromMs)) || bytesOf(word));
}

function stepOf(entry: Entry, withWords: boolean): Step {
  if (typeof entry === "string") return [`# ${entry}`, ""];
  const { command, speaker, reply } = entry;
  const line = `${speaker && `${speaker}> `}${commandText(command)}`;
  const answer = reply === undefined ? "" : replyText(reply);
  const words = withWords ? wordsOf(entry) : undefined;
  return words ? [line, answer, words] : [line, answer];
}
