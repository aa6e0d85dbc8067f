import type { PolicyName, Profile } from "../../../reference/index.ts";
import type { Census, Group } from "./census.ts";

/** The settings that bear on the answers. A snapshot records none of them. */
export interface ServerSettings {
  readonly hz?: number;
  readonly effort?: number;
  readonly maxmemory?: number;
  readonly policy?: PolicyName;
  readonly freesLazily?: boolean;
  readonly sendsEvents?: boolean;
}

/** Starts the census of a server whose clock shows `nowMs`. */
export type Counting = (nowMs: number) => Census;

/** One server's keys, from its snapshot or from the server itself. */
export interface KeySurvey {
  readonly name: string;
  readonly release: string;
  readonly profile: Profile;
  readonly takenMs: number;
  readonly census: Census;
  readonly groups: readonly Group[];
  /** `used_memory`, less what does not count against maxmemory where that is known. */
  readonly usedBytes: number | undefined;
  /** The part of that which is known to be no key's. */
  readonly otherBytes: number;
  /** The replication offset in a snapshot of a server that keeps a backlog. */
  readonly replicatedBytes?: number;
  readonly replicationId: string | undefined;
  /** A cluster node from Redis 7.4 on has small tables, one for each slot. */
  readonly hasSlotTables: boolean;
  readonly settings: ServerSettings;
  readonly notes: readonly string[];
  /** What was not looked at, and how to have it. */
  readonly unchecked: readonly string[];
}
