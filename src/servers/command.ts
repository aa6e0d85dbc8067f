import { realpath } from "node:fs/promises";
import { type Lack, lackForSetting, PROBED_SETTINGS } from "../core/capabilities.ts";
import { TargetDown, UsageError } from "../core/exit.ts";
import type { Settings } from "../core/session.ts";
import { ConnectionLost, type Target, Unsupported } from "../core/target.ts";
import { tell } from "../core/text.ts";
import { hangsUpOnUnknown, hangUpsAsErrors } from "./hanging-up.ts";
import { LACKS_A_SETTING, WantsPassword } from "./launch.ts";
import { doesNotStart, REDIS_BASE } from "./launched.ts";
import { LaunchedServer, type Launcher } from "./launched-server.ts";
import { commandHost } from "./local-host.ts";
import { type Adapter, buildOf, type Connect, probeLacks, readInfo, readSettings } from "./probe.ts";
import { baselineOf } from "./running/baseline.ts";
import { isClusterNode } from "./running/fitness.ts";
import { passwordsIn } from "./secrets.ts";
import { checkStartCommand, hasPlaceholder } from "./start-command.ts";
import { StartSettings } from "./start-settings.ts";

const PROBE_KEY = "keyfall:probe";
/** Redis waits five seconds before a first sync, unless it is told otherwise. */
const FIRST_SYNC_LIMIT_MS = 10_000;
/** Servers that imitate Redis give a `redis_version` too, but not these. */
const FIELDS_OF_REDIS = ["redis_build_id", "mem_allocator", "repl_backlog_histlen", "aof_rewrite_scheduled"];

/** A server's no, in any of its forms, as against a fault of keyfall's. */
const isNo = (error: unknown): boolean =>
  [ConnectionLost, Unsupported, TargetDown].some((kind) => error instanceof kind);
const orNo = (answer: Promise<boolean>): Promise<boolean> =>
  answer.catch((error: unknown) => (isNo(error) ? false : Promise.reject(error)));

async function withServer<T>(
  starting: Promise<LaunchedServer>,
  work: (server: LaunchedServer) => Promise<T>,
): Promise<T> {
  const server = await starting;
  try {
    return await work(server);
  } finally {
    // A command that ends the server is for the scenarios to find.
    await server.stop().catch(() => {});
  }
}

/** `connect` leads to a spare server, and to a new one once a question has ended that. */
async function withSpare<T>(launcher: Launcher, work: (connect: Connect) => Promise<T>): Promise<T> {
  let server = await LaunchedServer.start(launcher);
  const connect: Connect = () =>
    server.connect().catch(async () => {
      await server.stop().catch(() => {});
      server = await LaunchedServer.start(launcher);
      return server.connect();
    });
  try {
    return await work(connect);
  } finally {
    await server.stop().catch(() => {});
  }
}

/** The first start. It finds the password, if the command sets one, and whether this is Redis itself. */
async function identify(
  spec: string,
  line: string,
  adapt: Adapter,
): Promise<[Launcher, Map<string, string>]> {
  const secrets = passwordsIn(line);
  const plain: Launcher = {
    host: commandHost(line),
    base: {},
    isRedis: false,
    isGuarded: false,
    secrets,
    adapt,
  };
  let failure: unknown;
  for (const password of new Set([undefined, ...secrets, process.env.REDISCLI_AUTH])) {
    const launcher = { ...plain, password };
    try {
      return await withSpare(launcher, async (connect) => {
        const info = await readInfo(connect);
        const isRedis = FIELDS_OF_REDIS.every((field) => info.has(field));
        if (isRedis && (await readSettings(connect)).get("dir") === (await realpath("."))) {
          await (await connect()).call(["SHUTDOWN", "NOSAVE"]).catch(() => {});
          throw new UsageError(`${spec} would write its files into this folder. Add --dir {dir} to it.`);
        }
        return [{ ...launcher, isRedis, isClusterNode: isClusterNode(info) }, info];
      });
    } catch (error) {
      if (!(error instanceof TargetDown)) throw error;
      failure = error;
      if (!(error instanceof WantsPassword)) break;
    }
  }
  throw doesNotStart(spec, failure);
}

/** Whether a key outlasts a restart. Throws if it also reaches a server with another folder. */
async function keepsData(spec: string, launcher: Launcher, hasDir: boolean): Promise<boolean> {
  const isKept = await withServer(LaunchedServer.start(launcher), async (server) => {
    await orNo(server.call("SET", PROBE_KEY, "kept").then(() => true));
    if (!hasDir) return false;
    // A server that persists on its own needs no SAVE.
    await orNo(server.call("SAVE").then(() => true));
    return orNo(server.restart({}).then(async () => (await server.call("GET", PROBE_KEY)) === "kept"));
  });
  await withServer(LaunchedServer.start(launcher), async (server) => {
    if (!(await orNo(server.call("GET", PROBE_KEY).then((value) => value === "kept")))) return;
    await server.call("DEL", PROBE_KEY);
    throw new UsageError(
      `${spec} does not start empty: it had a key of the server before it. Make it keep all its data in {dir}.`,
    );
  });
  return isKept;
}

const writesSnapshot = (launcher: Launcher): Promise<boolean> =>
  withServer(LaunchedServer.start(launcher), async (server) => {
    await server.call("SET", PROBE_KEY, "kept");
    await server.call("SAVE");
    return server.snapshotHolds(PROBE_KEY);
  }).catch(() => false);

/** The first way in which a second process follows the first: the setting, or one of two commands. */
async function replicating(
  launcher: Launcher,
  lacks: Lack[],
  ways: (string | undefined)[],
): Promise<Launcher | undefined> {
  for (const followCommand of ways) {
    const candidate = { ...launcher, followCommand };
    const follows = withServer(new StartSettings(candidate, lacks).start(), async (server) =>
      Boolean(await server.startReplica({}, FIRST_SYNC_LIMIT_MS)),
    );
    if (await orNo(follows)) return candidate;
  }
  return undefined;
}

function usualSettings(): Settings {
  const usual = baselineOf("redis", "");
  return Object.fromEntries(PROBED_SETTINGS.map((name) => [name, usual[name] ?? ""]));
}

/** A target that starts a new server for each trial with the user's own command, and assumes nothing of it. */
export async function commandTarget(spec: string, line: string, adapt: Adapter): Promise<Target> {
  checkStartCommand(spec, line);
  const [hasDir, hasSettings] = [hasPlaceholder(line, "dir"), hasPlaceholder(line, "settings")];
  let [launcher, info] = await identify(spec, line, adapt);
  if (
    !launcher.isRedis &&
    (await withServer(LaunchedServer.start(launcher), (server) => hangsUpOnUnknown(() => server.connect())))
  ) {
    const patient = hangUpsAsErrors();
    launcher = { ...launcher, adapt: (connect) => adapt(patient(connect)) };
  }
  launcher = { ...launcher, takesNoSettings: !hasSettings };
  const asked = new StartSettings(launcher, []);
  const takes = async (settings: Settings): Promise<boolean> =>
    hasSettings && (await asked.refusedAmong(settings)).length === 0;

  const hasBase = launcher.isRedis && (await takes(REDIS_BASE));
  if (hasBase) launcher = { ...launcher, base: REDIS_BASE };
  const lacks = [...(await withSpare(launcher, probeLacks))];
  for (const name of hasSettings ? await asked.refusedAmong(usualSettings()) : PROBED_SETTINGS)
    if (lackForSetting(lacks, name)) lacks.push(`start ${name}`);
  const takesAnything = await takes({ "keyfall-no-such-setting": "yes" });
  if (takesAnything)
    tell(
      `Note: ${spec} starts even with a setting that does not exist, so keyfall takes it to have every setting. Make it exit with ${LACKS_A_SETTING} for one that it lacks.`,
    );

  if (!(await keepsData(spec, launcher, hasDir))) lacks.push("restart");
  if (!(hasBase && hasDir && (await writesSnapshot(launcher)))) lacks.push("files");
  const ways = [...(hasSettings && !takesAnything ? [undefined] : []), "REPLICAOF", "SLAVEOF"];
  // A node follows only a member of its own cluster.
  const primary = launcher.isClusterNode ? undefined : await replicating(launcher, lacks, ways);
  if (!primary) lacks.push("replica");
  // Scenarios would have to send the user's password, and transcripts show what they send.
  if (launcher.password) lacks.push("neighbour");

  const settings = new StartSettings(primary ?? launcher, lacks);
  return {
    identity: { spec, name: spec, ...buildOf(info), source: "binary", origin: "started by its command" },
    lacks,
    withheld: hasDir ? {} : { restart: "its command has no {dir}, the folder that a restart keeps" },
    isParallel: true,
    start: (given) => settings.start(given),
  };
}
