import { resolve } from "node:path";
import which from "which";
import { UsageError } from "../core/exit.ts";
import type { Target } from "../core/target.ts";
import { launchedTarget } from "./launched.ts";
import { localHost } from "./local-host.ts";
import type { Adapter } from "./probe.ts";

export async function binaryTarget(
  spec: string,
  path: string,
  adapt?: Adapter,
  origin = "a local program",
): Promise<Target> {
  const program = await which(path, { nothrow: true });
  if (!program) throw new UsageError(`${spec}: there is no program at ${path}`);
  return launchedTarget({ spec, source: "binary", origin }, localHost(resolve(program)), adapt);
}
