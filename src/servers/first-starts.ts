import { existsSync } from "node:fs";
import { realpath } from "node:fs/promises";
import type { Lack } from "../core/capabilities.ts";
import { TargetDown, UsageError } from "../core/exit.ts";
import { ConnectionLost, Unsupported } from "../core/target.ts";
import { withinLimit } from "./deadline.ts";
import { WantsPassword } from "./launch.ts";
import { doesNotStart } from "./launched.ts";
import { LaunchedServer, type Launcher } from "./launched-server.ts";
import { commandHost } from "./local-host.ts";
import { type Adapter, type Connect, readInfo, readSettings } from "./probe.ts";
import { isClusterNode } from "./running/fitness.ts";
import { passwordsIn } from "./secrets.ts";
import { hasPlaceholder } from "./start-command.ts";
import { StartSettings } from "./start-settings.ts";

// What keyfall finds out about a start command, on servers of their own, before the first trial.

const HUNG_MS = 3000;
const COUNTER = "total_commands_processed";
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

export async function withServer<T>(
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

/** `connect` leads to a spare server, and to a new one once a question has ended or hung that. */
export async function withSpare<T>(launcher: Launcher, work: (connect: Connect) => Promise<T>): Promise<T> {
  let server = await LaunchedServer.start(launcher);
  const connect: Connect = async () => {
    await withinLimit(server.call("PING"), HUNG_MS, "no reply").catch(async () => {
      await server.stop().catch(() => {});
      server = await LaunchedServer.start(launcher);
    });
    return server.connect();
  };
  try {
    return await work(connect);
  } finally {
    await server.stop().catch(() => {});
  }
}

/** Redis writes a snapshot for each replica, and the next server in that folder would load it. */
async function sharesFolder(connect: Connect, hasDir: boolean): Promise<boolean> {
  const dir = (await readSettings(connect)).get("dir");
  // A folder that is not on this machine is a container's own.
  return hasDir ? dir === (await realpath(".")) : dir === undefined || existsSync(dir);
}

/** The first start. It finds the password, if the command sets one, and whether this is Redis itself. */
export async function identify(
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
  const startMs = performance.now();
  let failure: unknown;
  for (const password of new Set([undefined, ...secrets])) {
    const launcher = { ...plain, password };
    try {
      return await withSpare(launcher, async (connect) => {
        const info = await readInfo(connect);
        // Some mocks answer with a fixed copy of Redis's INFO.
        const isLive = (await readInfo(connect)).get(COUNTER) !== info.get(COUNTER);
        const isRedis = isLive && FIELDS_OF_REDIS.every((field) => info.has(field));
        if (isRedis && Number(info.get("uptime_in_seconds")) > (performance.now() - startMs) / 1000 + 1)
          throw new UsageError(
            `${spec} leads to a Redis that was already running. Make it start its own, or give that one's URL with --allow-flush.`,
          );
        if (isRedis && (await sharesFolder(connect, hasPlaceholder(line, "dir")))) {
          await (await connect()).call(["SHUTDOWN", "NOSAVE"]).catch(() => {});
          throw new UsageError(
            `${spec} would have its servers write their files into one folder. Add --dir {dir} to it.`,
          );
        }
        return [{ ...launcher, isRedis, isClusterNode: isClusterNode(info) }, info];
      });
    } catch (error) {
      if (!(error instanceof TargetDown)) throw error;
      failure = error;
      if (!(error instanceof WantsPassword)) break;
    }
  }
  // Any of its arguments may be the password that keyfall does not know.
  throw doesNotStart(failure instanceof WantsPassword ? "the cmd: target" : spec, failure);
}

/** Whether a key outlasts a restart. Throws if it also reaches a server with another folder. */
export async function keepsData(spec: string, launcher: Launcher, hasDir: boolean): Promise<boolean> {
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

export const writesSnapshot = (launcher: Launcher): Promise<boolean> =>
  withServer(LaunchedServer.start(launcher), async (server) => {
    await server.call("SET", PROBE_KEY, "kept");
    await server.call("SAVE");
    return server.snapshotHolds(PROBE_KEY);
  }).catch(() => false);

/** The first way in which a second process follows the first: the setting, or one of two commands. */
export async function replicating(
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
