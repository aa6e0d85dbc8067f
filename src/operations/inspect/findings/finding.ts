import type { Counts } from "../../snapshot/census.ts";
import type { Outlook } from "../outlook.ts";

export const URGENCIES = ["now", "soon", "note"] as const;
export type Urgency = (typeof URGENCIES)[number];

export interface Finding {
  readonly id: string;
  readonly urgency: Urgency;
  /** Its first sentence can stand alone, as the headline. */
  readonly says: string;
  readonly change: string;
  /** Of the keys that it is about. */
  readonly patterns: readonly string[];
  /** When it will happen, or else when it was seen. */
  readonly atMs: number;
  /** The servers on which it was found. `says` describes the first, where it is worst. */
  readonly servers: readonly string[];
}

/** An answer that calls for no change. */
interface Answer {
  readonly says: string;
  /** Among several shards, the one for which this is highest speaks. */
  readonly gravity: number;
}

export type Remark =
  | Answer
  | (Answer & Pick<Finding, "id" | "urgency" | "change"> & Partial<Pick<Finding, "patterns" | "atMs">>);

/** The keys of one pattern, in all databases and of all types. */
export interface PatternRow extends Counts {
  readonly pattern: string;
  readonly types: readonly string[];
  readonly largestBytes: number;
}

/** A server with its keys sorted into patterns, the largest first. */
export interface Server extends Outlook {
  readonly patterns: readonly PatternRow[];
  patternOf(branchId: number): string;
}

/** One question that is asked of each server. */
export type Topic = (server: Server) => Remark | undefined;

export const NOT_ALWAYS_HOSTED = "A hosted service may not allow that setting.";

/** Those that are there, as one paragraph. */
export const sentences = (...parts: (string | false | undefined)[]): string =>
  parts.filter(Boolean).join(" ");

export const clockText = (ms: number): string =>
  `${new Date(ms).toISOString().slice(0, -5).replace("T", " ")} UTC`;

const MAX_LISTED = 5;

export const listed = (texts: readonly string[]): string =>
  new Intl.ListFormat("en-GB").format(
    texts.length > MAX_LISTED + 1
      ? [...texts.slice(0, MAX_LISTED), `${texts.length - MAX_LISTED} more`]
      : texts,
  );
