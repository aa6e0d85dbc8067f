import { RELEASES } from "../../../reference/tools.ts";
import { programOf } from "../bench/local-server.ts";

/** Runs before the live tests. Two files that run side by side would otherwise install into one folder at once. */
export async function setup(): Promise<void> {
  for (const { spec } of RELEASES) await programOf(spec);
}
