import * as broken from "../../src/dev/testing/broken-memory.ts";
import { testBreakers } from "../../src/dev/testing/rule-breakers.ts";
import { MEMORY_RULES } from "./memory.ts";

testBreakers(MEMORY_RULES, {
  latencyEvents: { engine: broken.freeingGoesUnnoticed, scenario: "memory/latency-of-a-large-key" },
  lazyFreeing: { engine: broken.neverFreesLazily, scenario: "memory/lazy-freeing" },
  bytesOfAKey: { engine: broken.twoPercentHeavy, scenario: "memory/string-keys" },
  memoryComesBack: { engine: broken.neverGivesBack, scenario: "memory/freed-by-deletion" },
});
