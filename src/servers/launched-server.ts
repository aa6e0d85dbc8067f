import pLimit from "p-limit";
import { lackText } from "../core/capabilities.ts";
import { isErrorReply, type Reply } from "../core/observation.ts";
import type { Command, Reachable, RestartOptions, Settings } from "../core/session.ts";
import {
  type Connection,
  ConnectionLost,
  type Fate,
  type ReplicaServer,
  type Server,
  Unsupported,
} from "../core/target.ts";
import { commandsInLog, PRINT_LOG } from "./append-only-log.ts";
import { byMarker, byOffsets } from "./catching-up.ts";
import { assertOpen } from "./cleanup.ts";
import { Connections, LOOPBACK, withConnection } from "./connection.ts";
import { realClock } from "./deadline.ts";
import type { Host, Slot } from "./host.ts";
import { type Access, EndedAtStart, LACKS_A_SETTING, Launch } from "./launch.ts";
import { type Relay, relayTo } from "./relay.ts";
import { newPassword } from "./secrets.ts";

/** How the servers of one target are started and handled. */
export interface Launcher extends Access {
  readonly host: Host;
  /** The settings that each of them starts with. */
  readonly base: Settings;
  /** It is Redis or a fork, with its files, its replication offsets and its SHUTDOWN. */
  readonly isRedis: boolean;
  /** Its port, its address and a password that keyfall makes up are among its settings. */
  readonly isGuarded: boolean;
  /** Its command has no place for settings. */
  readonly takesNoSettings?: boolean;
  /** It starts even with a setting that does not exist. */
  readonly ignoresSettings?: boolean;
  /** It does not take the setting `replicaof`. */
  readonly startsAsPrimary?: boolean;
  /** The command that makes a replica. Without one, the setting `replicaof` does. */
  readonly followCommand?: string;
  /** Starts one with these settings, in whichever way it takes them. Without it, all are given at the start. */
  readonly startWith?: (settings: Settings) => Promise<LaunchedServer>;
}

/** Starting many at once would stall the trials that are under way. */
const oneOfFewStarts = pLimit(2);
/** For a server that writes its data out as it ends. */
const RESTART_GRACE_MS = 15_000;
const PROMPT_SYNC = "repl-diskless-sync-delay";
/** Port 0 can never be connected to. */
const UNREACHABLE_PRIMARY = `${LOOPBACK} 0`;

/** A real server process that keyfall started. */
export class LaunchedServer implements Server {
  readonly wait = realClock.wait;
  readonly clock = realClock.clock;
  readonly #launcher: Launcher;
  readonly #slot: Slot;
  readonly #settings: Settings;
  readonly #connections = new Connections();
  readonly #companions: Server[] = [];
  readonly #relays: Relay[] = [];
  readonly #setLate: string[] = [];
  #launch: Launch;

  private constructor(launcher: Launcher, slot: Slot, settings: Settings, launch: Launch) {
    this.#launcher = launcher;
    this.#slot = slot;
    this.#settings = settings;
    this.#launch = launch;
  }

  static start(launcher: Launcher, settings: Settings = {}): Promise<LaunchedServer> {
    const attempt = async (): Promise<LaunchedServer> => {
      assertOpen();
      const slot = await launcher.host.reserve();
      try {
        return new LaunchedServer(launcher, slot, settings, await launchIn(slot, launcher, settings));
      } catch (error) {
        await slot.release();
        throw error;
      }
    };
    // Another program may have taken the port in the meantime.
    return oneOfFewStarts(() =>
      attempt().catch((error: unknown) =>
        error instanceof EndedAtStart && error.code !== LACKS_A_SETTING ? attempt() : Promise.reject(error),
      ),
    );
  }

  get port(): number {
    return this.#slot.port;
  }

  connect(): Promise<Connection> {
    return this.#connections.add(this.#launch.open());
  }

  call(...command: Command): Promise<Reply> {
    return withConnection(this.#launch.open(), (connection) => connection.call(command));
  }

  /** For a setting that it does not take at the start. False if it refuses. */
  async setLate(name: string, value: string | number): Promise<boolean> {
    this.#setLate.push(name);
    return !isErrorReply(await this.call("CONFIG", "SET", name, value));
  }

  fate(): Fate {
    const own = this.#launch.fate();
    const others = this.#companions.map((companion) => companion.fate?.());
    return [own, ...others].find((fate) => fate?.ending) ?? own;
  }

  async stop(): Promise<void> {
    this.#connections.closeAll();
    const stops = await Promise.allSettled(this.#companions.map((companion) => companion.stop()));
    for (const relay of this.#relays) relay.close();
    await this.#launch.end(this.#launcher).finally(() => this.#slot.release());
    for (const stop of stops) if (stop.status === "rejected") throw stop.reason;
  }

  async restart({ downMs = 0, asReplica }: RestartOptions): Promise<void> {
    // It would load its files without the setting.
    const [late] = [...this.#setLate, ...(asReplica && this.#launcher.startsAsPrimary ? ["replicaof"] : [])];
    if (late) throw new Unsupported(`it needs a ${late} that can be set at the start`);
    this.#connections.closeAll();
    await this.#launch.end({ ...this.#launcher, graceMs: RESTART_GRACE_MS });
    await this.wait(downMs);
    const role = asReplica && { replicaof: await this.#unreachablePrimary() };
    this.#launch = await launchIn(this.#slot, this.#launcher, { ...this.#settings, ...role });
  }

  async snapshotHolds(key: string): Promise<boolean> {
    return (await this.#slot.shell("cat dump.rdb")).includes(key);
  }

  async loggedCommands(): Promise<string[][]> {
    // A command's reply can overtake the log entries of the cycle that ran just before it.
    await this.call("PING");
    return commandsInLog(await this.#slot.shell(PRINT_LOG));
  }

  async startReplica(settings: Settings, firstSyncLimitMs?: number): Promise<ReplicaServer> {
    const { isGuarded, isRedis, password = "" } = this.#launcher;
    if (isRedis && !(PROMPT_SYNC in this.#launcher.base)) await this.call("CONFIG", "SET", PROMPT_SYNC, 0);
    // A server in a container cannot reach a relay, but there keyfall has a password to take away.
    const relay = isGuarded ? undefined : await this.#relay();
    const replica = await this.#startFollower(settings, relay?.port ?? this.#slot.innerPort);
    const caughtUp = (limitMs?: number): Promise<void> =>
      withConnection(this.#launch.open(), (primary) =>
        withConnection(replica.#launch.open(), async (follower) => {
          if (!(await (isRedis ? byOffsets : byMarker)(primary, follower, limitMs)))
            throw new ConnectionLost("the replica did not catch up");
        }),
      );
    await caughtUp(firstSyncLimitMs);
    return Object.assign(replica, {
      caughtUp: () => caughtUp(),
      cutLink: async (): Promise<void> => {
        if (relay) {
          relay.cut();
          // By its reply, the replica has had the chance to see that its link is closed.
          await replica.call("PING");
        } else {
          await replica.call("CONFIG", "SET", "masterauth", "wrong");
          await replica.call("CLIENT", "KILL", "TYPE", "master");
        }
      },
      restoreLink: async (): Promise<void> => {
        if (relay) relay.restore();
        else await replica.call("CONFIG", "SET", "masterauth", password);
        await caughtUp();
      },
    });
  }

  async startNeighbour(): Promise<Server & Reachable> {
    // Scenarios send it in commands, so it is not the one that guards the run's other servers.
    const password = this.#launcher.isGuarded ? newPassword() : undefined;
    const neighbour = await LaunchedServer.start({ ...this.#launcher, password });
    this.#companions.push(neighbour);
    return Object.assign(neighbour, {
      address: { host: LOOPBACK, port: neighbour.#slot.innerPort, password },
    });
  }

  async #startFollower(settings: Settings, port: number): Promise<LaunchedServer> {
    const { followCommand, password, startWith } = this.#launcher;
    const all = {
      ...settings,
      ...(password && { masterauth: password }),
      ...(!followCommand && { replicaof: `${LOOPBACK} ${port}` }),
    };
    const replica = await (startWith?.(all) ?? LaunchedServer.start(this.#launcher, all));
    this.#companions.push(replica);
    if (followCommand && isErrorReply(await replica.call(followCommand, LOOPBACK, port)))
      throw new Unsupported(lackText("replica"));
    return replica;
  }

  async #relay(): Promise<Relay> {
    const relay = await relayTo(this.#slot.port);
    this.#relays.push(relay);
    return relay;
  }

  async #unreachablePrimary(): Promise<string> {
    if (this.#launcher.isRedis) return UNREACHABLE_PRIMARY;
    // Other servers refuse port 0.
    const relay = await this.#relay();
    relay.cut();
    return `${LOOPBACK} ${relay.port}`;
  }
}

function launchIn(slot: Slot, launcher: Launcher, settings: Settings): Promise<Launch> {
  const { host, base, isGuarded, password = "" } = launcher;
  const guard = { port: slot.innerPort, bind: host.bind, requirepass: password, masterauth: password };
  return Launch.of(slot, { ...base, ...settings, ...(isGuarded && guard) }, launcher);
}
