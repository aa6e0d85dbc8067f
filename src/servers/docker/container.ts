import { readFile, readlink } from "node:fs/promises";
import {
  GenericContainer,
  getContainerRuntimeClient,
  ImageName,
  type StartedTestContainer,
  Wait,
} from "testcontainers";
import { messageOf, TargetDown } from "../../core/exit.ts";
import type { Target } from "../../core/target.ts";
import { onCleanup } from "../cleanup.ts";
import { LOOPBACK, SocketConnection } from "../connection.ts";
import { eventually, withinLimit } from "../deadline.ts";
import { type Host, KEPT_OUTPUT_BYTES, type Slot } from "../host.ts";
import { launchedTarget } from "../launched.ts";
import { reservePort } from "../ports.ts";
import { type Adapter, buildOf, readInfo } from "../probe.ts";
import { sharedTarget } from "../running/shared.ts";
import { DOCKER_LIMIT_MS, localDocker, startReaper } from "./engine.ts";
import { pull } from "./pull.ts";
import { shellsIn } from "./shells.ts";

const NETWORK_NAMESPACE = "/proc/self/ns/net";
const BOOT_ID = "/proc/sys/kernel/random/boot_id";
const REDIS_PORT = 6379;
/** Enough for every overlapping trial and its replicas. */
const PORTS = Array.from({ length: 64 }, (_, index) => 7000 + index);
const TAKES_REDIS_ARGUMENTS = /(^|\/)(redis|valkey|keydb)-server$/;
/** The pid file lies outside: Redis 8's entrypoint does not hand a folder with strange files to its user. */
const IN_OWN_FOLDER = 'echo $$ >"$1.pid" && mkdir -p "$1" && cd "$1" && shift && exec "$@"';
/** The image may start the server under a supervisor, such as tini, which cannot pass a SIGKILL on. */
const KILL_WITH_DESCENDANTS = `end() (
  kill -s STOP "$1"
  for stat in /proc/[0-9]*/stat; do
    read -r line <"$stat" && set -- "$1" "\${line%% *}" \${line##*) } && [ "$4" = "$1" ] && end "$2"
  done
  kill -s KILL "$1"
)
read pid <"$1.pid" && end "$pid"`;

class LoopbackContainer extends GenericContainer {
  #started: Promise<unknown> = Promise.resolve();

  /** Starts it so that it is removed at the end, even if the end comes while it starts. */
  startForRun(): Promise<StartedTestContainer> {
    // Readiness is probed over RESP afterwards; the stock check needs tools that an image may lack.
    const starting = withinLimit(
      this.withWaitStrategy(Wait.forAll([])).start(),
      DOCKER_LIMIT_MS,
      "its container did not start",
    );
    this.#started = starting.catch(() => {});
    return starting;
  }

  protected override async beforeContainerCreated(): Promise<void> {
    for (const bindings of Object.values<{ HostIp?: string }[]>(this.hostConfig.PortBindings ?? {})) {
      for (const binding of bindings) binding.HostIp = LOOPBACK;
    }
    // An open standard input lets `read` keep the container alive.
    this.createOpts.OpenStdin = true;
    let id: string | undefined;
    this.containerCreated = async (created: string): Promise<void> => {
      id = created;
    };
    onCleanup(async () => {
      await this.#started;
      if (id === undefined) return;
      const { container } = await getContainerRuntimeClient();
      const removal = container.getById(id).remove({ force: true, v: true });
      await withinLimit(removal, DOCKER_LIMIT_MS, `Docker did not remove container ${id}`);
    });
  }
}

/** The image's entrypoint and command, which its servers are started with, and where it came from. */
async function inspectImage(image: string): Promise<{ startCommand: string[]; origin: string }> {
  const client = await localDocker();
  await pull(client, image);
  const { Config, RepoDigests } = await client.image.inspect(ImageName.fromString(image));
  await startReaper(client);
  const digest = /sha256:\w{12}/.exec(RepoDigests?.[0] ?? "")?.[0];
  return {
    startCommand: [Config.Entrypoint ?? [], Config.Cmd ?? []].flat(),
    origin: `image ${image}, ${digest ?? "made locally and not pulled from a registry"}`,
  };
}

/** Where a container's servers listen, and where keyfall reaches them. */
interface Ports {
  readonly bind: string;
  take(): Promise<Pick<Slot, "port" | "innerPort" | "release">>;
}

const idleContainer = (image: string): LoopbackContainer =>
  new LoopbackContainer(image).withEntrypoint(["sh"]).withCommand(["-c", "read _"]);

function publishedPorts(container: StartedTestContainer): Ports {
  const free = [...PORTS];
  return {
    bind: "0.0.0.0",
    async take() {
      const innerPort = free.shift();
      if (innerPort === undefined) throw new Error(`more than ${PORTS.length} servers at once`);
      return {
        innerPort,
        port: container.getMappedPort(innerPort),
        release: async () => void free.push(innerPort),
      };
    },
  };
}

const machinePorts: Ports = {
  bind: LOOPBACK,
  async take() {
    const { port, release } = await reservePort();
    return { port, innerPort: port, release: onCleanup(release) };
  },
};

/** One container, and a new server process in it for each trial: far cheaper than a container each. */
function containerHost(container: StartedTestContainer, ports: Ports, startCommand: readonly string[]): Host {
  let reserved = 0;
  const run = shellsIn(container.getId());

  return {
    bind: ports.bind,
    async reserve(): Promise<Slot> {
      const folder = `server-${reserved++}`;
      const shell = (script: string): Promise<string> => run(`cd ${folder} && { ${script}; }`);
      return {
        host: LOOPBACK,
        ...(await ports.take()),
        shell,
        spawn(args) {
          let output: string | undefined;
          const running = run(IN_OWN_FOLDER, folder, ...startCommand, ...args).catch(messageOf);
          return {
            exited: running.then((text) => (output = text.slice(-KEPT_OUTPUT_BYTES))),
            exit: () => (output === undefined ? undefined : { text: "exited" }),
            output: () => output ?? "",
            async kill() {
              if (output === undefined) await run(KILL_WITH_DESCENDANTS, folder).catch(messageOf);
            },
          };
        },
      };
    },
  };
}

/** A container on this machine's own network, if Docker shares it. In a virtual machine it does not. */
async function hostWithoutProxy(image: string, startCommand: readonly string[]): Promise<Host | undefined> {
  const container = await idleContainer(image).withNetworkMode("host").startForRun();
  const own = await readlink(NETWORK_NAMESPACE).catch(() => undefined);
  const bootId = await readFile(BOOT_ID, "utf8").catch(() => undefined);
  const inside = await shellsIn(container.getId())(`ls -l ${NETWORK_NAMESPACE}; cat ${BOOT_ID}`);
  const isShared = [own, bootId?.trim()].every((mark) => mark && inside.includes(mark));
  return isShared ? containerHost(container, machinePorts, startCommand) : undefined;
}

/** An image with a start command of its own kind runs as it is, and is flushed between scenarios. */
async function foreignImageTarget(
  spec: string,
  image: string,
  origin: string,
  adapt: Adapter,
): Promise<Target> {
  const container = await new LoopbackContainer(image).withExposedPorts(REDIS_PORT).startForRun();
  const connect = adapt(() =>
    SocketConnection.open({ host: LOOPBACK, port: container.getMappedPort(REDIS_PORT) }),
  );
  const answers = async (): Promise<boolean> => {
    const connection = await connect();
    return (await connection.call(["PING"]).finally(() => connection.close())) === "PONG";
  };
  if (!(await eventually(() => answers().catch(() => false)))) {
    throw new TargetDown(`${spec} does not answer PING on port ${REDIS_PORT}`);
  }
  const build = buildOf(await readInfo(connect));
  return sharedTarget({ spec, name: spec, ...build, source: "container", origin }, connect);
}

export async function containerTarget(
  spec: string,
  image: string,
  adapt: Adapter = (connect) => connect,
): Promise<Target> {
  try {
    const { startCommand, origin } = await inspectImage(image);
    if (!startCommand.some((word) => TAKES_REDIS_ARGUMENTS.test(word)))
      return await foreignImageTarget(spec, image, origin, adapt);
    const container = await idleContainer(image)
      .withExposedPorts(...PORTS)
      .startForRun();
    const found = { spec, source: "container", origin } as const;
    const target = await launchedTarget(
      found,
      containerHost(container, publishedPorts(container), startCommand),
      adapt,
    );
    const direct = async (): Promise<Target | undefined> => {
      const host = await hostWithoutProxy(image, startCommand).catch(() => undefined);
      return host && launchedTarget(found, host, adapt);
    };
    return { ...target, direct };
  } catch (error) {
    if (error instanceof TargetDown) throw error;
    const advice = /no space left/i.test(messageOf(error))
      ? ". Docker's disk is full: see docker system prune"
      : "";
    throw new TargetDown(`cannot run image ${image}: ${messageOf(error)}${advice}`);
  }
}
