import type { Suite } from "../../src/core/index.ts";
import { benchmarks } from "./benchmarks.ts";
import { writesAreKept, writesEvict } from "./work-is-done.ts";
import { get, setUnderEviction, setWithExpiry } from "./workloads.ts";

export default {
  name: "throughput",
  about:
    "SET with EX, GET and writes under eviction, with and without pipelining; and what expiry and eviction cost.",
  scenarios: [writesAreKept, writesEvict, ...benchmarks],
  claims: [],
  // One process plays them in this order, and the last leaves it full.
  workloads: [setWithExpiry, get, setUnderEviction],
} satisfies Suite;
