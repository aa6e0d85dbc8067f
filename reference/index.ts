/// <reference types="node" preserve="true" />
export { ReplyError } from "./base/errors.ts";
export type { Argument } from "./base/resp/argument-encoder.ts";
export type { ReplyValue } from "./base/resp/value-writer.ts";
export { parseMemory } from "./base/setting-kinds.ts";
export type { Clock, Timer } from "./base/time/clock.ts";
export { VirtualClock } from "./base/time/virtual-clock.ts";
export type { VictimChooser, VictimParts } from "./cache/eviction/victims.ts";
export { Engine, type Listener } from "./engine.ts";
export type { EngineOptions } from "./engine-options.ts";
export { POLICY_NAMES, type PolicyName } from "./profiles/policies.ts";
export type { Profile } from "./profiles/profile.ts";
export { nearestProfile, PROFILE_NAMES, PROFILES, type ProfileName } from "./profiles/releases.ts";
export { Disk } from "./server/persistence/disk.ts";
export type { ReplicationLink } from "./server/replication/link.ts";
