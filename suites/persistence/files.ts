import { type Bearing, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";

export const KINDS = ["live", "expired", "removed"] as const;
export type Kind = (typeof KINDS)[number];

/** For whether the file that `command` wrote contains a key of this kind. A GET has met the removed one. */
export const underFile = (command: string, kind: Kind): Bearing =>
  kind === "removed"
    ? weakly(rule.lookupDeletes, "GET")
    : { rule: rule.filesHoldExpiredKeys, topic: `the ${kind} key (${command})`, isWeak: kind === "live" };

/** For DBSIZE after a file was written. `control` is the observation of the removed key. */
export const underCount = (control: string): Bearing => ({
  ...weakly(rule.filesHoldExpiredKeys),
  control,
});
