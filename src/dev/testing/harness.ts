import type { ProfileName } from "../../../reference/index.ts";
import { judgeClaim } from "../../conformance/judge/claims.ts";
import { comparePairs } from "../../conformance/judge/comparisons.ts";
import { type Comparison, WHOLE_SCENARIO } from "../../conformance/judge/report.ts";
import type { Trials } from "../../conformance/judge/trials.ts";
import { recordRun } from "../../conformance/run/run.ts";
import { jobsOf, runJobs } from "../../conformance/run/schedule.ts";
import type { Claim, Decision, Verdict } from "../../core/claim.ts";
import { groupBy } from "../../core/group-by.ts";
import { evidence, type Value } from "../../core/observation.ts";
import { isCompared, type Scenario } from "../../core/scenario.ts";
import type { Suite } from "../../core/suite.ts";
import { engineTarget } from "../../servers/engine.ts";
import type { MakeEngine } from "../../servers/engine-server.ts";
import { claimNamed } from "./claim-named.ts";

const PROFILE = "7.2";
const SEED = 1;

/** The rows in which an engine diverges from a healthy one. */
async function divergingRows(
  scenarios: readonly Scenario[],
  makeEngine: MakeEngine,
  profile: ProfileName = PROFILE,
): Promise<Comparison[]> {
  const all = [engineTarget("healthy", profile), engineTarget("broken", profile, makeEngine)];
  const plan = {
    scenarios: scenarios.filter(isCompared),
    workloads: [],
    known: [],
    seed: SEED,
  };
  const run = await recordRun(plan, { all, pairs: [{ oracle: 0, subject: 1 }], notices: [] });
  const lacked = run.trials.filter(({ target, outcome }) => target === 0 && outcome === "lacking");
  const rows = comparePairs(
    run,
    scenarios.flatMap(({ rules }) => rules),
  )
    .flatMap(({ comparisons }) => comparisons)
    .filter((row) => !lacked.some(({ scenario }) => scenario === row.scenario));
  if (rows.length === 0) throw new Error("nothing was compared");
  const unsound = rows.find(
    ({ detail, status, observation }) =>
      detail.startsWith("oracle:") && (status !== "skipped" || observation === WHOLE_SCENARIO),
  );
  if (unsound) throw new Error(`${unsound.scenario} does not run on a healthy engine: ${unsound.detail}`);
  const diverging = rows.filter(({ status }) => status === "diverge");
  const undecided = rows.find(({ status, detail }) => status !== "agree" && !detail.startsWith("oracle:"));
  if (diverging.length === 0 && undecided)
    throw new Error(`${undecided.scenario} is ${undecided.status}: ${undecided.detail}`);
  return diverging;
}

/** The ids of the scenarios in which an engine diverges from a healthy one. */
export async function divergences(...given: Parameters<typeof divergingRows>): Promise<string[]> {
  return [...new Set((await divergingRows(...given)).map(({ scenario }) => scenario))];
}

/** The ids of the rules that it is reported to break. */
export async function brokenRules(...given: Parameters<typeof divergingRows>): Promise<string[]> {
  return [
    ...new Set(
      (await divergingRows(...given)).flatMap(({ breaches }) => breaches.map(({ rule }) => rule.id)),
    ),
  ];
}

/** The claim's decision if this engine were the real server. */
export async function decisionOn(
  claim: Claim,
  scenarios: readonly Scenario[],
  makeEngine?: MakeEngine,
): Promise<Decision> {
  const jobs = scenarios
    .filter(({ id }) => claim.scenarios.includes(id))
    .flatMap((scenario) => jobsOf(scenario));
  const trials = await runJobs(engineTarget("engine", PROFILE, makeEngine), jobs, {
    seed: SEED,
    drawSeed: SEED,
  });
  return judgeClaim(
    claim,
    groupBy(trials, ({ scenario }) => scenario),
  );
}

/** A claim's verdict on a healthy engine, then on a changed one. */
export async function verdictsBeforeAndAfter(
  suite: Suite,
  id: string,
  makeEngine: MakeEngine,
): Promise<Verdict[]> {
  const claim = claimNamed(suite, id);
  return [await decisionOn(claim, suite.scenarios), await decisionOn(claim, suite.scenarios, makeEngine)].map(
    ({ verdict }) => verdict,
  );
}

/** Observations by name. `{ trials: [...] }` gives one a different value in each trial. */
type MadeUp = Readonly<Record<string, Value>>;

function madeUpTrials(scenario: string, madeUp: MadeUp): Trials {
  const series = Object.entries(madeUp).map(([name, value]) => ({
    name,
    values: (value as { trials?: Value[] } | null)?.trials ?? [value],
  }));
  return Array.from({ length: Math.max(1, ...series.map(({ values }) => values.length)) }, (_, trial) => ({
    scenario,
    trial,
    outcome: "completed",
    observations: series.flatMap(({ name, values }) =>
      values.slice(trial, trial + 1).map((value) => ({ name, value, check: evidence, steps: [] })),
    ),
    transcript: [],
    lastSteps: [],
  }));
}

/** The claim's decision on made-up observations, one object for each of its scenarios. */
export function decisionFrom(claim: Claim, ...madeUp: MadeUp[]): Decision {
  return judgeClaim(
    claim,
    new Map(claim.scenarios.map((id, index) => [id, madeUpTrials(id, madeUp[index] ?? {})])),
  );
}
