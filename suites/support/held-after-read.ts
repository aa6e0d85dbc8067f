import { type Reply, type Session, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";

/** The control of whatever follows from the deletion that a read causes. */
export const HELD_AFTER_READ = "keys held after the read";

export const observeHeldAfterRead = (redis: Session): Promise<Reply> =>
  redis.observe(weakly(rule.lookupDeletes), HELD_AFTER_READ, "DBSIZE");
