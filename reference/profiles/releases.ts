import type { Profile } from "./profile.ts";
import { redis62, redis627, redis6212 } from "./redis-6.2.ts";
import { redis70 } from "./redis-7.0.ts";
import { redis72 } from "./redis-7.2.ts";
import { redis74 } from "./redis-7.4.ts";
import { redis88 } from "./redis-8.8.ts";
import { valkey80 } from "./valkey-8.0.ts";
import { valkey91 } from "./valkey-9.1.ts";

/** The one list of the releases that keyfall models, each product's oldest first. */
export const PROFILES = {
  "6.2": redis62,
  "7.0": redis70,
  "7.2": redis72,
  "7.4": redis74,
  "8.8": redis88,
  "valkey:9.1": valkey91,
} as const satisfies Record<string, Profile>;

export type ProfileName = keyof typeof PROFILES;
export const PROFILE_NAMES: readonly ProfileName[] = Object.keys(PROFILES) as ProfileName[];

/** The real server of each profile. `spec` is its name as a target, such as `redis:7.2`. */
export const RELEASES = PROFILE_NAMES.map((profile) => {
  const { product } = PROFILES[profile];
  const version = profile.replace(`${product}:`, "");
  return { profile, product, version, spec: `${product}:${version}` };
});

type Span = readonly [product: Profile["product"], from: string, profile: Profile];

/** Releases without a name in the list that are not like the one before them. */
const IN_BETWEEN: readonly Span[] = [
  ["redis", "6.2.7", redis627],
  ["redis", "6.2.12", redis6212],
  // Redis 8.2 and Valkey 8.1 changed how keys are laid out, so they lie nearer to the next.
  ["redis", "8.2", redis88],
  ["valkey", "0", redis72],
  ["valkey", "8.0", valkey80],
  ["valkey", "8.1", valkey91],
];

const compareVersions = (one: string, other: string): number =>
  one.localeCompare(other, "en", { numeric: true });

/** The profile nearest to a real server. That is the newest that is no newer than it, or else the oldest. */
export function nearestProfile(product: string, version: string): Profile {
  const family = product === "valkey" ? product : "redis";
  const spans = RELEASES.map((release): Span => [release.product, release.version, PROFILES[release.profile]])
    .concat(IN_BETWEEN)
    .filter(([of]) => of === family)
    .sort(([, one], [, other]) => compareVersions(one, other));
  return (spans.findLast(([, from]) => compareVersions(version, from) >= 0) ?? spans[0]!)[2];
}
