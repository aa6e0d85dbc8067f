import { lackForSetting, lackText } from "../../core/capabilities.ts";
import { type Check, exact, isErrorReply, type Reply } from "../../core/observation.ts";
import type { Bearing, Rule } from "../../core/rule.ts";
import type { Client, Command } from "../../core/session.ts";
import { type Connection, Unsupported } from "../../core/target.ts";
import { commandText, replyText } from "../../core/transcript-text.ts";
import { Refused, type TrialLog } from "./trial-log.ts";

const DEFAULT_DEPTH = 500;
const SHORT_BATCH = 64;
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

export const bearingOf = (under: Rule | Bearing): Bearing => ("rule" in under ? under : { rule: under });

/** A connection that writes the trial's transcript. */
export class RecordingClient implements Client {
  protected connection: Connection;
  protected readonly log: TrialLog;
  protected readonly speaker: string;
  /** The commands of an open transaction, whose errors may come only with EXEC. */
  #queued: Command[] = [];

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
    this.#took(command, reply);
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

  async arrange(commands: readonly Command[]): Promise<boolean> {
    const replies = await this.attemptAll(commands);
    for (const [index, reply] of replies.entries())
      if (isErrorReply(reply)) this.log.refusedSetUp([commands[index] as Command, reply.error]);
    return !replies.some(isErrorReply);
  }

  observe(under: Rule | Bearing, name: string, ...command: Command): Promise<Reply> {
    return this.observeAs(under, exact, name, ...command);
  }

  async observeAs(under: Rule | Bearing, check: Check, name: string, ...command: Command): Promise<Reply> {
    const reply = await this.attempt(...command);
    this.log.record(bearingOf(under), name, reply, check);
    return reply;
  }

  async #batch(commands: Iterable<Command>, depth: number, mustSucceed: boolean): Promise<Reply[]> {
    const replies: Reply[] = [];
    const firstCommands: Command[] = [];
    try {
      for (const chunk of chunksOf(commands, depth)) {
        for (const command of chunk) this.#skipIfUnsettable(command);
        firstCommands.push(...chunk.slice(0, LISTED_BATCH + 1 - firstCommands.length));
        for (const [index, reply] of (await this.#exchange(chunk)).entries()) {
          replies.push(reply);
          this.#took(chunk[index] as Command, reply);
          if (mustSucceed && isErrorReply(reply)) throw refusal(chunk[index] as Command, reply);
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

  /** A server that holds back the replies to a pipeline answers a few commands sooner one by one. */
  async #exchange(commands: readonly Command[]): Promise<Reply[]> {
    if (commands.length > SHORT_BATCH || !this.log.lacks.includes("nodelay"))
      return this.connection.pipeline(commands);
    const replies: Reply[] = [];
    for (const command of commands) replies.push(await this.connection.call(command));
    return replies;
  }

  #took(command: Command, reply: Reply): void {
    if (reply === "QUEUED") this.#queued.push(command);
    else if (this.#queued.length > 0 && !isErrorReply(reply)) {
      for (const [index, queued] of this.#queued.splice(0).entries())
        if (Array.isArray(reply)) this.#took(queued, reply[index] ?? null);
    }
    if (command[0] === "DBSIZE") this.log.relyOn("counting");
    if (!isErrorReply(reply)) return;
    if (command[0] === "EXEC") this.#queued = [];
    this.#skipIfLacking(command);
    this.log.refused([command, reply.error]);
  }

  /** Before it is sent, because some servers accept any setting and ignore it. */
  #skipIfUnsettable(command: Command): void {
    if (command[0] !== "CONFIG" || command[1] !== "SET") return;
    const lack = lackForSetting(this.log.lacks, String(command[2]));
    if (lack) throw new Unsupported(lackText(lack, this.log));
  }

  /** For a scenario that did not declare a need which the probes found missing. */
  #skipIfLacking([name]: Command): void {
    const need = name.toLowerCase();
    if ((need === "debug" || need === "config") && this.log.lacks.includes(need))
      throw new Unsupported(lackText(need, this.log));
  }
}
