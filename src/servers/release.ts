import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import envPaths from "env-paths";
import which from "which";
import { PROFILES } from "../../reference/index.ts";
import { RELEASES } from "../../reference/tools.ts";
import { Absent, messageOf, TargetDown } from "../core/exit.ts";
import type { Target } from "../core/target.ts";
import { tell } from "../core/text.ts";
import { isVersion } from "../core/version.ts";
import { binaryTarget } from "./binary.ts";
import { assertOpen, onCleanup } from "./cleanup.ts";
import type { Adapter } from "./probe.ts";

export interface Release {
  readonly product: "redis" | "valkey";
  readonly version: string;
}

/** No way to get this release worked. */
export class NoServerFound extends TargetDown {}

export type Way = (spec: string, release: Release, adapt?: Adapter) => Promise<Target>;

const run = promisify(execFile);

const inContainer: Way = async (spec, { product, version }, adapt) => {
  const { containerTarget } = await import("./docker/container.ts");
  // The tag X.Y moves with every patch release, and the engine models one.
  const modelled = RELEASES.find((it) => it.product === product && it.version === version)?.profile;
  const tag = modelled ? PROFILES[modelled].version : version;
  return containerTarget(spec, `${product === "valkey" ? "valkey/valkey" : product}:${tag}`, adapt);
};

const onPath: Way = async (spec, { product, version }, adapt) => {
  const program = `${product}-server`;
  for (const path of (await which(program, { all: true, nothrow: true })) ?? []) {
    const { stdout } = await run(path, ["--version"]);
    const isProduct = stdout.toLowerCase().startsWith(product);
    if (isProduct && isVersion(/ v=(\S+)/.exec(stdout)?.[1] ?? "", version)) {
      return binaryTarget(spec, path, adapt, `${program} on PATH`);
    }
  }
  throw new Absent(`no ${program} ${version} on PATH`);
};

/** The path of conda-forge's build, installed into the user's cache on first use. */
export async function installFromCondaForge({ product, version }: Release): Promise<string> {
  const program = `${product}-server`;
  const prefix = join(envPaths("keyfall", { suffix: "" }).cache, `${program}-${version}`);
  const path = join(prefix, "bin", program);
  if (!existsSync(path)) {
    if (!(await which("micromamba", { nothrow: true }))) throw new Absent("no micromamba on PATH");
    const install = run("micromamba", [
      "create",
      "-qy",
      "-p",
      prefix,
      "-c",
      "conda-forge",
      `${program}=${version}`,
    ]);
    const stopInstall = onCleanup(() => void install.child.kill());
    await install
      .catch(() => Promise.reject(new TargetDown(`micromamba could not install ${program} ${version}`)))
      .finally(stopInstall);
  }
  return path;
}

const fromCondaForge: Way = async (spec, release, adapt) =>
  binaryTarget(spec, await installFromCondaForge(release), adapt, "conda-forge's build");

/** A named release, by the first way that works. */
export async function releaseTarget(
  spec: string,
  release: Release,
  ways = [inContainer, onPath, fromCondaForge],
  adapt?: Adapter,
): Promise<Target> {
  const failures: unknown[] = [];
  for (const way of ways) {
    assertOpen();
    try {
      const target = await way(spec, release, adapt);
      for (const failure of failures) if (!(failure instanceof Absent)) tell(`Note: ${messageOf(failure)}.`);
      const { product, version } = target.identity;
      return { ...target, identity: { ...target.identity, name: `${product}:${version}` } };
    } catch (error) {
      failures.push(error);
    }
  }
  throw new NoServerFound(
    `no live ${spec} (${failures.map(messageOf).join("; ")}). To get one, start Docker, put ${release.product}-server ${release.version} on PATH, or install micromamba.`,
  );
}
