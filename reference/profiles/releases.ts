import { changed, type Profile, type ProfileName } from "./profile.ts";
import { redis62, redis627, redis6212 } from "./redis-6.2.ts";
import { redis70 } from "./redis-7.0.ts";
import { redis72 } from "./redis-7.2.ts";
import { redis74 } from "./redis-7.4.ts";
import { redis88 } from "./redis-8.8.ts";
import { valkey91 } from "./valkey-9.1.ts";

export const PROFILES: Readonly<Record<ProfileName, Profile>> = {
  "6.2": redis62,
  "7.0": redis70,
  "7.2": redis72,
  "7.4": redis74,
  "8.8": redis88,
  "valkey:9.1": valkey91,
};

/** Up to Redis 8.0, oldest first, with the patch releases that changed something. */
const RELEASES = [redis62, redis627, redis6212, redis70, redis72, redis74];

const isAtLeast = (version: string, other: string): boolean =>
  version.localeCompare(other, "en", { numeric: true }) >= 0;

/** Valkey 8.0 has the tables of Redis 7.4, with each name inside its entry, and already frees lazily. */
const valkey80 = changed(redis74, {
  memoryModel: "names in entries",
  defaults: { ...valkey91.defaults, "dynamic-hz": "yes" },
});

/**
 * The profile nearest to a real server. That is the newest that is no newer than it, or else the oldest.
 * Redis 8.2 and Valkey 8.1 changed how keys are laid out, so they lie nearer to the next.
 */
export function nearestProfile(product: string, version: string): Profile {
  if (product === "valkey") {
    if (isAtLeast(version, "8.1")) return valkey91;
    return isAtLeast(version, "8.0") ? valkey80 : redis72;
  }
  if (isAtLeast(version, "8.2")) return redis88;
  const ofLine = RELEASES.filter((profile) => `${version}.`.startsWith(profile.version.replace(/\d+$/, "")));
  const candidates = ofLine.length > 0 ? ofLine : RELEASES;
  return candidates.findLast((profile) => isAtLeast(version, profile.version)) ?? candidates[0] ?? redis72;
}
