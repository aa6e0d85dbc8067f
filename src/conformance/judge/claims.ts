import { median } from "simple-statistics";
import { type Claim, type Decision, type Observations, undecided } from "../../core/claim.ts";
import { messageOf } from "../../core/exit.ts";
import { groupBy } from "../../core/group-by.ts";
import type { Value } from "../../core/observation.ts";
import { isVersion } from "../../core/version.ts";
import type { RecordedTarget, Run } from "../record/format.ts";
import { experimentOf } from "./experiments.ts";
import type { ClaimVerdict } from "./report.ts";
import { byName, completed, type Trials } from "./trials.ts";

/** One server's trials, by scenario. */
export type Witness = ReadonlyMap<string, Trials>;

/** A server's trials of one scenario, and where they are recorded. */
interface Testimony {
  readonly run: Run;
  readonly position: number;
  readonly trials: Trials;
}

type OnRead = (scenario: string, observation: string) => void;

const untested = (evidence: string): Decision => ({ verdict: "untested", evidence });

function seenIn(trials: Trials, onRead: (observation: string) => void): Observations<string> {
  const observations = byName(trials);
  const values = (name: string): Value[] => {
    const found = observations.get(name);
    if (!found) throw new Error(`"${name}" was not observed`);
    onRead(name);
    return found.map(({ value }) => value);
  };
  const numbers = (name: string): number[] =>
    values(name).map((value) => {
      if (typeof value !== "number") throw new Error(`"${name}" is not a number`);
      return value;
    });
  return {
    value: (name) => values(name)[0] ?? null,
    number: (name) => median(numbers(name)),
    numbers,
    values,
  };
}

export function judgeClaim(claim: Claim, witness: Witness, onRead?: OnRead): Decision {
  for (const id of claim.scenarios) {
    const trials = witness.get(id) ?? [];
    if (completed(trials).length > 0) continue;
    const [first] = trials;
    if (!first) return untested(`${id} was not run`);
    return first.outcome === "skipped" || first.outcome === "lacking"
      ? untested(`${id} was skipped: ${first.reason}`)
      : undecided(`${id} did not complete: ${first.reason}`);
  }
  try {
    return claim.judge(
      ...claim.scenarios.map((id) => seenIn(completed(witness.get(id) ?? []), (name) => onRead?.(id, name))),
    );
  } catch (error) {
    return undecided(messageOf(error));
  }
}

const sourceOf = (target: RecordedTarget): string => target.recordedSource ?? target.source;
const serverName = ({ product, version, name }: RecordedTarget): string =>
  product === "unknown" ? name : `${product}:${version}`;

/** The trials of each server that passes `counts`. Where runs repeat a scenario, the first that completed it stands. */
function witnesses(
  runs: readonly Run[],
  counts: (run: Run, target: RecordedTarget, position: number) => boolean,
): Map<string, Map<string, Testimony>> {
  const servers = new Map<string, Map<string, Testimony>>();
  for (const run of runs) {
    for (const [position, target] of run.targets.entries()) {
      if (!counts(run, target, position)) continue;
      const witness = servers.get(serverName(target)) ?? new Map<string, Testimony>();
      servers.set(serverName(target), witness);
      const own = run.trials.filter((trial) => trial.target === position);
      for (const [id, trials] of groupBy(own, ({ scenario }) => scenario)) {
        if (completed(witness.get(id)?.trials ?? []).length === 0) witness.set(id, { run, position, trials });
      }
    }
  }
  return servers;
}

type Judged = Decision & Pick<ClaimVerdict, "aside" | "experiments">;

/** The decision, with the part of each experiment that it rests on. */
function withExperiments(claim: Claim, testimonies: ReadonlyMap<string, Testimony>): Judged {
  const read = new Map(claim.scenarios.map((id) => [id, new Set<string>()]));
  const witness = new Map([...testimonies].map(([id, { trials }]) => [id, trials]));
  const decision = judgeClaim(claim, witness, (id, name) => read.get(id)?.add(name));
  const experiments = [...read].flatMap(([id, names]) => {
    const testimony = testimonies.get(id);
    return testimony ? [experimentOf(testimony.run, testimony.position, id, names)] : [];
  });
  return { ...decision, experiments };
}

function onVersion(claim: Claim, server: string, decision: Judged): Judged {
  if (!claim.version || isVersion(server, `redis:${claim.version}`)) return decision;
  const only = `Only Redis ${claim.version} can decide it (--oracle redis:${claim.version}).`;
  if (decision.verdict === "untested") return { ...decision, ...untested(only) };
  return { ...decision, ...untested(`${only} Here: ${decision.evidence}`), aside: decision.evidence };
}

/** Verdicts come from real oracles alone. Only mechanisms that Redis lacks are judged on the engine. */
export function judgeClaims(claims: readonly Claim[], runs: readonly Run[]): ClaimVerdict[] {
  const realOracles = witnesses(
    runs,
    (run, target, position) =>
      run.pairs.some(({ oracle }) => oracle === position) && !["engine", "module"].includes(sourceOf(target)),
  );
  const engines = [...witnesses(runs, (_, target) => sourceOf(target) === "engine")];
  const engineOnly = new Set(
    runs.flatMap(({ scenarios }) => scenarios.filter((it) => it.engineOnly).map(({ id }) => id)),
  );

  return claims.flatMap((claim) => {
    const { id, article, section, statement, reading = "", scenarios } = claim;
    const row = (server: string, decision: Judged): ClaimVerdict => ({
      claim: id,
      article,
      section,
      statement,
      reading,
      scenarios,
      server,
      ...decision,
    });
    const engine = engines.find(([, witness]) =>
      scenarios.some((it) => engineOnly.has(it) && witness.has(it)),
    );
    if (engine) return [row(engine[0], withExperiments(claim, engine[1]))];
    if (realOracles.size === 0)
      return [row("", { ...untested("no oracle was a real server"), experiments: [] })];
    return [...realOracles].map(([server, witness]) =>
      row(server, onVersion(claim, server, withExperiments(claim, witness))),
    );
  });
}
