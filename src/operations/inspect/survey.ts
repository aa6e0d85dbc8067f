import type { PolicyName, Profile } from "../../../reference/index.ts";
import type { Census, Group } from "./census.ts";
import type { Info } from "./live/info.ts";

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

/** What only a running server tells. */
export interface Live {
  /** From before and after the keys were read. */
  readonly first: Info;
  readonly last: Info;
  readonly isCluster: boolean;
  /** So near that keyfall's own connection may have made it evict. */
  readonly isNearLimit: boolean;
  readonly covers: "all keys" | "one database" | "no keys";
  readonly keysSeen: number;
  /** The most keys that one of those seen stands for. */
  readonly weight: number;
  /** Whether the sample agrees with INFO's counts. */
  readonly isFair: boolean;
  /** An estimate, which is 0 where there are too few to tell. They are in no group. */
  readonly deadKeys: number;
}

/** One server's keys, from its snapshot or from the server itself. */
export interface Survey {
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
  readonly live?: Live;
  readonly notes: readonly string[];
  /** What was not looked at, and how to have it. */
  readonly unchecked: readonly string[];
}
