import type { KeySurvey } from "../snapshot/survey.ts";
import type { Info } from "./live/info.ts";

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

export interface Survey extends KeySurvey {
  readonly live?: Live;
}
