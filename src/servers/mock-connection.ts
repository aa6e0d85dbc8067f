import { messageOf } from "../core/exit.ts";
import type { Reply } from "../core/observation.ts";
import type { Command } from "../core/session.ts";
import { type Connection, ConnectionLost } from "../core/target.ts";
import { withinReplyLimit } from "./deadline.ts";

export interface MockClient {
  on?(event: string, listener: (...args: string[]) => void): void;
  disconnect?(): void;
}

/** Calls a command's method, as an application would. Mocks need not have `call`. */
function invoke(receiver: object, [name, ...args]: Command): unknown {
  const method = Reflect.get(receiver, name.toLowerCase());
  if (typeof method !== "function") throw new Error(`ERR unknown command '${name}'`);
  return method.apply(
    receiver,
    args.map((argument) => (typeof argument === "bigint" ? String(argument) : argument)),
  );
}

/** Undoes ioredis's reshaping, so that a mock's answer compares with a server's. */
function asReply(value: unknown): Reply {
  if (value === null || typeof value === "string")
    return value === null ? null : Buffer.from(value).toString("latin1");
  if (typeof value === "number" && Number.isFinite(value)) return value;
  if (value instanceof Error) return { error: value.message };
  if (Buffer.isBuffer(value)) return value.toString("latin1");
  if (Array.isArray(value)) return value.map(asReply);
  return typeof value === "object" ? Object.entries(value).flat().map(asReply) : String(value);
}

/** An in-process client with ioredis's interface. */
export class MockConnection implements Connection {
  readonly #client: MockClient;
  #transaction: object | undefined;

  constructor(client: MockClient) {
    this.#client = client;
    client.on?.("error", () => {});
  }

  call(command: Command): Promise<Reply> {
    return withinReplyLimit(this.#answer(command).catch((error: unknown) => ({ error: messageOf(error) })));
  }

  async pipeline(commands: readonly Command[]): Promise<Reply[]> {
    const replies: Reply[] = [];
    for (const command of commands) replies.push(await this.call(command));
    return replies;
  }

  async subscribe(pattern: string, onMessage: (channel: string, payload: string) => void): Promise<void> {
    this.#client.on?.("pmessage", (_pattern, channel = "", payload = "") => onMessage(channel, payload));
    const reply = await this.call(["PSUBSCRIBE", pattern]);
    if (typeof reply !== "number") throw new ConnectionLost("PSUBSCRIBE failed");
  }

  close(): void {
    this.#client.disconnect?.();
  }

  async #answer(command: Command): Promise<Reply> {
    const name = command[0].toUpperCase();
    const transaction = this.#transaction;
    if (!transaction) {
      if (name !== "MULTI") return asReply(await invoke(this.#client, command));
      this.#transaction = invoke(this.#client, command) as object;
      return "OK";
    }
    if (name !== "EXEC" && name !== "DISCARD") {
      invoke(transaction, command);
      return "QUEUED";
    }
    this.#transaction = undefined;
    if (name === "DISCARD") return "OK";
    const results = (await invoke(transaction, command)) as [error: unknown, value: unknown][] | null;
    return results?.map(([error, value]) => asReply(error ?? value)) ?? null;
  }
}
