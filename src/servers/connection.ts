import { isIP } from "node:net";
import { Redis } from "ioredis";
import { messageOf } from "../core/exit.ts";
import type { Reply } from "../core/observation.ts";
import type { Command } from "../core/session.ts";
import { type Connection, ConnectionLost } from "../core/target.ts";
import { withinReplyLimit } from "./deadline.ts";
import { withoutPassword, withoutSecretSettings } from "./secrets.ts";

export const LOOPBACK = "127.0.0.1";

export interface Address {
  readonly host: string;
  readonly port: number;
  readonly username?: string;
  readonly password?: string;
  readonly db?: number;
  readonly isTls?: boolean;
}

/** A measuring client: it sends what it is given, once, and nothing else. */
const MEASURING = {
  protocol: 2,
  lazyConnect: true,
  disableClientInfo: true,
  enableReadyCheck: false,
  enableOfflineQueue: false,
  autoResendUnfulfilledCommands: false,
  autoResubscribe: false,
  maxRetriesPerRequest: 0,
  retryStrategy: (): null => null,
  stringNumbers: true,
  disconnectTimeout: 0,
} as const;

const MAX_REPLY_DEPTH = 32;
/** Hiding a shorter password in error replies would garble ordinary words. */
const DISTINCT_PASSWORD_LENGTH = 6;

const isErrorFromServer = (error: unknown): error is Error =>
  error instanceof Error && error.name === "ReplyError";

export class SocketConnection implements Connection {
  readonly #redis: Redis;
  readonly #password: string | undefined;
  #fault: Error | undefined;

  private constructor({ isTls, ...address }: Address) {
    const tls = isTls ? { servername: isIP(address.host) ? undefined : address.host } : undefined;
    this.#password = address.password;
    this.#redis = new Redis({ ...MEASURING, ...address, tls });
    this.#redis.on("error", (error: Error) => {
      this.#fault ??= error;
    });
  }

  static async open(address: Address): Promise<SocketConnection> {
    const connection = new SocketConnection(address);
    await connection.#exchange(connection.#redis.connect());
    // ioredis reports a refused SELECT as an event, and would go on in database 0.
    if (connection.#fault) throw connection.#lose(connection.#fault);
    return connection;
  }

  /** The address that the host name led to. */
  get peer(): string {
    return `${this.#redis.stream.remoteAddress}:${this.#redis.stream.remotePort}`;
  }

  call(command: Command): Promise<Reply> {
    return this.#exchange(this.#send(command));
  }

  pipeline(commands: readonly Command[]): Promise<Reply[]> {
    this.#redis.stream.cork();
    const replies = commands.map((command) => this.#send(command));
    this.#redis.stream.uncork();
    return this.#exchange(Promise.all(replies));
  }

  async subscribe(pattern: string, onMessage: (channel: string, payload: string) => void): Promise<void> {
    this.#redis.on("pmessageBuffer", (_pattern: string, channel: Buffer, payload: Buffer) =>
      onMessage(channel.toString("latin1"), payload.toString("latin1")),
    );
    // Invalidations come as plain messages, with a list of keys or, for a flush, none.
    this.#redis.on("messageBuffer", (channel: Buffer, keys: Buffer | Buffer[] | null) =>
      onMessage(
        channel.toString("latin1"),
        [keys ?? []]
          .flat()
          .map((key) => key.toString("latin1"))
          .join(" "),
      ),
    );
    await this.#exchange(this.#redis.psubscribe(pattern));
  }

  close(): void {
    this.#redis.disconnect();
  }

  #send(command: Command): Promise<Reply> {
    const [name, ...args] = command;
    // Upper-case names bypass ioredis's reshaping of replies.
    return this.#redis.callBuffer(name.toUpperCase(), args.map(asWireArgument)).then(
      (raw) => withoutSecretSettings(command, this.#decode(raw, 0)),
      (error: unknown) => (isErrorFromServer(error) ? this.#decode(error, 0) : Promise.reject(error)),
    );
  }

  #decode(raw: unknown, depth: number): Reply {
    if (raw === null) return null;
    if (Buffer.isBuffer(raw)) return raw.toString("latin1");
    if (typeof raw === "string") return Number.isSafeInteger(Number(raw)) ? Number(raw) : raw;
    if (raw instanceof Error) {
      const isDistinct = (this.#password?.length ?? 0) >= DISTINCT_PASSWORD_LENGTH;
      return { error: isDistinct ? withoutPassword(raw.message, this.#password) : raw.message };
    }
    if (!Array.isArray(raw)) throw new Error("the reply is not RESP2");
    if (depth === MAX_REPLY_DEPTH) throw new Error(`the reply nests deeper than ${MAX_REPLY_DEPTH} levels`);
    return raw.map((item) => this.#decode(item, depth + 1));
  }

  async #exchange<T>(reply: Promise<T>): Promise<T> {
    try {
      return await withinReplyLimit(reply);
    } catch (error) {
      throw this.#lose(this.#fault ?? error);
    }
  }

  #lose(cause: unknown): ConnectionLost {
    this.close();
    const text = messageOf(cause) || String((cause as NodeJS.ErrnoException).code);
    const plain = text
      .replace(/\.? Please report this\..*/s, "")
      .replace(/^(Stream isn't writeable|Connection is closed).*/, "the server closed the connection");
    return new ConnectionLost(withoutPassword(plain, this.#password));
  }
}

const asWireArgument = (argument: Command[number]): string | number | Buffer =>
  typeof argument === "bigint" ? String(argument) : argument;

/** Runs `work` on a connection that lasts only as long. */
export async function withConnection<T, C extends Connection>(
  opening: Promise<C>,
  work: (connection: C) => Promise<T>,
): Promise<T> {
  const connection = await opening;
  try {
    return await work(connection);
  } finally {
    connection.close();
  }
}

/** The connections to one server, so that they end with it. */
export class Connections {
  readonly #open: Connection[] = [];

  async add(opening: Promise<Connection>): Promise<Connection> {
    const connection = await opening;
    this.#open.push(connection);
    return connection;
  }

  closeAll(): void {
    for (const connection of this.#open.splice(0)) connection.close();
  }
}
