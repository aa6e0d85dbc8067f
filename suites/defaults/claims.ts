import {
  type Claim,
  claim,
  type Decision,
  decide,
  decideParts,
  type Seen,
  type Value,
} from "../../src/core/index.ts";
import { POLICIES } from "../eviction-policy/policies.ts";
import cycleSettings from "./cycle-settings.ts";
import policyNames from "./policy-names.ts";
import ranges from "./ranges.ts";
import values, { type Setting } from "./values.ts";

const CYCLE_CONSTANTS = 3;

const namesIn = (list: Value): string[] => [list].flat().map(String);
const listed = (names: readonly string[]): string => names.join(", ") || "none";

function defaultsAre(seen: Seen<typeof values>, expected: Partial<Record<Setting, string>>): Decision {
  const settings = Object.entries(expected) as [Setting, string][];
  return decideParts(
    settings.map(([name, value]) => seen.value(name) === value),
    `On default settings ${settings.map(([name]) => `${name} is ${seen.value(name) ?? "unknown"}`).join(" and ")}.`,
  );
}

export const claims: readonly Claim[] = [
  claim({
    id: "a-macros-configurable-74",
    article: "A",
    section: "2",
    statement: "From Redis 7.4 the cycle's three constants (20 keys, 25% CPU, 10% stale) can be configured.",
    reading: "Each of the three needs a setting of its own, under any name.",
    version: "7.4",
    scenarios: [cycleSettings],
    judge(seen) {
      const byName = namesIn(seen.value("constants that can be set by name"));
      const numeric = namesIn(seen.value("numeric settings on expiry"));
      return decide(
        Math.max(byName.length, numeric.length) >= CYCLE_CONSTANTS,
        `CONFIG SET took ${byName.length} of the constants' names. The numeric settings with "expire" in their name are: ${listed(numeric)}.`,
      );
    },
  }),
  claim({
    id: "b-eight-policies",
    article: "B",
    section: "2.1",
    statement: "Redis offers eight eviction policies.",
    scenarios: [policyNames],
    judge(seen) {
      const accepted = namesIn(seen.value("policies"));
      const named = POLICIES.filter((policy) => accepted.includes(policy));
      const others = accepted.filter((name) => !POLICIES.some((policy) => policy === name));
      const evidence = `The server accepts ${named.length} of the article's eight policies; others: ${listed(others)}.`;
      return named.length < POLICIES.length
        ? decide(false, evidence)
        : decideParts([true, others.length === 0], evidence);
    },
  }),
  claim({
    id: "b-lfu-defaults",
    article: "B",
    section: "2.3",
    statement: "lfu-log-factor defaults to 10 and lfu-decay-time to 1 minute.",
    scenarios: [values],
    judge: (seen) => defaultsAre(seen, { "lfu-log-factor": "10", "lfu-decay-time": "1" }),
  }),
  claim({
    id: "c-effort-default-10",
    article: "C",
    section: "5",
    statement: "active-expire-effort defaults to 10.",
    scenarios: [values, ranges],
    judge(seen, range) {
      const { verdict, evidence } = defaultsAre(seen, { "active-expire-effort": "10" });
      const fate = (effort: 10 | 11): string =>
        range.value(`active-expire-effort set to ${effort}`) === "refused" ? "refused" : "accepted";
      return { verdict, evidence: `${evidence} A value of 10 is ${fate(10)}, one of 11 ${fate(11)}.` };
    },
  }),
  claim({
    id: "c-lazyfree-default-no",
    article: "C",
    section: "5",
    statement: "lazyfree-lazy-expire defaults to no.",
    scenarios: [values],
    judge: (seen) => defaultsAre(seen, { "lazyfree-lazy-expire": "no" }),
  }),
  claim({
    id: "c-samples-default-5",
    article: "C",
    section: "5",
    statement: "maxmemory-samples defaults to 5.",
    scenarios: [values],
    judge: (seen) => defaultsAre(seen, { "maxmemory-samples": "5" }),
  }),
];
