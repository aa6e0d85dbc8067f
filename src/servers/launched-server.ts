import { setTimeout as sleep } from "node:timers/promises";
import pLimit from "p-limit";
import { TargetDown } from "../core/exit.ts";
import { infoFields } from "../core/info.ts";
import { isErrorReply, type Reply } from "../core/observation.ts";
import type { Command, Reachable, RestartOptions, Settings } from "../core/session.ts";
import { type Connection, ConnectionLost, Lacking, type ReplicaServer, type Server } from "../core/target.ts";
import { commandsInLog, PRINT_LOG } from "./append-only-log.ts";
import { assertOpen } from "./cleanup.ts";
import { Connections, LOOPBACK, SocketConnection, withConnection } from "./connection.ts";
import { eventually, realClock } from "./deadline.ts";
import type { Host, ServerProcess, Slot } from "./host.ts";
import { newPassword, withoutPassword } from "./secrets.ts";

interface Launcher {
  readonly host: Host;
  readonly password: string;
  readonly base: Settings;
}

/** Starting many at once would stall the trials that are under way. */
const oneOfFewStarts = pLimit(2);
const SHUTDOWN_GRACE_MS = 2000;
/** Port 0 can never be connected to. */
const UNREACHABLE_PRIMARY = `${LOOPBACK} 0`;
const REFUSED_SETTING = /^>>> '([\w-]+)/m;

const asArguments = (settings: Settings): string[] =>
  Object.entries(settings).flatMap(([name, value]) => [
    `--${name}`,
    ...(name === "replicaof" ? String(value).split(" ") : [String(value)]),
  ]);

/** A real server process that keyfall started. */
export class LaunchedServer implements Server {
  readonly wait = realClock.wait;
  readonly clock = realClock.clock;
  readonly #launcher: Launcher;
  readonly #slot: Slot;
  readonly #settings: Settings;
  readonly #connections = new Connections();
  readonly #companions: Server[] = [];
  #process: ServerProcess | undefined;
  #lastWords: string | undefined;

  private constructor(launcher: Launcher, slot: Slot, settings: Settings) {
    this.#launcher = launcher;
    this.#slot = slot;
    this.#settings = settings;
  }

  static start(launcher: Launcher, settings: Settings): Promise<LaunchedServer> {
    return oneOfFewStarts(async () => {
      assertOpen();
      const server = new LaunchedServer(launcher, await launcher.host.reserve(), settings);
      try {
        await server.#launch({});
      } catch (error) {
        await server.#process?.kill();
        await server.#slot.release();
        throw error;
      }
      return server;
    });
  }

  connect(): Promise<Connection> {
    return this.#connections.add(this.#open());
  }

  async stop(): Promise<void> {
    this.#connections.closeAll();
    const stops = await Promise.allSettled(this.#companions.map((companion) => companion.stop()));
    await this.#shutDown().finally(() => this.#slot.release());
    for (const stop of stops) if (stop.status === "rejected") throw stop.reason;
  }

  async restart({ downMs = 0, asReplica }: RestartOptions): Promise<void> {
    this.#connections.closeAll();
    await this.#shutDown();
    await this.wait(downMs);
    await this.#launch(asReplica ? { replicaof: UNREACHABLE_PRIMARY } : {});
  }

  async snapshotHolds(key: string): Promise<boolean> {
    return (await this.#slot.shell("cat dump.rdb")).includes(key);
  }

  async loggedCommands(): Promise<string[][]> {
    // A command's reply can overtake the log entries of the cycle that ran just before it.
    await this.#call("PING");
    return commandsInLog(await this.#slot.shell(PRINT_LOG));
  }

  async startReplica(settings: Settings): Promise<ReplicaServer> {
    const replica = await LaunchedServer.start(this.#launcher, {
      ...settings,
      replicaof: `${LOOPBACK} ${this.#slot.innerPort}`,
    });
    this.#companions.push(replica);
    const caughtUp = (): Promise<void> => this.#awaitReplica(replica);
    await caughtUp();
    return Object.assign(replica, {
      caughtUp,
      cutLink: async (): Promise<void> => {
        await replica.#call("CONFIG", "SET", "masterauth", "wrong");
        await replica.#call("CLIENT", "KILL", "TYPE", "master");
      },
      restoreLink: async (): Promise<void> => {
        await replica.#call("CONFIG", "SET", "masterauth", this.#launcher.password);
        await caughtUp();
      },
    });
  }

  async startNeighbour(): Promise<Server & Reachable> {
    // Scenarios send it in commands, so it is not the one that guards the run's other servers.
    const password = newPassword();
    const neighbour = await LaunchedServer.start({ ...this.#launcher, password }, {});
    this.#companions.push(neighbour);
    return Object.assign(neighbour, {
      address: { host: LOOPBACK, port: neighbour.#slot.innerPort, password },
    });
  }

  async #awaitReplica(replica: LaunchedServer): Promise<void> {
    const replication = async (server: LaunchedServer): Promise<Map<string, string>> =>
      infoFields(await server.#call("INFO", "replication"));
    let sentOffset: number | undefined;
    const hasCaughtUp = async (): Promise<boolean> => {
      const own = await replication(replica);
      if (own.get("master_link_status") !== "up") return false;
      sentOffset ??= Number((await replication(this)).get("master_repl_offset"));
      return Number(own.get("slave_repl_offset")) >= sentOffset;
    };
    if (!(await eventually(hasCaughtUp))) throw new ConnectionLost("the replica did not catch up");
  }

  #open(): Promise<Connection> {
    return SocketConnection.open({
      host: this.#slot.host,
      port: this.#slot.port,
      password: this.#launcher.password,
    });
  }

  #call(...command: Command): Promise<Reply> {
    return withConnection(this.#open(), (connection) => connection.call(command));
  }

  async #launch(extra: Settings): Promise<void> {
    assertOpen();
    const { host, password, base } = this.#launcher;
    const access = {
      port: this.#slot.innerPort,
      bind: host.bind,
      requirepass: password,
      masterauth: password,
    };
    this.#lastWords = undefined;
    this.#process = this.#slot.spawn(asArguments({ ...base, ...this.#settings, ...extra, ...access }));
    this.#process.exited.then((output) => {
      this.#lastWords = withoutPassword(output, password);
    });
    // PING is refused while a server loads its files.
    const isReady = async (): Promise<boolean> => {
      if (this.#lastWords !== undefined) throw this.#exitError(this.#lastWords);
      return this.#call("PING").then(
        (reply) => !isErrorReply(reply),
        () => false,
      );
    };
    if (!(await eventually(isReady))) throw new TargetDown("the server did not answer PING");
  }

  async #shutDown(): Promise<void> {
    const process = this.#process;
    this.#process = undefined;
    if (!process) return;
    const hasExited = (): Promise<boolean> =>
      Promise.race([process.exited.then(() => true), sleep(SHUTDOWN_GRACE_MS, false, { ref: false })]);
    const connection = await this.#open().catch(() => undefined);
    connection?.call(["SHUTDOWN", "NOSAVE"]).catch(() => {});
    const isGone = await hasExited();
    connection?.close();
    if (!isGone) await process.kill();
    if (isGone && !connection) throw new TargetDown("the server died");
  }

  #exitError(output: string): Error {
    const setting = REFUSED_SETTING.exec(output)?.[1];
    if (setting) return new Lacking(`the setting ${setting}`);
    return new TargetDown(`the server exited: ${output.trim().split("\n").at(-1) || "it printed nothing"}`);
  }
}
