import type { Coverage, Level, Rule } from "../core/rule.ts";
import { LEVELS } from "../core/rule.ts";
import type { ScenarioNote } from "../record/format.ts";

export const byLevel = (a: { level: Level }, b: { level: Level }): number =>
  LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level);

/** A user's scenario is a rule of its own. */
const ownRule = ({ id, about, source = "", level = "contract" }: ScenarioNote): Rule => ({
  id,
  level,
  says: about ?? "The subject answers as the oracle does.",
  source,
  covers: [],
});

/** The rules of one scenario's observations. */
export class ScenarioRules {
  readonly #coverage: readonly (Coverage & { rule: Rule })[];
  readonly #fallback: Rule;

  constructor(rules: readonly Rule[], note: ScenarioNote) {
    this.#coverage = (note.file ? [] : rules).flatMap((rule) =>
      rule.covers.filter(({ scenario }) => scenario.test(note.id)).map((coverage) => ({ ...coverage, rule })),
    );
    this.#fallback =
      this.#coverage.find(({ observation, field }) => !observation && !field)?.rule ?? ownRule(note);
  }

  /** What is left unchecked when the scenario stops early. */
  get worst(): Rule {
    return [this.#fallback, ...this.#coverage.map(({ rule }) => rule)].sort(byLevel)[0] as Rule;
  }

  /** The first rule that names the field, else the first that names the observation. */
  of(name: string, fieldName?: string): Rule {
    const named = this.#coverage.filter(({ observation }) => observation?.test(name) ?? true);
    const byField = fieldName && named.find(({ field }) => field?.test(fieldName));
    return (byField || named.find(({ observation, field }) => observation && !field))?.rule ?? this.#fallback;
  }
}
