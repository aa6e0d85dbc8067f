import type { ProfileName } from "../../../reference/index.ts";

/**
 * `used_memory` of conda-forge's Linux builds with no keys while they serve one client. From 7.0 that
 * includes a latency histogram for each of the half-dozen commands that any cache sees.
 */
export const BASELINE_BYTES: Readonly<Record<ProfileName, number>> = {
  "6.2": 873_000,
  "7.0": 1_036_000,
  "7.2": 1_040_000,
  "7.4": 1_122_000,
  "8.8": 900_000,
  "valkey:9.1": 1_100_000,
};

export const BASELINE_COMMANDS = 6;

/** What each further connection takes while it is in use. The newer servers share their input buffers. */
export const CLIENT_BYTES: Readonly<Record<ProfileName, number>> = {
  "6.2": 61_000,
  "7.0": 22_000,
  "7.2": 22_000,
  "7.4": 22_000,
  "8.8": 2000,
  "valkey:9.1": 2000,
};
