import { expect, test } from "vitest";
import { isCompared } from "../../src/core/index.ts";
import { PUBLISHED_FOLDER } from "../../src/core/package.ts";
import { judge } from "../../src/judge/judge.ts";
import { ScenarioRules } from "../../src/judge/rulebook.ts";
import { readRuns } from "../../src/record/runs.ts";
import { SUITES } from "../index.ts";
import { RULES } from "./index.ts";

const scenarios = SUITES.flatMap((suite) => suite.scenarios).filter(isCompared);
const { comparisons } = judge(await readRuns(PUBLISHED_FOLDER), [], RULES);

test("every observation of every scenario has a rule, and ids are unique", () => {
  expect(
    scenarios.filter((it) => !RULES.includes(new ScenarioRules(RULES, it).of(""))).map(({ id }) => id),
  ).toEqual([]);
  expect(new Set(RULES.map(({ id }) => id)).size).toBe(RULES.length);
});

test("every rule, and every pattern of one, decides something in the published runs", () => {
  const unused = RULES.flatMap((rule) => {
    const rows = comparisons.filter(({ checked }) => checked.includes(rule));
    const idle = rule.covers.filter(
      ({ scenario, observation }) =>
        !rows.some((row) => scenario.test(row.scenario) && (observation?.test(row.observation) ?? true)),
    );
    return rows.length === 0
      ? [rule.id]
      : idle.map(({ scenario, observation }) => `${rule.id}: ${scenario} ${observation}`);
  });
  expect(unused).toEqual([]);
});

test.each([
  ["ttl-commands/strings", "SET key new KEEPTTL, on live string", "set-keepttl"],
  ["ttl-commands/strings", "SETNX key new, on live list", "nx-sees-every-type"],
  ["ttl-commands/strings", "INCR key, on live string", "edit-keeps-deadline"],
  ["ttl-commands/strings-held", "GETEX key PERSIST, on expired string", "expired-reads-as-missing"],
  ["ttl-commands/sets", "SUNIONSTORE key other, on live set", "overwrite-clears-deadline"],
  ["ttl-commands/keys", "EXPIRE key 18000 XX LT, on live string", "expire-conditions"],
  ["eviction-policy/victims-of-volatile-lru", "any key without a TTL evicted", "policy-candidates"],
  ["eviction-policy/victims-of-volatile-lru", "keys evicted", "number-of-victims"],
])("%s: %s belongs to %s", (scenario, observation, id) => {
  expect(
    comparisons.find((row) => row.scenario === scenario && row.observation === observation)?.rule.id,
  ).toBe(id);
});
