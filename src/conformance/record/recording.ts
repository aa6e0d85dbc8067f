import { UsageError } from "../../core/exit.ts";
import { isVersion } from "../../core/version.ts";
import type { RecordedTarget, Run, Trial } from "./format.ts";
import { currentTrials } from "./migration.ts";
import { readRuns } from "./runs.ts";

/** One target's observations from an earlier run, standing in for the target. */
export interface Recording {
  readonly identity: RecordedTarget;
  readonly drawSeed: number;
  readonly trials: readonly Trial[];
}

const USUAL_ORACLE = "redis:7.2";

/** Whether `wanted` is the target's spec or name, or its name with a shorter version. */
export const goesBy = ({ spec, name }: RecordedTarget, wanted: string): boolean =>
  spec === wanted || isVersion(name, wanted);

export function recordingOf(runs: readonly Run[], spec: string, wanted: string | undefined): Recording {
  const all = runs.flatMap((run) =>
    run.targets.map((target, position) => ({
      run,
      target,
      position,
      isOracle: run.pairs.some(({ oracle }) => oracle === position),
    })),
  );
  const oracles = all.filter(({ isOracle }) => isOracle);
  const name =
    wanted ??
    (new Set(oracles.map(({ target }) => target.name)).size === 1 ? oracles[0]?.target.name : USUAL_ORACLE);
  const chosen = [...oracles, ...all].find(({ target }) => goesBy(target, name ?? USUAL_ORACLE));
  if (!chosen) {
    const names = [...new Set(all.map(({ target }) => target.name))].join(", ");
    throw new UsageError(`${spec} has no ${name}. End it in #NAME, with one of: ${names}`);
  }

  // A merged folder can hold one target's scenarios in several runs.
  const { target, run } = chosen;
  const byScenario = new Map<string, Trial[]>();
  for (const part of [
    chosen,
    ...all.filter((it) => it.target.name === target.name && it.run.drawSeed === run.drawSeed),
  ]) {
    const own = part.run.trials.filter(
      (trial) => trial.target === part.position && !byScenario.has(trial.scenario),
    );
    for (const trial of own)
      byScenario.set(trial.scenario, [...(byScenario.get(trial.scenario) ?? []), trial]);
  }
  const origin =
    target.source === "recording"
      ? target.origin
      : `recorded on ${run.startedAt.slice(0, 10)} from ${target.origin}`;
  return {
    identity: {
      ...target,
      spec,
      source: "recording",
      recordedSource: target.recordedSource ?? target.source,
      recordedBy: target.recordedBy ?? run.keyfall,
      origin,
    },
    drawSeed: run.drawSeed,
    trials: [...byScenario.values()].flat().flatMap(currentTrials),
  };
}

/** `place` is a folder, or `FOLDER#NAME` for one of several targets in it. */
export async function openRecording(spec: string, place: string): Promise<Recording> {
  const [, folder = place, wanted] = /^(.*)#([a-z]+:.*)$/s.exec(place) ?? [];
  const runs = await readRuns(folder, (target) => wanted === undefined || goesBy(target, wanted));
  return recordingOf(runs, spec, wanted);
}
