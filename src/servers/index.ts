import { tmpdir } from "node:os";
import { nearestProfile, PROFILES, type ProfileName } from "../../reference/index.ts";
import { UsageError } from "../core/exit.ts";
import type { Target, TargetIdentity } from "../core/target.ts";
import { isVersion } from "../core/version.ts";
import { binaryTarget } from "./binary.ts";
import { commandTarget } from "./command.ts";
import { engineTarget } from "./engine.ts";
import { sweepDeadRuns } from "./leftovers.ts";
import { moduleTarget } from "./module.ts";
import { releaseTarget } from "./release.ts";
import { fingerprintsOf, urlTarget } from "./running/url.ts";
import { adaptedTarget, skipping } from "./skipping.ts";
import { parseSpec, type Spec } from "./spec.ts";

export { closeTargets } from "./cleanup.ts";

const DEFAULT_PROFILE = "7.2";

export interface Permissions {
  readonly allowFlush?: boolean;
}

/** Refuses running servers that keyfall may not write to, or that are given twice. Sends no write. */
export async function checkRunningServers(
  specs: readonly Spec[],
  { allowFlush }: Permissions,
  skippedBy: (spec: Spec) => readonly string[] = () => [],
): Promise<void> {
  const seen = new Map<string, string>();
  for (const spec of specs) {
    if (spec.kind !== "url") continue;
    if (!allowFlush) {
      const harm =
        spec.address.db !== undefined
          ? `delete every key in database ${spec.address.db} of`
          : "delete every key in every database of, and reconfigure,";
      throw new UsageError(
        `keyfall would ${harm} ${spec.text}. Pass --allow-flush if it holds nothing that you need.`,
      );
    }
    for (const fingerprint of await fingerprintsOf(spec.text, spec.address, skippedBy(spec))) {
      const twin = seen.get(fingerprint);
      if (twin)
        throw new UsageError(`${twin} and ${spec.text} are the same server. Each side needs its own.`);
      seen.set(fingerprint, spec.text);
    }
  }
}

export const nearestProfileTo = ({ name }: TargetIdentity): string =>
  `the engine's nearest profile to ${name}`;

/** The engine with the profile nearest to `other`, and a word about it when that is not its own. */
function engineBeside(spec: string, other: TargetIdentity | undefined): Target {
  if (!other) return engineTarget(spec, DEFAULT_PROFILE);
  if (other.product === "reference") return engineTarget(spec, other.version as ProfileName);
  const hasVersion = other.source !== "module" && /^\d+\.\d/.test(other.version);
  const profile = hasVersion ? nearestProfile(other.product, other.version) : PROFILES[DEFAULT_PROFILE];
  const target = engineTarget(spec, profile);
  if (other.product === profile.product && isVersion(other.version, profile.version.replace(/\.\d+$/, "")))
    return target;
  return {
    ...target,
    identity: { ...target.identity, origin: nearestProfileTo(other) },
  };
}

/**
 * Opens a target that `checkRunningServers` has passed. A bare `reference` takes the version of `other`.
 * The target is never sent the `skipped` commands, and seems not to have them.
 */
export async function openTarget(
  spec: Spec,
  other?: TargetIdentity,
  skipped: readonly string[] = [],
): Promise<Target> {
  await sweepDeadRuns(tmpdir());
  const adapt = skipping(skipped);
  switch (spec.kind) {
    case "reference": {
      const engine = spec.profile ? engineTarget(spec.text, spec.profile) : engineBeside(spec.text, other);
      return skipped.length > 0 ? adaptedTarget(engine, adapt) : engine;
    }
    case "release":
      return releaseTarget(spec.text, spec.release, undefined, adapt);
    case "url":
      return urlTarget(spec.text, spec.address, skipped);
    case "docker":
      return (await import("./docker/container.ts")).containerTarget(spec.text, spec.place, adapt);
    case "cmd":
      return commandTarget(spec.text, spec.place, adapt);
    case "bin":
      return binaryTarget(spec.text, spec.place, adapt);
    case "module":
      return moduleTarget(spec.text, spec.place, adapt);
    case "recording":
      throw new UsageError(
        `${spec.text} holds only the scenarios of an earlier run. This command needs a live target.`,
      );
  }
}

/** Opens targets in order; a bare `reference` takes the first one's version. `closeTargets` ends them all. */
export async function openTargets<const T extends readonly string[]>(
  given: T,
  permissions: Permissions = {},
): Promise<{ [K in keyof T]: Target }> {
  const specs = given.map(parseSpec);
  await checkRunningServers(specs, permissions);
  const targets: Target[] = [];
  for (const spec of specs) targets.push(await openTarget(spec, targets[0]?.identity));
  return targets as { [K in keyof T]: Target };
}

export const describeTarget = ({ name, origin }: TargetIdentity): string => `${name} (${origin})`;
