import { TargetDown } from "../../../core/exit.ts";
import { isUnknownCommand } from "../../../core/features.ts";
import { type Command, isErrorReply, type Reply } from "../../../core/index.ts";
import type { Connection, Server } from "../../../core/target.ts";
import type { Step } from "../script.ts";
import type { Application } from "./application.ts";

/** Requests that are due together share a round trip. Client buffers count towards maxmemory, and at this size they do not grow. */
const [MAX_PIPELINE, MAX_PIPELINE_BYTES] = [32, 8192];

/** Any other error is one that the traced application got too, or that a lost key or full memory explains. */
const REFUSAL =
  /^(ERR (DUMP payload|DB index|SELECT is not)|NOPERM|NOAUTH|READONLY|LOADING|MOVED|CROSSSLOT|MISCONF)/;
const BLOCKING = /^(B[LRZ](M?POP|MOVE)|XREAD)/;

const bytesOf = ({ fillerBytes, value, command }: Step): number =>
  fillerBytes ??
  (typeof value === "number"
    ? value
    : command.reduce<number>((sum, word) => sum + ((word as string).length ?? 0), 0));

/** Plays steps on a real server. */
export class ServerReplay {
  /** The lookups that only asked whether a key was there, which the server counts too. */
  readonly probes = { hits: 0, misses: 0 };
  /** How far behind the trace's time a request was sent, at worst. */
  worstLagMs = 0;
  private position = 0;
  private database = 0;
  /** What the application has yet to send. It leads the next round trip, if that is due at once. */
  private waiting: Command[] = [];

  /** The trace begins at `startMs` on the server's `clock`. */
  constructor(
    private readonly server: Server,
    private readonly connection: Connection,
    private readonly application: Application,
    private readonly startMs: number,
  ) {}

  /** Resolves to the times at which the steps were really sent. */
  async play(steps: readonly Step[]): Promise<Float64Array> {
    const sentMs = new Float64Array(steps.length);
    for (let first = 0; first < steps.length; ) {
      const dueMs = (steps[first] as Step).timeMs;
      await this.waitUntil(dueMs);
      const nowMs = this.elapsedMs();
      const due = this.take(steps, first, nowMs);
      this.worstLagMs = Math.max(this.worstLagMs, nowMs - dueMs);
      sentMs.fill(nowMs, first, first + due.length);
      first += due.length;
      await this.exchange(due);
    }
    await this.exchange([]);
    return sentMs;
  }

  private async waitUntil(dueMs: number): Promise<void> {
    if (dueMs > this.elapsedMs()) await this.exchange([]);
    if (dueMs > this.elapsedMs()) await this.server.wait(dueMs - this.elapsedMs());
  }

  private elapsedMs(): number {
    return this.server.clock() - this.startMs;
  }

  /** Stops before a key comes up again, since its next request has to follow its refill. */
  private take(steps: readonly Step[], first: number, untilMs: number): readonly Step[] {
    const keys = new Set<number>();
    let [end, bytes] = [first, 0];
    for (; end < Math.min(steps.length, first + MAX_PIPELINE); end++) {
      const step = steps[end] as Step;
      bytes += bytesOf(step);
      if (end > first && (keys.has(step.key) || bytes > MAX_PIPELINE_BYTES || step.timeMs > untilMs)) break;
      keys.add(step.key);
    }
    return steps.slice(first, end);
  }

  private enqueue(database: number, ...commands: readonly Command[]): void {
    if (commands.length > 0 && database !== this.database) {
      this.waiting.push(["SELECT", database]);
      this.database = database;
    }
    this.waiting.push(...commands);
  }

  private async exchange(due: readonly Step[]): Promise<void> {
    const { application } = this;
    const asked: { step: Step; position: number; replyAt: number }[] = [];
    for (const step of due) {
      const position = this.position++;
      const command = application.commandOf(step, position);
      if (!command) continue;
      if (application.dependsOnKey(step)) {
        // Only GET's reply is sure to say whether the key was there.
        this.enqueue(
          step.database,
          command[0] === "GET" ? command : ["EXISTS", command[step.keyAt] as string | Buffer],
        );
        asked.push({ step, position, replyAt: this.waiting.length - 1 });
        if (command[0] === "GET") continue;
      }
      // In a transaction, no command waits.
      if (BLOCKING.test(command[0])) this.enqueue(step.database, ["MULTI"], command, ["EXEC"]);
      else this.enqueue(step.database, command);
    }
    const replies = await this.send();
    for (const { step, position, replyAt } of asked) {
      const isProbe = step.command[0] !== "GET";
      const hasFound = replies[replyAt] !== (isProbe ? 0 : null);
      if (isProbe) this.probes[hasFound ? "hits" : "misses"]++;
      this.enqueue(step.database, ...application.after(step, hasFound, position));
    }
  }

  private async send(): Promise<Reply[]> {
    const commands = this.waiting;
    this.waiting = [];
    const replies = commands.length > 0 ? await this.connection.pipeline(commands) : [];
    for (const [index, reply] of replies.entries()) {
      // The rest of the error may quote a key or a value.
      const error = isErrorReply(reply) ? reply.error : "";
      const refusal = isUnknownCommand(error) ? "ERR unknown command" : REFUSAL.exec(error)?.[0];
      if (refusal)
        throw new TargetDown(`the server refused ${commands[index]?.[0]} in the replay: ${refusal}`);
    }
    return replies;
  }
}
