import { isCompared, type Scenario } from "../../core/scenario.ts";
import type { Suite } from "../../core/suite.ts";
import type { Fault } from "./list.ts";

/** The suites to try first. This decides how soon a fault is caught, never whether. */
export const AREAS: Readonly<Record<string, readonly string[]>> = {
  commands: ["ttl-commands", "circumstances"],
  expiry: ["lazy-expiry", "ttl-commands", "circumstances", "histories", "active-cycle"],
  eviction: ["eviction-policy", "lru-precision", "lfu"],
  notifications: ["deletions", "clients", "ttl-commands"],
  persistence: ["persistence", "copies"],
  replication: ["replication", "copies"],
};

const isQuick = ({ pace = "shared" }: Scenario): boolean => pace === "shared";

const comparedIn = (suites: readonly Suite[]): Scenario[] =>
  suites.flatMap(({ scenarios }) => scenarios).filter(isCompared);

/** Every compared scenario of a default run, once. The fault's area leads, and what overlaps comes before what is slow. */
export function stagesFor({ area, suite }: Fault, all: readonly Suite[]): Scenario[][] {
  const names = [suite, ...(AREAS[area ?? ""] ?? [])];
  const near = [...new Set(names)].flatMap((name) => all.filter((it) => it.name === name));
  const far = comparedIn(all.filter((it) => !near.includes(it)));
  return [
    comparedIn(near).filter(isQuick),
    ...near.map((it) => comparedIn([it]).filter((scenario) => !isQuick(scenario))),
    far.filter(isQuick),
    far.filter((scenario) => !isQuick(scenario)),
  ].filter((stage) => stage.length > 0);
}
