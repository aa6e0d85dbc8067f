import { TargetDown } from "../core/exit.ts";
import type { Settings } from "../core/session.ts";
import { Lacking, type Server, type Target, type TargetIdentity } from "../core/target.ts";
import type { Host } from "./host.ts";
import { LaunchedServer } from "./launched-server.ts";
import { buildOf, probeLacks, readInfo } from "./probe.ts";
import { newPassword } from "./secrets.ts";

/** Redis's defaults, but for what makes its files readable and a replica's first sync prompt. */
const BASE_SETTINGS: Settings = {
  save: "",
  appendonly: "no",
  rdbcompression: "no",
  "aof-use-rdb-preamble": "no",
  "repl-diskless-sync-delay": 0,
};

/** A target that starts a new server process for each trial. */
export async function launchedTarget(
  found: Pick<TargetIdentity, "spec" | "source" | "origin">,
  host: Host,
): Promise<Target> {
  const password = newPassword();
  let base: Settings = { ...BASE_SETTINGS, "enable-debug-command": "yes" };
  const start = (settings: Settings = {}): Promise<Server> =>
    LaunchedServer.start({ host, password, base }, settings);

  let first: Server;
  try {
    first = await start().catch((error: unknown) => {
      if (!(error instanceof Lacking)) throw error;
      // Before 7.0 DEBUG is always on, and the setting is refused.
      base = BASE_SETTINGS;
      return start();
    });
  } catch (error) {
    throw new TargetDown(`${found.spec} does not start: ${(error as Error).message}`);
  }
  const build = buildOf(await readInfo(() => first.connect()));
  const lacks = await probeLacks(() => first.connect());
  await first.stop();
  return { identity: { ...found, ...build, name: found.spec }, lacks, isParallel: true, start };
}
