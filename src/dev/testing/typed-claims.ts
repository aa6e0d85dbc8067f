// Nothing runs this file: `pnpm typecheck` fails once one of these mistakes is no longer an error.
import { type Claim, claim, decide, GENERAL_RULES, type Seen, scenario } from "../../core/index.ts";

const rule = GENERAL_RULES.setUpWorks;

const listed = scenario<"keys held" | `ms at hz ${10 | 50}`>({
  id: "demo/listed",
  rules: [rule],
  async run(redis) {
    await redis.observe(rule, "keys held", "DBSIZE");
    // @ts-expect-error: an observation without a rule
    await redis.observe("keys held", "EXISTS", "key");
    // @ts-expect-error: a rule named by text
    redis.record("set-up-works", "keys held", 0);
    for (const hz of [10, 50] as const) redis.note(`ms at hz ${hz}`, 1000 / hz);
    // @ts-expect-error: the scenario records a name that it does not list
    redis.record(rule, "keys hold", 0);
  },
});

const unlisted = scenario({
  id: "demo/unlisted",
  rules: [],
  run: async (redis) => redis.note("any name", 0),
});

const keysHeld = (seen: Seen<typeof listed>): number => seen.number("keys held");
const wording = { id: "demo", article: "A", section: "1", statement: "" } as const;

export const mistakes: readonly Claim[] = [
  claim({
    ...wording,
    scenarios: [listed, unlisted],
    judge(seen, other) {
      // @ts-expect-error: a misspelt name
      seen.number("keys hold");
      // @ts-expect-error: a parameter that the scenario does not try
      seen.number(`ms at hz ${20}`);
      // @ts-expect-error: a scenario that lists no names
      other.number("any name");
      // @ts-expect-error: the observations of another scenario
      keysHeld(other);
      return decide(keysHeld(seen) < seen.number("ms at hz 50"), "");
    },
  }),
  // @ts-expect-error: a scenario named by text
  claim({ ...wording, scenarios: ["demo/listed"], judge: () => decide(true, "") }),
  // @ts-expect-error: more observations than scenarios
  claim({ ...wording, scenarios: [listed], judge: (_, second) => decide(second, "") }),
];
