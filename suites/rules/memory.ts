import type { Rule } from "../../src/core/index.ts";
import { code, command, manual } from "./sources.ts";

export const MEMORY_RULES = {
  latencyEvents: {
    id: "latency-events",
    level: "detail",
    says: "LATENCY names the pauses that expiry and eviction cause.",
    fault: "",
    source: manual("operate/oss_and_stack/management/optimization/latency-monitor"),
  },
  lazyFreeing: {
    id: "lazy-freeing",
    level: "detail",
    says: "Each lazyfree setting sends large values to a background thread, for its own cause of deletion.",
    fault: "",
    source: code("redis.conf"),
  },
  bytesOfAKey: {
    id: "bytes-of-a-key",
    level: "internals",
    says: "A key and its deadline weigh what they do in Redis with jemalloc.",
    fault: "",
    source: command("memory-usage"),
  },
  memoryComesBack: {
    id: "memory-comes-back",
    level: "internals",
    says: "used_memory falls when keys are deleted or expire.",
    fault: "",
    source: command("info"),
  },
} satisfies Record<string, Rule>;
