import type { KeyHistory } from "./operation.ts";

export type AnomalyName =
  | "gone early"
  | "read after its deadline"
  | "written after its deadline"
  | "renewal lost"
  | "revived"
  | "never removed"
  | "evicted without a deadline"
  | "odd reply"
  | "event lost"
  | "event doubled"
  | "event in the wrong database";

export interface Anomaly {
  readonly name: AnomalyName;
  /** Another name that fits, where the key was not looked at in time to tell them apart. */
  readonly mayBe?: AnomalyName;
  /** For a key that was missing: by how much it was too soon. */
  readonly earlyMs?: number;
  /** Up to the round that shows it. */
  readonly history: KeyHistory;
  /** What cannot be explained, in a sentence. `at` words an instant. */
  says(at: (ms: number) => string): string;
}

/** A renewed key that goes less than this before its deadline may just be early. */
export const FAR_MS = 25;

/** On a server that is early with any key, a renewed one that is about as early shows no second fault. */
function withSkewAllowed(anomalies: readonly Anomaly[]): Anomaly[] {
  const skewMs = anomalies
    .flatMap(({ name, earlyMs = 0 }) => (name === "gone early" && Number.isFinite(earlyMs) ? earlyMs : []))
    .reduce((most, ms) => Math.max(most, ms), 0);
  return anomalies.map((it) =>
    it.name === "renewal lost" && Number(it.earlyMs) <= skewMs + FAR_MS
      ? { ...it, name: "gone early", mayBe: "renewal lost" }
      : it,
  );
}

/** An anomaly that may be one which other keys show for certain is no sign of a second fault. */
export function withDoubtsSettled(found: readonly Anomaly[]): Anomaly[] {
  const anomalies = withSkewAllowed(found);
  const certain = new Set(anomalies.flatMap(({ name, mayBe }) => (mayBe ? [] : name)));
  return anomalies.map((it) => (it.mayBe && certain.has(it.mayBe) ? { ...it, name: it.mayBe } : it));
}

/**
 * Redis hides an expired field from reads, but a write still finds it until it is removed. That gets a name
 * of its own, so that a server which shares the fault is held to everything else.
 */
export function withLateWritesApart(anomaly: Anomaly): Anomaly {
  const write = anomaly.history.rounds.at(-1)?.find(({ action }) => action !== "read");
  if (write?.sight !== "present" || anomaly.name === "odd reply") return anomaly;
  const says = (): string => `${write.command[0]} found a field that had expired`;
  return { name: "written after its deadline", history: anomaly.history, says };
}
