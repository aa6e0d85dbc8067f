import { RECORD_FORMAT, type RecordedTarget, type Run, type Trial } from "../../conformance/record/format.ts";
import { type Check, exact, type Value } from "../../core/observation.ts";

export const REDIS: RecordedTarget = {
  spec: "redis:7.2",
  name: "redis:7.2.11",
  product: "redis",
  version: "7.2.11",
  source: "binary",
  origin: "a local program",
};
export const ENGINE: RecordedTarget = {
  spec: "reference",
  name: "reference:7.2",
  product: "reference",
  version: "7.2",
  source: "engine",
  origin: "keyfall's engine",
};

/** A completed trial of `demo/one`, with one step that all its observations point to. */
export function trialOf(
  target: number,
  values: Record<string, Value>,
  rest: Partial<Trial> = {},
  check: Check = exact,
): Trial {
  const { scenario = "demo/one" } = rest;
  const observations = Object.entries(values).map(([name, value]) => ({
    name,
    value,
    check,
    steps: [0],
    rule: scenario,
  }));
  return {
    target,
    scenario,
    trial: 0,
    outcome: "completed",
    observations,
    transcript: [["GET key", "(nil)"]],
    lastSteps: [],
    ...rest,
  };
}

/** A run with `REDIS` as target 0 and `ENGINE` as target 1. */
export function runOf(trials: readonly Trial[], rest: Partial<Run> = {}): Run {
  return {
    format: RECORD_FORMAT,
    keyfall: "0.0.0",
    startedAt: "2026-01-01T00:00:00.000Z",
    seconds: 1,
    seed: 7,
    drawSeed: 7,
    machine: { platform: "linux", arch: "x64", cpu: "a processor", cores: 2, memoryBytes: 1, node: "v20" },
    targets: [REDIS, ENGINE],
    pairs: [{ oracle: 0, subject: 1 }],
    scenarios: [...new Set(trials.map(({ scenario }) => scenario))].map((id) => ({ id, rules: [id] })),
    known: [],
    notices: [],
    trials,
    throughput: [],
    ...rest,
  };
}
