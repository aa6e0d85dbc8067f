import { Engine, PROFILES, type Profile, type ProfileName } from "../../reference/index.ts";
import type { Settings } from "../core/session.ts";
import { Lacking, type Target, type TargetIdentity } from "../core/target.ts";
import { startEngineProcess } from "./engine-process.ts";
import { type MakeEngine, startEngineServer } from "./engine-server.ts";

/** Settings that the engine refuses are reported as on any other target. */
function checked(profile: Profile, settings: Settings = {}): Settings {
  for (const [name, value] of Object.entries(settings)) {
    try {
      new Engine({ profile, settings: { [name]: value } });
    } catch {
      throw new Lacking(`the setting ${name}`);
    }
  }
  return settings;
}

export interface EngineTarget extends Target {
  readonly profile: Profile;
}

export const isEngine = (target: Target): target is EngineTarget => "profile" in target;

export function engineTarget(
  spec: string,
  model: ProfileName | Profile,
  makeEngine: MakeEngine = (options) => new Engine(options),
): EngineTarget {
  const profile = typeof model === "string" ? PROFILES[model] : model;
  const identity: TargetIdentity = {
    spec,
    name: `reference:${profile.name}`,
    product: "reference",
    version: profile.name,
    source: "engine",
    origin: "keyfall's engine",
  };
  const lacks = profile.absentInfoFields.map((field) => `field ${field}` as const);
  return {
    identity,
    profile,
    lacks,
    isParallel: false,
    start: async (settings, seed) =>
      startEngineServer(makeEngine, { profile, seed, settings: checked(profile, settings) }),
    standalone: {
      identity,
      lacks: [...lacks, "files", "restart", "replica", "neighbour"],
      isParallel: true,
      start: async (settings, seed) =>
        startEngineProcess({ profile, seed, settings: checked(profile, settings) }),
    },
  };
}
