import { expect, test } from "vitest";
import type { ProfileName } from "../../../reference/index.ts";
import { SUITES } from "../../../suites/index.ts";
import type { Rule } from "../../core/rule.ts";
import type { MakeEngine } from "../../servers/engine-server.ts";
import { brokenRules } from "./harness.ts";

/** An engine with one fault, and the scenario that shows it. */
export interface Breaker {
  readonly engine: MakeEngine;
  readonly scenario: string;
  readonly profile?: ProfileName;
  /** The ids of other rules that this fault truly breaks in that scenario. */
  readonly also?: readonly string[];
}

/** Tests that each of the rules has a faulty engine, which is reported under that rule and no wrong one. */
export function testBreakers<Name extends string>(
  rules: Readonly<Record<Name, Rule>>,
  breakers: Readonly<Record<Name, Breaker>>,
): void {
  test.each(Object.keys(rules) as Name[])("an engine that breaks %s is reported under it", async (name) => {
    const { engine, scenario, profile, also = [] } = breakers[name];
    const scenarios = SUITES.flatMap((suite) => suite.scenarios).filter(({ id }) => id === scenario);
    expect((await brokenRules(scenarios, engine, profile)).sort()).toEqual([rules[name].id, ...also].sort());
  });
}
