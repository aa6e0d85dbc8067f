import { quote } from "shlex";
import { PROBED_SETTINGS } from "../../core/capabilities.ts";
import type { Deadline } from "../../core/observation.ts";
import { printable, shortened } from "../../core/text.ts";
import { GAP, mayBlock, spokenIn, wordText } from "../../core/transcript-text.ts";
import type { ExampleStep } from "../judge/report.ts";
import { FUNCTIONS, type FunctionName, PREAMBLE } from "./script-parts.ts";

export interface Script {
  /** For its file. */
  readonly name: string;
  readonly usage: string;
  readonly text: string;
}

/** A recorded wait ends just after a deadline, and part of the way there was spent on other commands. */
const SLACK_MS = 8;
const MAX_ANSWER = 300;
const WAIT = /^# wait (\d+) ms$/;
const STARTED_WITH = /^# started with (\S+) (.*)$/;
const TAKES_DEADLINE = /(EXPIRE|EX|PX)AT\b|ABSTTL/i;
/** A time of day in seconds or milliseconds, which is no round constant. */
const TIMESTAMP = /\b1\d{9}(?:\d{3})?(?<!00000)\b/;

const shellWord = (text: string): string => quote(printable(text));

/** A setting that can also be changed on a running server becomes the command that does so. */
function asSent(step: ExampleStep): ExampleStep {
  const [, setting = "", value = ""] = STARTED_WITH.exec(step.command) ?? [];
  return PROBED_SETTINGS.includes(setting) ? { command: `CONFIG SET ${setting} ${wordText(value)}` } : step;
}

const isRemark = ({ command }: ExampleStep): boolean => command.startsWith("#");

/** A limit that a scenario chose beforehand is a round number, or 1. */
function isMeasuredLimit(command: string): boolean {
  const bytes = Number(/^CONFIG SET maxmemory (\d+)$/.exec(command)?.[1] ?? 0);
  return bytes > 1 && bytes % 1000 !== 0 && bytes % 1024 !== 0;
}

function obstacleIn(step: ExampleStep): string | undefined {
  const { command, words, answers } = step;
  if (!isRemark(step)) {
    if (spokenIn(command).speaker.startsWith("replica")) return "it needs a replica";
    if (spokenIn(command).speaker.startsWith("second server")) return "it needs a second server";
    if (isMeasuredLimit(command)) return "its maxmemory is worked out from what the server uses at the time";
    if (words) return undefined;
    if (command.includes(GAP)) return "one of its commands is too long to be recorded whole";
    return TAKES_DEADLINE.test(command) && TIMESTAMP.test(command)
      ? "its deadlines were recorded as times that are now over"
      : undefined;
  }
  if (answers || WAIT.test(command)) return undefined;
  if (command.startsWith(`# ${GAP}`)) return "it takes more commands than are recorded";
  if (STARTED_WITH.test(command)) return `it needs a server that was ${command.slice(2)}`;
  return `redis-cli cannot ${command.slice(2)}`;
}

const deadlineWord = ({ afterMs, unitMs }: Deadline): string => {
  const ms = `now ${afterMs < 0 ? "-" : "+"} ${Math.abs(afterMs)}`;
  return unitMs === 1 ? `$((${ms}))` : `$(((${ms}) / ${unitMs}))`;
};

/** The line for redis-cli, as one word for the shell. */
function lineOf({ command: line, words }: ExampleStep): string {
  const { command } = spokenIn(line);
  const [, before, after] = /^(CLIENT TRACKING .*REDIRECT )\d+(.*)$/.exec(command) ?? [];
  if (before) return `${shellWord(before)}"$subscriber"${after && shellWord(after)}`;
  if (!words) return shellWord(command);
  const parts: (string | Deadline)[] = [];
  for (const word of words.flatMap((it, index) => [
    index > 0 ? " " : "",
    typeof it === "string" ? wordText(it) : it,
  ])) {
    const last = parts.at(-1);
    if (typeof word === "string" && typeof last === "string") parts[parts.length - 1] = last + word;
    else parts.push(word);
  }
  return parts.map((part) => (typeof part === "string" ? shellWord(part) : deadlineWord(part))).join("");
}

/** Turns steps into calls of the script's functions. Clients are numbered from 1, and subscribers after them. */
class Writer {
  readonly lines: string[] = [];
  readonly used = new Set<FunctionName>();
  readonly #names: readonly string[];
  /** The clients that have not been answered yet, each with what is to be said once it is. */
  readonly #waiting = new Map<number, ExampleStep>();
  readonly #subscribers: number[] = [];
  #lastConnection = 0;
  #subscriberWithId: number | undefined;
  #knowsTime = false;
  #isPaused = false;

  constructor(steps: readonly ExampleStep[], names: readonly string[]) {
    this.#names = names;
    const commands = steps.filter((step) => !isRemark(step));
    const clients = [...new Set(commands.flatMap((step) => clientOf(step) ?? []))];
    this.#lastConnection = Math.max(0, ...clients);
    for (const [name, words] of new Map(
      commands.flatMap(undoingOf).map((call) => [call[1], call]),
    ).values()) {
      this.used.add("at_end");
      this.#call(name, words);
    }
    for (const client of clients) this.#call("connect", client, "--no-raw");
    const ending = steps.filter((step) => isRemark(step) && step.answers);
    for (const step of steps) if (!ending.includes(step)) this.#write(step);
    for (const client of [...this.#waiting.keys()]) this.#collect(client);
    for (const subscriber of this.#subscribers) this.#call("messages", subscriber);
    for (const step of ending) this.#sayAnswers(step, `${step.command.slice(2)}: `);
  }

  #call(name: FunctionName, ...words: (string | number)[]): void {
    this.used.add(name);
    this.lines.push([name, ...words].join(" "));
  }

  #write(step: ExampleStep): void {
    const waitMs = WAIT.exec(step.command)?.[1];
    const client = clientOf(step);
    if (waitMs) {
      this.#call("pause", (Number(waitMs) + SLACK_MS) / 1000);
      this.#knowsTime = false;
    } else if (client === undefined) this.#subscribe(step);
    else this.#send(client, step);
  }

  #send(client: number, step: ExampleStep): void {
    const { command } = spokenIn(step.command);
    this.#collect(client);
    if (!this.#knowsTime && step.words?.some((word) => typeof word !== "string")) {
      this.#call("read_clock");
      this.#knowsTime = true;
    }
    if (command.startsWith("CLIENT PAUSE")) this.#isPaused = true;
    if (client > 1 && (this.#isPaused || mayBlock(command))) {
      this.#call("begin", client, lineOf(step));
      this.#waiting.set(client, step);
      return;
    }
    this.#call("ask", client, lineOf(step));
    this.#sayAnswers(step);
  }

  #collect(client: number): void {
    const step = this.#waiting.get(client);
    if (!step) return;
    this.#waiting.delete(client);
    this.#call("finish", client);
    this.#sayAnswers(step);
  }

  /** Each subscription has a connection of its own, which may first be asked for its id. */
  #subscribe(step: ExampleStep): void {
    const connection = this.#subscriberWithId ?? ++this.#lastConnection;
    if (this.#subscriberWithId === undefined) this.#call("connect", connection, "--csv");
    const asksId = step.command.endsWith("CLIENT ID");
    this.#subscriberWithId = asksId ? connection : undefined;
    if (asksId) this.#call("read_id", connection);
    else {
      this.#call("subscribe", connection, lineOf(step));
      this.#subscribers.push(connection);
    }
    this.#sayAnswers(step);
  }

  #sayAnswers({ answers }: ExampleStep, about = ""): void {
    for (const [side, answer] of answers?.entries() ?? [])
      this.#call("recorded", shellWord(`${about}${this.#names[side]} gave ${shortened(answer, MAX_ANSWER)}`));
  }
}

function clientOf({ command }: ExampleStep): number | undefined {
  const { speaker } = spokenIn(command);
  return speaker === "subscriber" ? undefined : Number(/\d+/.exec(speaker)?.[0] ?? 1);
}

/** The call that has the script take back, when it ends, what this step does to the whole server. */
function undoingOf(step: ExampleStep): [FunctionName, string][] {
  const { command } = spokenIn(step.command);
  const setting = /^CONFIG SET ([\w-]+) /i.exec(command)?.[1];
  if (setting) return [["keep_setting", setting]];
  if (command.startsWith("DEBUG SET-ACTIVE-EXPIRE")) return [["at_end", "DEBUG SET-ACTIVE-EXPIRE 1"]];
  return command.startsWith("CLIENT PAUSE") ? [["at_end", "CLIENT UNPAUSE"]] : [];
}

/** A bash script that sends a finding's example through redis-cli, or the reason that there can be none. */
export function scriptOf(
  id: string,
  example: readonly ExampleStep[],
  names: readonly [oracle: string, subject: string],
): Script | { obstacle: string } {
  const steps = example.map(asSent);
  // Remarks first: a case with a gap has no words, however short its commands are.
  const obstacle = [...steps.filter(isRemark), ...steps].map(obstacleIn).find(Boolean);
  if (obstacle) return { obstacle };
  if (steps.every(isRemark)) return { obstacle: "none of its commands are recorded" };
  const { lines, used } = new Writer(steps, names);
  const name = `${id.replace(/[^\w.-]+/g, "-").slice(0, 80)}.sh`;
  const usage = `bash ${name} --allow-flush -h 127.0.0.1 -p 6379`;
  const functions = Object.entries(FUNCTIONS).flatMap(([own, text]) =>
    used.has(own as FunctionName) ? text : [],
  );
  const text = ["#!/usr/bin/env bash", `# ${usage}`, PREAMBLE, ...functions, "", ...lines, ""].join("\n");
  return { name, usage, text };
}
