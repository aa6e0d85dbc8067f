import { type Profile, VirtualClock } from "../../../reference/index.ts";
import { changed, DATABASE_COUNT, OpenEngine, Slice } from "../../../reference/tools.ts";
import { groupBy } from "../../core/group-by.ts";

export interface Cycle {
  readonly profile: Profile;
  readonly hz: number;
  readonly effort: number;
  readonly freesLazily: boolean;
  /** Whether a client is told of each expired key. */
  readonly sendsEvents: boolean;
}

export interface ModelKey {
  readonly deadlineMs: number;
  readonly database: number;
  readonly allocations: number;
  /** The run lasts until these have gone, and reports on them alone. */
  readonly isWatched: boolean;
  /** Another key is written when it has gone. */
  readonly isReplaced: boolean;
}

export interface Model {
  /** Soonest first. */
  readonly keys: readonly ModelKey[];
  /** How many of the server's keys each stands for. */
  readonly scale: number;
  readonly startMs: number;
  readonly seed: number;
  /** How many times longer than usual the processor takes over a key. */
  readonly slowness?: number;
}

export interface Removal {
  readonly deadlineMs: number;
  readonly goneMs: number;
}

/** A server with light traffic. Each request lets a cycle that is behind run for another millisecond. */
const REQUEST_GAP_MS = 50;
/** With dearer keys, one round of the cycle would outlast a fast cycle's whole budget. */
const MAX_COST_SCALE = 16;
/** Skipped ticks must not overlook more deadlines than this share of the keys. */
const SKIPPED_SHARE = 0.02;
const EPOCH_MS = Date.UTC(2025, 0);
const NEVER_MS = 2 * EPOCH_MS;

/**
 * Runs the engine's own cycle on a sample of a server's deadlines. Each key costs as much time as those that it
 * stands for, and each cycle that stops by itself stands for as many ticks. Past that, time is stretched as a whole.
 */
export function removalsOf({ keys, scale, startMs, seed, slowness = 1 }: Model, cycle: Cycle): Removal[] {
  const costScale = Math.min(scale, MAX_COST_SCALE);
  const stretch = scale / costScale;
  const toModel = (timeMs: number): number =>
    EPOCH_MS + Math.min(Math.round((timeMs - startMs) / stretch), EPOCH_MS);
  const { profile, hz, effort } = cycle;
  const { costs } = profile;
  const expireKeyUs =
    (costs.expireKeyAtScaleUs + (cycle.sendsEvents ? costs.expiryEventUs : 0)) * costScale * slowness;
  const periodMs = 1000 / hz;
  const clock = new VirtualClock(EPOCH_MS);
  const engine = new OpenEngine({
    clock,
    seed,
    settings: { hz, "active-expire-effort": effort },
    profile: changed(profile, {
      costs: {
        visitKeyUs: costs.visitKeyUs * costScale,
        rehashBucketUs: costs.rehashBucketUs * costScale,
        expireKeyUs,
      },
      cycle: { roundsPerClockCheck: Math.ceil(profile.cycle.roundsPerClockCheck / costScale) },
    }),
  });
  const { keyspace, events } = engine.cache;
  const name = Slice.of(Buffer.alloc(4));
  /** By entry. Entries count from 1. */
  const held: (ModelKey | undefined)[] = [undefined];
  let named = 0;
  const add = (database: number, deadlineMs: number): number => {
    const db = keyspace.database(database % DATABASE_COUNT);
    name.bytes.writeUInt32LE(named++);
    const entry = db.add(name);
    db.setDeadline(entry, deadlineMs);
    return entry;
  };
  for (const [id, { length }] of groupBy(keys, ({ database }) => database % DATABASE_COUNT)) {
    const db = keyspace.database(id);
    for (const table of [db.keys, db.deadlines]) table.reserve(length);
  }
  for (const key of keys) held[add(key.database, toModel(key.deadlineMs))] = key;

  const removals: Removal[] = [];
  const toReplace: ModelKey[] = [];
  events.removing.on((entry) => {
    const key = held[entry] as ModelKey;
    if (!cycle.freesLazily)
      clock.spend(((key.allocations - 1) * costs.freeAllocationUs * costScale * slowness) / 1000);
    if (key.isReplaced) toReplace.push(key);
    if (!key.isWatched) return;
    const lateMs = (clock.now() - toModel(key.deadlineMs)) * stretch;
    removals.push({ deadlineMs: key.deadlineMs, goneMs: key.deadlineMs + lateMs });
  });

  let [hasStoppedByChance, busyTicks, owedTicks, due] = [false, 0, 0, 0];
  events.cycleEnded.on((_ms, _share, ranOutOfTime) => {
    // A table's end, or a wait for it to shrink, comes once however large it is.
    hasStoppedByChance =
      !ranOutOfTime &&
      keyspace.databases.some(
        ({ deadlines, cycleCursor }) =>
          deadlines.size > 0 && cycleCursor !== 0 && !deadlines.isTooSparseToSweep,
      );
  });
  events.ticked.on(() => {
    busyTicks++;
    if (!hasStoppedByChance) return;
    const deadlineAt = (index: number): number =>
      toModel(keys[index]?.deadlineMs ?? Number.POSITIVE_INFINITY);
    while (deadlineAt(due) < Math.floor(clock.now())) due++;
    const quietMs = deadlineAt(due + Math.floor(SKIPPED_SHARE * keys.length)) - clock.now();
    owedTicks += Math.max(costScale - busyTicks, 0);
    clock.block(Math.max(Math.floor(Math.min(owedTicks, quietMs / periodMs)), 0) * periodMs);
    owedTicks %= 1;
    busyTicks = 0;
  });

  const watched = keys.filter(({ isWatched }) => isWatched).length;
  while (removals.length < watched) {
    engine.advance(REQUEST_GAP_MS);
    engine.call("PING");
    for (const { database } of toReplace.splice(0)) add(database, NEVER_MS);
  }
  engine.close();
  return removals;
}
