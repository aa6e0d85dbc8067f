import { lackForSetting, lackText } from "../core/capabilities.ts";
import { type Check, exact, isErrorReply, type Reply } from "../core/observation.ts";
import type { Client, Command } from "../core/session.ts";
import { type Connection, Unsupported } from "../core/target.ts";
import { commandText, replyText } from "../core/transcript-text.ts";
import { Refused, type TrialLog } from "./trial-log.ts";

const DEFAULT_DEPTH = 500;
const LISTED_BATCH = 12;

function* chunksOf(commands: Iterable<Command>, size: number): Generator<Command[]> {
  let chunk: Command[] = [];
  for (const command of commands) {
    if (chunk.push(command) < size) continue;
    yield chunk;
    chunk = [];
  }
  if (chunk.length > 0) yield chunk;
}

const refusal = (command: Command, reply: Reply): Refused =>
  new Refused(`${commandText(command)} gave ${replyText(reply)}`);

/** A connection that writes the trial's transcript. */
export class RecordingClient implements Client {
  protected connection: Connection;
  protected readonly log: TrialLog;
  protected readonly speaker: string;

  constructor(connection: Connection, log: TrialLog, speaker: string) {
    this.connection = connection;
    this.log = log;
    this.speaker = speaker;
  }

  async attempt(...command: Command): Promise<Reply> {
    this.#skipIfUnsettable(command);
    const answered = this.log.transcript.sent(this.speaker, command);
    const reply = await this.connection.call(command);
    answered(reply);
    if (isErrorReply(reply)) this.#skipIfLacking(command);
    return reply;
  }

  async send(...command: Command): Promise<Reply> {
    const reply = await this.attempt(...command);
    if (isErrorReply(reply)) throw refusal(command, reply);
    return reply;
  }

  async count(...command: Command): Promise<number> {
    const reply = await this.attempt(...command);
    if (typeof reply !== "number") throw refusal(command, reply);
    return reply;
  }

  attemptAll(commands: Iterable<Command>, depth = DEFAULT_DEPTH): Promise<Reply[]> {
    return this.#batch(commands, depth, false);
  }

  sendAll(commands: Iterable<Command>, depth = DEFAULT_DEPTH): Promise<Reply[]> {
    return this.#batch(commands, depth, true);
  }

  observe(name: string, ...command: Command): Promise<Reply> {
    return this.observeAs(exact, name, ...command);
  }

  async observeAs(check: Check, name: string, ...command: Command): Promise<Reply> {
    const reply = await this.attempt(...command);
    this.log.record(name, reply, check);
    return reply;
  }

  async #batch(commands: Iterable<Command>, depth: number, mustSucceed: boolean): Promise<Reply[]> {
    const replies: Reply[] = [];
    const firstCommands: Command[] = [];
    try {
      for (const chunk of chunksOf(commands, depth)) {
        for (const command of chunk) this.#skipIfUnsettable(command);
        firstCommands.push(...chunk.slice(0, LISTED_BATCH + 1 - firstCommands.length));
        for (const [index, reply] of (await this.connection.pipeline(chunk)).entries()) {
          replies.push(reply);
          if (!isErrorReply(reply)) continue;
          this.#skipIfLacking(chunk[index] as Command);
          if (mustSucceed) throw refusal(chunk[index] as Command, reply);
        }
      }
      return replies;
    } finally {
      const isLong = firstCommands.length > LISTED_BATCH;
      for (const [index, command] of firstCommands.slice(0, isLong ? 2 : undefined).entries()) {
        const answered = this.log.transcript.sent(this.speaker, command);
        if (index < replies.length) answered(replies[index] as Reply);
      }
      if (isLong)
        this.log.transcript.remark(`… and ${Math.max(replies.length - 2, 0) || "some"} more, pipelined`);
    }
  }

  /** Before it is sent, because some servers accept any setting and ignore it. */
  #skipIfUnsettable(command: Command): void {
    if (command[0] !== "CONFIG" || command[1] !== "SET") return;
    const lack = lackForSetting(this.log.lacks, String(command[2]));
    if (lack) throw new Unsupported(lackText(lack));
  }

  /** For a scenario that did not declare a need which the probes found missing. */
  #skipIfLacking([name]: Command): void {
    const need = name.toLowerCase();
    if ((need === "debug" || need === "config") && this.log.lacks.includes(need))
      throw new Unsupported(lackText(need));
  }
}
