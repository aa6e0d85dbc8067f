import type { Rule } from "../../src/core/index.ts";
import { code, command, manual } from "./sources.ts";

export const MEMORY_RULES = {
  latencyEvents: {
    id: "latency-events",
    level: "detail",
    says: "LATENCY names the pauses that expiry and eviction cause.",
    fault: "LATENCY leaves out a pause",
    source: manual("operate/oss_and_stack/management/optimization/latency-monitor"),
  },
  lazyFreeing: {
    id: "lazy-freeing",
    level: "detail",
    says: "Each lazyfree setting sends large values to a background thread, for its own cause of deletion.",
    fault: "Other values go to the background thread than the lazyfree settings ask for",
    source: code("redis.conf"),
  },
  bytesOfAKey: {
    id: "bytes-of-a-key",
    level: "internals",
    says: "A key and its deadline weigh what they do in Redis with jemalloc.",
    fault: "A key adds more or less to used_memory than in Redis",
    source: code("zmalloc.c", "zmalloc_used_memory"),
    needs: ["weighing"],
  },
  memoryComesBack: {
    id: "memory-comes-back",
    level: "internals",
    says: "used_memory rises with the data, and falls when keys are deleted or expire.",
    fault: "used_memory does not fall by what was freed",
    source: command("info"),
    demands: "weighing",
  },
} satisfies Record<string, Rule>;
