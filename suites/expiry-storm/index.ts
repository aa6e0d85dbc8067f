import type { Suite } from "../../src/core/index.ts";
import { incidentClaims } from "./claims/incident.ts";
import { strategyClaims } from "./claims/strategies.ts";
import { oneDeadline, oneDeadlineFull, smallJitter, tinyJitter, wideJitterFull } from "./storms.ts";
import { fewTimers, lazyOnly, periodicOnly, redisStrategy, timers } from "./strategies.ts";

export default {
  name: "expiry-storm",
  about:
    "What clients feel when 200,000 sessions expire at once, and what jitter or another strategy changes.",
  scenarios: [
    ...[oneDeadline, oneDeadlineFull, wideJitterFull, smallJitter, tinyJitter],
    ...[redisStrategy, timers, lazyOnly, periodicOnly, fewTimers],
  ],
  claims: [...incidentClaims, ...strategyClaims],
} satisfies Suite;
