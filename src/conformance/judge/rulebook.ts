import { type Bearing, GENERAL_RULES, type Rule, ruleOfScenario } from "../../core/rule.ts";
import type { ScenarioNote } from "../record/format.ts";

/** The rules that a run's observations name: keyfall's, and one for each scenario of the user's. */
export class Rulebook {
  readonly #rules: Map<string, Rule>;

  constructor(rules: readonly Rule[], scenarios: readonly ScenarioNote[]) {
    const own = scenarios.filter(({ id, rules: named }) => named.includes(id)).map(ruleOfScenario);
    this.#rules = new Map([...Object.values(GENERAL_RULES), ...rules, ...own].map((rule) => [rule.id, rule]));
    // A record may name a rule that this release does not have.
    for (const id of scenarios.flatMap((scenario) => scenario.rules)) this.named(id);
  }

  get all(): Rule[] {
    return [...this.#rules.values()];
  }

  named(id: string): Rule {
    const rule = this.#rules.get(id) ?? ruleOfScenario({ id });
    this.#rules.set(id, rule);
    return rule;
  }

  resolve({ rule, fields = {}, effects = {}, ...rest }: Bearing<string>): Bearing {
    const resolved = (ids: Readonly<Record<string, string>>): Record<string, Rule> =>
      Object.fromEntries(Object.entries(ids).map(([field, id]) => [field, this.named(id)]));
    return { ...rest, rule: this.named(rule), fields: resolved(fields), effects: resolved(effects) };
  }
}
