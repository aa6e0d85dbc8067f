import type { Suite } from "../../src/core/index.ts";
import { claims } from "./claims.ts";
import costOfTheCheck from "./cost-of-the-check.ts";
import existsOnExpiredKey from "./exists-on-expired-key.ts";
import keyspaceCommands from "./keyspace-commands.ts";
import listings from "./listings.ts";
import oneSecondLate from "./one-second-late.ts";
import readsAfterDeadline from "./reads-after-deadline.ts";
import readsOnHeldKey from "./reads-on-held-key.ts";
import untouchedKey from "./untouched-key.ts";
import untouchedMemory from "./untouched-memory.ts";
import untouchedWithoutCycle from "./untouched-without-cycle.ts";
import writesAfterDeadline from "./writes-after-deadline.ts";
import writesOnHeldKey from "./writes-on-held-key.ts";

export default {
  name: "lazy-expiry",
  about: "What commands do with an expired key, and what becomes of one that nobody touches.",
  scenarios: [
    readsAfterDeadline,
    writesAfterDeadline,
    readsOnHeldKey,
    writesOnHeldKey,
    existsOnExpiredKey,
    keyspaceCommands,
    listings,
    oneSecondLate,
    untouchedKey,
    untouchedMemory,
    untouchedWithoutCycle,
    costOfTheCheck,
  ],
  claims,
} satisfies Suite;
