import type { Suite } from "../../src/core/index.ts";
import { claims } from "./claims.ts";
import counterRules, { belowTheStart } from "./counter-rules.ts";
import decay from "./decay.ts";
import growth from "./growth.ts";
import movedAndShared from "./moved-and-shared.ts";
import onePolicyAtATime from "./one-policy-at-a-time.ts";
import saturation from "./saturation.ts";
import scan from "./scan.ts";

export default {
  name: "lfu",
  about: "How the LFU counter grows and decays, and how LFU stands up to a scan beside LRU.",
  scenarios: [counterRules, belowTheStart, movedAndShared, growth, saturation, decay, scan, onePolicyAtATime],
  claims,
} satisfies Suite;
