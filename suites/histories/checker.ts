import { type Anomaly, type AnomalyName, FAR_MS } from "./anomaly.ts";
import {
  type Deadline,
  deadlineOf,
  type KeyHistory,
  NEVER,
  type Operation,
  type Round,
  setsDeadline,
} from "./operation.ts";

/** One way in which a key may stand, given the replies so far. */
export interface State {
  readonly isPresent: boolean;
  readonly value?: string;
  readonly deadline: Deadline;
  /** The last deadline that another took the place of, until the key is seen to have outlived it. */
  readonly former: Deadline;
  /** How often it has expired or been evicted. */
  readonly losses: number;
  /** A PEXPIRE that is held up for the whole lifetime deletes the key, which is no expiry. */
  readonly mayBeDeleted: boolean;
}

export interface Verdict {
  /** The first one. Nothing is known of the key after it. */
  readonly anomaly?: Anomaly;
  /** Every way in which the key may stand at the end. */
  readonly states: readonly State[];
}

const UNBORN: State = { isPresent: false, deadline: NEVER, former: NEVER, losses: 0, mayBeDeleted: false };

export const isPermanent = ({ isPresent, deadline }: State): boolean => isPresent && deadline === NEVER;

/** What time may have done to the key by the instant at which the operation ran. */
function aged(state: State, { sentMs, repliedMs }: Operation, mayEvict: boolean): State[] {
  if (!state.isPresent || isPermanent(state)) return [state];
  const states = sentMs <= state.deadline.latestMs ? [state] : [];
  if (mayEvict || repliedMs >= state.deadline.earliestMs) {
    states.push({ ...state, isPresent: false, losses: state.losses + 1 });
    if (state.mayBeDeleted) states.push({ ...state, isPresent: false });
  }
  return states;
}

function explains(state: State, { action, sight, value }: Operation): boolean {
  if (sight === "unknown") return true;
  // PERSIST answers alike for a missing key and a permanent one.
  if (sight === "missing") return !state.isPresent || (action === "persist" && isPermanent(state));
  const isOtherValue = action === "read" && value !== undefined && value !== state.value;
  return sight === "present" && state.isPresent && !isOtherValue;
}

function applied(state: State, operation: Operation): State {
  const { action, value, sentMs, repliedMs } = operation;
  if (action === "delete") return { ...state, isPresent: false };
  if (!setsDeadline(operation))
    return state.isPresent && sentMs > state.former.latestMs ? { ...state, former: NEVER } : state;
  const deadline = deadlineOf(operation);
  return {
    isPresent: true,
    value: action === "write" || action === "claim" ? value : state.value,
    deadline,
    former: state.deadline === NEVER ? state.former : state.deadline,
    losses: state.losses,
    mayBeDeleted: action === "expire" && repliedMs >= deadline.earliestMs,
  };
}

/** Every order in which the server may have run a round. */
function ordersOf(round: Round): Round[] {
  if (round.every(({ client }) => client === round[0]?.client)) return [round];
  return round
    .filter((operation) => operation === round.find(({ client }) => client === operation.client))
    .flatMap((first) => ordersOf(round.filter((it) => it !== first)).map((rest) => [first, ...rest]));
}

function named(state: State, operation: Operation, mayEvict: boolean): Omit<Anomaly, "history"> {
  const { sight, sentMs, repliedMs } = operation;
  const { deadline, former } = state;
  if (sight === "odd") return { name: "odd reply", says: () => "no state of the key explains this reply" };
  if (sight === "present") {
    if (!state.isPresent) return { name: "revived", says: () => "the key was gone, and nothing wrote it" };
    if (sentMs <= deadline.latestMs) return { name: "revived", says: () => "that value had been replaced" };
    return {
      name: "read after its deadline",
      says: (at) => `it was there at ${at(sentMs)}, and due by ${at(deadline.latestMs)}`,
    };
  }
  const says: Anomaly["says"] = (at) =>
    `it was missing by ${at(repliedMs)}, and ${deadline === NEVER ? "had no deadline" : `not due before ${at(deadline.earliestMs)}`}`;
  if (mayEvict) return { name: "evicted without a deadline", says };
  const earlyMs = deadline.earliestMs - repliedMs;
  if (repliedMs < former.earliestMs) return { name: "gone early", earlyMs, says };
  // A server that is early with every key is early with renewed ones too, so the nearer deadline gets the blame.
  return earlyMs > Math.max(repliedMs - former.earliestMs, FAR_MS)
    ? { name: "renewal lost", earlyMs, says }
    : { name: "gone early", mayBe: "renewal lost", says };
}

/** The orders of a race may fail for different reasons. One that a wrong deadline explains is the plainest. */
const PLAINEST: readonly AnomalyName[] = ["read after its deadline", "gone early"];

/**
 * Follows every way in which a correct server could have given these replies. An anomaly is a reply that
 * leaves none. A wider interval only adds ways, so a stall never makes one.
 */
export function check(history: KeyHistory, mayEvict = false): Verdict {
  let states = [UNBORN];
  for (const [index, round] of history.rounds.entries()) {
    const failures: Omit<Anomaly, "history">[] = [];
    const step = (before: State[], operation: Operation): State[] => {
      const after = before
        .flatMap((state) => aged(state, operation, mayEvict))
        .filter((state) => explains(state, operation))
        .map((state) => applied(state, operation));
      if (before[0] && after.length === 0) failures.push(named(before[0], operation, mayEvict));
      return after;
    };
    const before = states;
    states = ordersOf(round).flatMap((order) => order.reduce(step, before));
    const unexplained = failures.find(({ name }) => PLAINEST.includes(name)) ?? failures[0];
    if (unexplained && states.length === 0) {
      const rounds = history.rounds.slice(0, index + 1);
      return { states, anomaly: { ...unexplained, history: { ...history, rounds } } };
    }
  }
  return { states };
}
