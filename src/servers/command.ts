import { lackForSetting, PROBED_SETTINGS } from "../core/capabilities.ts";
import type { Settings } from "../core/session.ts";
import type { Target } from "../core/target.ts";
import { tell } from "../core/text.ts";
import { LOOPBACK } from "./connection.ts";
import { identify, keepsData, replicating, withServer, withSpare, writesSnapshot } from "./first-starts.ts";
import { hangsUpOnUnknown, hangUpsAsErrors } from "./hanging-up.ts";
import { keyByKey } from "./key-by-key.ts";
import { LACKS_A_SETTING } from "./launch.ts";
import { REDIS_BASE } from "./launched.ts";
import { LaunchedServer, type Launcher } from "./launched-server.ts";
import { isOpenToNetwork } from "./ports.ts";
import { type Adapter, buildOf, probeCapabilities } from "./probe.ts";
import { baselineOf } from "./running/baseline.ts";
import { checkStartCommand, hasPlaceholder } from "./start-command.ts";
import { StartSettings } from "./start-settings.ts";

function usualSettings(): Settings {
  const usual = baselineOf("redis", "");
  return Object.fromEntries(PROBED_SETTINGS.map((name) => [name, usual[name] ?? ""]));
}

const isExposed = (launcher: Launcher): Promise<boolean> =>
  withServer(LaunchedServer.start(launcher), (server) => isOpenToNetwork(server.port));

/** A server that listens on every interface is told to bind to loopback, if it takes that setting. */
async function onLoopback(spec: string, launcher: Launcher, hasSettings: boolean): Promise<Launcher> {
  if (!(await isExposed(launcher))) return launcher;
  const bound = { ...launcher, base: { bind: LOOPBACK } };
  if (hasSettings && !(await isExposed(bound).catch(() => true))) return bound;
  tell(`Note: ${spec} listens on every network interface. Make it bind to ${LOOPBACK}.`);
  return launcher;
}

/** For a cluster node, and for a server that hangs up on a command that it does not know. */
const adaptedTo = (launcher: Launcher, adapt: Adapter): Promise<Launcher> =>
  withServer(LaunchedServer.start(launcher), async (server) => {
    if (launcher.isClusterNode) return { ...launcher, adapt: (connect) => adapt(keyByKey(connect)) };
    if (!(await hangsUpOnUnknown(() => server.connect()))) return launcher;
    const patient = hangUpsAsErrors();
    return { ...launcher, adapt: (connect) => adapt(patient(connect)) };
  });

/** Which of the probed settings its command refuses, and how its servers are started in view of that. */
async function askAboutSettings(spec: string, launcher: Launcher): Promise<[Launcher, readonly string[]]> {
  const asked = new StartSettings(launcher, []);
  const refused = await asked.refusedAmong(usualSettings());
  const advice = `Make it exit with ${LACKS_A_SETTING} for a setting that it lacks.`;
  if (asked.oddRefusal && !launcher.isRedis)
    tell(
      `Note: ${spec} counts as lacking each setting with which it ends. ${advice} For example, ${asked.oddRefusal}`,
    );
  const ignoresSettings = await asked.startsWith({ "keyfall-no-such-setting": "yes" });
  if (ignoresSettings)
    tell(
      `Note: ${spec} starts even with a setting that does not exist, so keyfall cannot tell which ones it has. ${advice}`,
    );
  const base = {
    ...launcher.base,
    ...(launcher.isRedis && (await asked.startsWith(REDIS_BASE)) && REDIS_BASE),
  };
  return [{ ...launcher, base, ignoresSettings }, refused];
}

/** A target that starts a new server for each trial with the user's own command, and assumes nothing of it. */
export async function commandTarget(spec: string, line: string, adapt: Adapter): Promise<Target> {
  checkStartCommand(spec, line);
  const [hasDir, hasSettings] = [hasPlaceholder(line, "dir"), hasPlaceholder(line, "settings")];
  const [first, info] = await identify(spec, line, adapt);
  const adapted = await adaptedTo(await onLoopback(spec, first, hasSettings), adapt);
  const [launcher, refused] = hasSettings
    ? await askAboutSettings(spec, adapted)
    : [{ ...adapted, takesNoSettings: true }, PROBED_SETTINGS];

  const probed = await withSpare(launcher, probeCapabilities);
  const lacks = [...probed.lacks];
  // Where the command takes anything, CONFIG is the better witness.
  const doubtful = launcher.ignoresSettings && !lacks.includes("config") ? PROBED_SETTINGS : refused;
  for (const name of doubtful) if (lackForSetting(lacks, name)) lacks.push(`start ${name}`);
  if (!(await keepsData(spec, launcher, hasDir))) lacks.push("restart");
  if (!("rdbcompression" in launcher.base && hasDir && (await writesSnapshot(launcher)))) lacks.push("files");
  const ways = [...(hasSettings && !launcher.ignoresSettings ? [undefined] : []), "REPLICAOF", "SLAVEOF"];
  // A node follows only a member of its own cluster.
  const primary = launcher.isClusterNode ? undefined : await replicating(launcher, lacks, ways);
  if (!primary) lacks.push("replica");
  // Scenarios would have to send the user's password, and transcripts show what they send.
  if (launcher.password) lacks.push("neighbour");

  const startsAsPrimary = !primary || primary.followCommand !== undefined;
  const settings = new StartSettings({ ...(primary ?? launcher), startsAsPrimary }, lacks);
  return {
    identity: { spec, name: spec, ...buildOf(info), source: "binary", origin: "started by its command" },
    lacks,
    withheld: {
      ...probed.withheld,
      restart: hasDir
        ? "it does not keep its keys across a restart"
        : "its command has no {dir}, the folder that a restart keeps",
      files: "it needs Redis's own files",
      replica: "it needs a replica, by the setting replicaof or the command REPLICAOF",
      neighbour: "keyfall does not put the password of its command into a MIGRATE",
    },
    isParallel: true,
    start: (given) => settings.start(given),
  };
}
