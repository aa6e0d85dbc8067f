import { messageOf, TargetDown } from "../core/exit.ts";
import type { Settings } from "../core/session.ts";
import type { Target, TargetIdentity } from "../core/target.ts";
import type { Host } from "./host.ts";
import { EndedAtStart } from "./launch.ts";
import { LaunchedServer, type Launcher } from "./launched-server.ts";
import { type Adapter, buildOf, probeLacks, readInfo } from "./probe.ts";
import { newPassword } from "./secrets.ts";
import { StartSettings } from "./start-settings.ts";

/** Redis's defaults, but for what makes its files readable and a replica's first sync prompt. */
export const REDIS_BASE: Settings = {
  save: "",
  rdbcompression: "no",
  "aof-use-rdb-preamble": "no",
  "repl-diskless-sync-delay": 0,
};

export const doesNotStart = (spec: string, error: unknown): TargetDown =>
  new TargetDown(`${spec} does not start: ${messageOf(error)}`);

/** A target that starts a new process for each trial, of a program that takes Redis's arguments. */
export async function launchedTarget(
  found: Pick<TargetIdentity, "spec" | "source" | "origin">,
  host: Host,
  adapt?: Adapter,
): Promise<Target> {
  const base = { ...REDIS_BASE, appendonly: "no" };
  const plain: Launcher = { host, base, adapt, password: newPassword(), isRedis: true, isGuarded: true };
  let launcher: Launcher = { ...plain, base: { ...base, "enable-debug-command": "yes" } };
  const first = await LaunchedServer.start(launcher)
    .catch((error: unknown) => {
      if (!(error instanceof EndedAtStart)) throw error;
      // Before 7.0 DEBUG is always on, and the setting is refused.
      launcher = plain;
      return LaunchedServer.start(launcher);
    })
    .catch((error: unknown) => Promise.reject(doesNotStart(found.spec, error)));
  const build = buildOf(await readInfo(() => first.connect()));
  const lacks = await probeLacks(() => first.connect());
  await first.stop();
  const settings = new StartSettings(launcher, lacks);
  return {
    identity: { ...found, ...build, name: found.spec },
    lacks,
    isParallel: true,
    start: (given) => settings.start(given),
  };
}
