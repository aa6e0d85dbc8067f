import type { Workload } from "./benchmark.ts";
import type { Claim } from "./claim.ts";
import type { Scenario } from "./scenario.ts";

export interface Suite {
  readonly name: string;
  readonly about: string;
  readonly scenarios: readonly Scenario[];
  readonly claims: readonly Claim[];
  readonly workloads?: readonly Workload[];
}
