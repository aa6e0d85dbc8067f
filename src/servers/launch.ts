import { setTimeout as sleep } from "node:timers/promises";
import { messageOf, TargetDown } from "../core/exit.ts";
import { isUnknownCommand } from "../core/features.ts";
import { isErrorReply } from "../core/observation.ts";
import type { Settings } from "../core/session.ts";
import type { Connection, Fate } from "../core/target.ts";
import { assertOpen } from "./cleanup.ts";
import { SocketConnection, withConnection } from "./connection.ts";
import { eventually } from "./deadline.ts";
import type { ServerProcess, Slot } from "./host.ts";
import type { Adapter } from "./probe.ts";
import { isGone } from "./pulse.ts";
import { withoutPassword } from "./secrets.ts";

/** With this exit code, a start command says that it lacks one of its settings. */
export const LACKS_A_SETTING = 3;

const START_LIMIT_MS = 30_000;
const SHUTDOWN_LIMIT_MS = 2000;
/** An exit is known only once all that the process started has been ended too. */
const EXIT_LAG_MS = 5000;
const CLOSING_MS = 5;
const SHOWN_LINES = 4;
const SHOWN_CHARS = 400;

export interface Access {
  readonly password?: string;
  /** Further words that must not be shown. */
  readonly secrets?: readonly string[];
  readonly adapt?: Adapter;
  /** A node answers PING before it serves its slots. */
  readonly isClusterNode?: boolean;
}

/** The process ended before it took a command. */
export class EndedAtStart extends TargetDown {
  constructor(
    message: string,
    readonly code: number | undefined,
  ) {
    super(message);
  }
}

export class WantsPassword extends TargetDown {}

const asArguments = (settings: Settings): string[] =>
  Object.entries(settings).flatMap(([name, value]) => [
    `--${name}`,
    ...(name === "replicaof" ? String(value).split(" ") : [String(value)]),
  ]);

function lastLinesOf(output: string): string {
  const lines = output.split("\n").flatMap((line) => line.trim() || []);
  const shown = lines.slice(-SHOWN_LINES).join(" | ").slice(-SHOWN_CHARS);
  return shown ? `Its output ends: ${shown}` : "It printed nothing.";
}

/** One life of a server's process, from its start to its end. */
export class Launch {
  readonly #slot: Slot;
  readonly #access: Access;
  readonly #process: ServerProcess;
  #fateAtEnd: Fate | undefined;

  private constructor(slot: Slot, settings: Settings, access: Access) {
    this.#slot = slot;
    this.#access = access;
    this.#process = slot.spawn(asArguments(settings));
  }

  /** Resolves once the server takes commands. */
  static async of(slot: Slot, settings: Settings, access: Access): Promise<Launch> {
    assertOpen();
    const launch = new Launch(slot, settings, access);
    try {
      await launch.#awaitReady();
    } catch (error) {
      await launch.#process.kill();
      throw error;
    }
    return launch;
  }

  open(): Promise<Connection> {
    const { host, port } = this.#slot;
    const { password, adapt = (connect) => connect } = this.#access;
    return adapt(() => SocketConnection.open({ host, port, password }))();
  }

  fate(): Fate {
    return this.#fateAtEnd ?? this.#fateNow();
  }

  /** Throws `TargetDown` if it had ended by itself. Redis is told not to save, and any other server gets a SIGTERM. */
  async end({ isRedis, graceMs }: { isRedis: boolean; graceMs?: number }): Promise<void> {
    if (this.#fateAtEnd) return;
    if (await isGone(this.open())) await this.#awaitExit(EXIT_LAG_MS);
    this.#fateAtEnd = this.#fateNow();
    const { ending } = this.#fateAtEnd;
    if (isRedis && !ending) {
      const refused = withConnection(this.open(), (connection) => connection.call(["SHUTDOWN", "NOSAVE"]));
      await Promise.race([refused.catch(() => this.#process.exited), this.#awaitExit(SHUTDOWN_LIMIT_MS)]);
    }
    // The side that closes first keeps the port busy, which would stop some servers from restarting on it.
    if (graceMs !== undefined) await sleep(CLOSING_MS);
    await this.#process.kill(graceMs);
    if (ending) throw new TargetDown(`the server died: it ${ending}`);
  }

  #awaitExit(limitMs: number): Promise<unknown> {
    return Promise.race([this.#process.exited, sleep(limitMs, undefined, { ref: false })]);
  }

  #fateNow(): Fate {
    const { password, secrets = [] } = this.#access;
    const output = [password, ...secrets].reduce<string>(withoutPassword, this.#process.output());
    return { ending: this.#process.exit()?.text, output };
  }

  /** The error that shows that it takes no commands yet, or nothing. */
  async #obstacleOn(connection: Connection): Promise<string> {
    const reply = await connection.call(["PING"]);
    // A server that does not know PING has answered all the same.
    if (isErrorReply(reply)) return isUnknownCommand(reply.error) ? "" : reply.error;
    const read = this.#access.isClusterNode ? await connection.call(["GET", "keyfall:probe"]) : null;
    return isErrorReply(read) && read.error.startsWith("CLUSTERDOWN") ? read.error : "";
  }

  async #awaitReady(): Promise<void> {
    let obstacle = "";
    const isReady = async (): Promise<boolean> => {
      const exit = this.#process.exit();
      if (exit) {
        const last = lastLinesOf(this.#fateNow().output);
        throw new EndedAtStart(`it ${exit.text} before it answered. ${last}`, exit.code);
      }
      obstacle = await withConnection(this.open(), (connection) => this.#obstacleOn(connection)).catch(
        messageOf,
      );
      if (/^(NOAUTH|WRONGPASS)|invalid password/i.test(obstacle))
        throw new WantsPassword("it asks for a password. Start it without one, or put it in REDISCLI_AUTH.");
      return obstacle === "";
    };
    if (await eventually(isReady, START_LIMIT_MS)) return;
    const place = `${this.#slot.host}:${this.#slot.port}`;
    const what = obstacle.includes("ECONNREFUSED")
      ? `nothing listened on ${place}`
      : `it took no commands on ${place} (${obstacle})`;
    throw new TargetDown(`${what} within ${START_LIMIT_MS / 1000} s. ${lastLinesOf(this.#fateNow().output)}`);
  }
}
