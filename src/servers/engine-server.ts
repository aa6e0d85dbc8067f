import { Disk, type Engine, type EngineOptions, type Listener, VirtualClock } from "../../reference/index.ts";
import type { Reachable, RestartOptions, Settings } from "../core/session.ts";
import type { Connection, ReplicaServer, Server } from "../core/target.ts";
import { Connections, LOOPBACK, SocketConnection } from "./connection.ts";

export type MakeEngine = (options: EngineOptions) => Engine;

/** Fixed, so that a seed reproduces a run. */
const START_MS = Date.UTC(2025, 0);

interface Running {
  readonly engine: Engine;
  readonly listener: Listener;
}

/** What stays the same across restarts. */
type Setup = EngineOptions & { readonly clock: VirtualClock; readonly disk: Disk };

async function launch(makeEngine: MakeEngine, options: EngineOptions): Promise<Running> {
  const engine = makeEngine(options);
  return { engine, listener: await engine.listen() };
}

class EngineServer implements Server {
  readonly #makeEngine: MakeEngine;
  readonly #setup: Setup;
  readonly #startMs: number;
  readonly #connections = new Connections();
  readonly #companions: Server[] = [];
  #running: Running;

  constructor(makeEngine: MakeEngine, setup: Setup, running: Running) {
    this.#makeEngine = makeEngine;
    this.#setup = setup;
    this.#running = running;
    this.#startMs = running.engine.now();
  }

  connect(): Promise<Connection> {
    return this.#connections.add(
      SocketConnection.open({ host: LOOPBACK, port: this.#running.listener.port }),
    );
  }

  async wait(ms: number): Promise<void> {
    this.#running.engine.advance(ms);
  }

  clock(): number {
    return this.#running.engine.now() - this.#startMs;
  }

  async stop(): Promise<void> {
    for (const companion of this.#companions) await companion.stop();
    await this.#shutDown();
  }

  async snapshotHolds(key: string): Promise<boolean> {
    return this.#setup.disk.snapshot?.keys.some((saved) => saved.key === key) ?? false;
  }

  async loggedCommands(): Promise<string[][]> {
    const log = this.#setup.disk.log ?? [];
    return log.map(({ command: [name = "", ...args] }) => [name.toUpperCase(), ...args]);
  }

  async restart({ downMs = 0, asReplica = false }: RestartOptions): Promise<void> {
    await this.#shutDown();
    this.#setup.clock.advance(downMs);
    this.#running = await launch(this.#makeEngine, { ...this.#setup, asReplica });
  }

  async startReplica(settings: Settings): Promise<ReplicaServer> {
    const replica = await this.#startCompanion(settings);
    const link = replica.#running.engine.follow(this.#running.engine);
    return Object.assign(replica, {
      // Changes reach the replica through a timer that is due at once.
      caughtUp: () => this.wait(0),
      cutLink: async () => link.cut(),
      restoreLink: async () => link.restore(),
    });
  }

  async startNeighbour(): Promise<Server & Reachable> {
    const neighbour = await this.#startCompanion({});
    return Object.assign(neighbour, { address: { host: LOOPBACK, port: neighbour.#running.listener.port } });
  }

  async #startCompanion(settings: Settings): Promise<EngineServer> {
    const setup = { ...this.#setup, settings, disk: new Disk() };
    const companion = new EngineServer(this.#makeEngine, setup, await launch(this.#makeEngine, setup));
    this.#companions.push(companion);
    return companion;
  }

  async #shutDown(): Promise<void> {
    this.#connections.closeAll();
    await this.#running.listener.close();
    await this.#running.engine.close();
  }
}

/** An engine in this process, behind a socket like any other server. Its replicas share its virtual clock. */
export async function startEngineServer(makeEngine: MakeEngine, options: EngineOptions): Promise<Server> {
  const setup = { ...options, clock: new VirtualClock(START_MS), disk: new Disk() };
  return new EngineServer(makeEngine, setup, await launch(makeEngine, setup));
}
