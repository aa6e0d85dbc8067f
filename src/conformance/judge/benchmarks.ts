import { ENOUGH_FOR_A_MEDIAN, medianWithInterval, type Shift } from "../../core/statistics.ts";
import type { RecordedMeasure, Run } from "../record/format.ts";
import { type Readings, readingsOf } from "./readings.ts";

interface Side {
  readonly target: string;
  readonly role: "oracle" | "subject";
  /** Short, and unlike that of any other side. */
  readonly label: string;
}

export interface Standing extends Side {
  readonly isEngine: boolean;
  readonly rounds: number;
  /** The median of the rounds, with its 95% interval. */
  readonly value: Shift;
  /** The median of its ratios to the first oracle, round by round. */
  readonly ratio?: Shift;
  readonly isWinner: boolean;
}

/** One measure in one run. */
export interface BenchmarkResult extends RecordedMeasure {
  readonly measure: string;
  /** The first oracle that was live, if it has this measure and took turns with the others. */
  readonly baseline?: Side;
  /** Real servers come first. */
  readonly standings: readonly Standing[];
}

/** One interval in twenty misses by chance, and a run has many. Such a miss is seldom this wide. */
export const WINNING_MARGIN = 0.05;
const LONGEST_LABEL = 22;

type Rounds = ReadonlyMap<number, number>;

function ratioOf(own: Rounds, other: Rounds): Shift | undefined {
  const ratios = [...own].map(([round, value]) => value / (other.get(round) ?? 0)).filter(Number.isFinite);
  return ratios.length >= ENOUGH_FOR_A_MEDIAN ? medianWithInterval(ratios) : undefined;
}

function beats(own: Rounds, other: Rounds, { better }: Readings): boolean {
  const lag = better === "higher" ? ratioOf(other, own) : ratioOf(own, other);
  return lag !== undefined && lag.high < 1 - WINNING_MARGIN;
}

/** Two sides can be the same release, and a command line is too long for a chart. */
function sideOf({ targets, pairs }: Run, position: number): Side {
  const target = targets[position]?.name ?? "";
  const oracles = pairs.map(({ oracle }) => oracle);
  const role = oracles.includes(position) ? "oracle" : "subject";
  const part = role === "oracle" && oracles.length > 1 ? `oracle ${oracles.indexOf(position) + 1}` : role;
  if (target.length > LONGEST_LABEL) return { target, role, label: part };
  const isUnique = targets.filter(({ name }) => name === target).length === 1;
  return { target, role, label: isUnique ? target : `${target} ${part}` };
}

function resultOf(run: Run, readings: Readings): BenchmarkResult {
  const { byTarget, ...about } = readings;
  const isEngine = (position: number): boolean => run.targets[position]?.source === "engine";
  const measured = [...byTarget]
    .filter(([, rounds]) => rounds.size > 0)
    .sort(([a], [b]) => Number(isEngine(a)) - Number(isEngine(b)) || a - b);
  const tookTurns = readings.definition !== undefined;
  const first = run.pairs.find(({ oracle }) => run.targets[oracle]?.source !== "recording")?.oracle;
  const baseline = measured.find(([position]) => tookTurns && position === first);
  const servers = measured.filter(([position]) => tookTurns && !isEngine(position));
  const standings = measured.map(([position, rounds]): Standing => {
    const rivals = servers.filter(([other]) => other !== position);
    return {
      ...sideOf(run, position),
      isEngine: isEngine(position),
      rounds: rounds.size,
      value: medianWithInterval([...rounds.values()]),
      ratio: baseline && ratioOf(rounds, baseline[1]),
      isWinner:
        !isEngine(position) &&
        rivals.length > 0 &&
        rivals.every(([, other]) => beats(rounds, other, readings)),
    };
  });
  return { ...about, baseline: baseline && sideOf(run, baseline[0]), standings };
}

/** Runs are not pooled: only servers that took turns can be told apart from the machine's moods. */
export const benchmarkResults = (run: Run): BenchmarkResult[] =>
  readingsOf(run)
    .map((readings) => resultOf(run, readings))
    .filter(({ standings }) => standings.length > 0);
