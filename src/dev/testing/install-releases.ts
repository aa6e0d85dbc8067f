import { PROFILE_NAMES } from "../../../reference/index.ts";
import { programOf } from "../bench/local-server.ts";

/** Runs before the live tests. Two files that run side by side would otherwise install into one folder at once. */
export async function setup(): Promise<void> {
  for (const name of PROFILE_NAMES) await programOf(name.includes(":") ? name : `redis:${name}`);
}
