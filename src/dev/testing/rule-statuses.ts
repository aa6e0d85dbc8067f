import { judge } from "../../conformance/judge/judge.ts";
import type { RuleStatus } from "../../conformance/judge/report.ts";
import { recordRun } from "../../conformance/run/run.ts";
import { isCompared, type Scenario } from "../../core/scenario.ts";
import { engineTarget } from "../../servers/engine.ts";
import type { MakeEngine } from "../../servers/engine-server.ts";

/** By the id of each rule: what the scenarios make of it for this engine, against a healthy one. */
export async function ruleStatuses(
  scenarios: readonly Scenario[],
  makeEngine: MakeEngine,
): Promise<Record<string, RuleStatus>> {
  const all = [engineTarget("healthy", "7.2"), engineTarget("broken", "7.2", makeEngine)];
  const plan = { scenarios: scenarios.filter(isCompared), workloads: [], known: [], seed: 1 };
  const run = await recordRun(plan, { all, pairs: [{ oracle: 0, subject: 1 }], notices: [] });
  const rules = [...new Set(scenarios.flatMap((scenario) => scenario.rules))];
  const results = judge([run], [], rules).pairs.flatMap((pair) => pair.rules);
  return Object.fromEntries(results.map(({ rule, status }) => [rule.id, status]));
}
