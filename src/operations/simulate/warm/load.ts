import type { Collection, Layout } from "../../../../reference/tools.ts";
import { HashValue, type OpenEngine, RdbType, readValue, Slice } from "../../../../reference/tools.ts";
import type { Tables } from "../../snapshot/census.ts";
import { KeyScale } from "../../snapshot/key-scale.ts";
import { fromSnapshot, NOT_RECORDED, type SnapshotFile } from "../../snapshot/snapshot-file.ts";
import { DatabaseSlots } from "../database-slots.ts";
import { isInSample, type KeySample } from "../key-sample.ts";
import { Ballast } from "./ballast.ts";

/** What a replay needs to start from a snapshot. */
export interface WarmLoad {
  readonly path: string;
  /** The time on the snapshot's clock at which the trace begins. */
  readonly originMs: number;
  readonly keys: number;
  readonly bytes: number;
  readonly tables: ReadonlyMap<number, Tables>;
  readonly sample: KeySample;
  /** The names of the collections that are loaded as `Ballast`, as binary strings. */
  readonly bulky: ReadonlySet<string>;
}

/** Its name, and a text's bytes, last until the next key. */
export interface WarmKey {
  readonly database: number;
  readonly name: Slice;
  readonly value: Buffer | Collection;
  /** Infinity for none. */
  readonly deadlineMs: number;
  readonly idleSeconds: number | undefined;
  readonly frequency: number | undefined;
}

type OnUnsampled = (key: Slice, hasTtl: boolean) => void;

const FAR_MS = Number.MAX_SAFE_INTEGER;

/** The engine holds no module's value and no array, so a text of the same weight stands in. */
const isOpaque = ({ type, origin }: SnapshotFile): boolean =>
  type === RdbType.module ||
  type === RdbType.array ||
  type === RdbType.earlyHashListpackWithDeadlines ||
  (type === RdbType.valkeyHashWithDeadlines && origin.profile.product !== "valkey");

/** The sample's live keys, with their times moved so that the trace begins at `startMs`. A server that starts drops dead keys too. */
export function warmKeys(
  { path, originMs, tables, sample, bulky }: WarmLoad,
  layout: Layout,
  startMs: number,
  onUnsampled?: OnUnsampled,
): Generator<WarmKey> {
  const moved = (deadlineMs: number): number => Math.min(Math.round(deadlineMs - originMs + startMs), FAR_MS);
  return fromSnapshot(path, function* (file) {
    const [scale, slots] = [new KeyScale(file), new DatabaseSlots(tables.keys())];
    const gapSeconds = Math.floor((originMs - file.origin.takenMs) / 1000);
    while (file.next()) {
      const isWanted = file.deadlineMs >= originMs && isInSample(sample, file.key);
      const isBulky = bulky.size > 0 && file.type !== RdbType.string && bulky.has(file.key.text());
      if (!isWanted || isBulky || isOpaque(file)) scale.weigh();
      if (!isWanted && file.deadlineMs >= originMs) onUnsampled?.(file.key, Number.isFinite(file.deadlineMs));
      if (!isWanted) continue;
      const value = isBulky
        ? new Ballast(scale.bytes, scale.allocations)
        : isOpaque(file)
          ? Buffer.alloc(scale.bytes, "v")
          : readValue(file.reader, file.type, layout);
      if (value instanceof HashValue && value.earliestDeadlineMs < Number.POSITIVE_INFINITY) {
        for (const [field] of value.entries())
          if (value.deadlineMs(field) < FAR_MS)
            value.setDeadline(field, moved(Number(value.deadlineMs(field))));
      }
      yield {
        database: slots.of(file.database),
        name: file.key,
        value,
        deadlineMs: file.deadlineMs === Number.POSITIVE_INFINITY ? file.deadlineMs : moved(file.deadlineMs),
        idleSeconds: file.idleSeconds === NOT_RECORDED ? undefined : file.idleSeconds + gapSeconds,
        frequency: file.frequency === NOT_RECORDED ? undefined : file.frequency,
      };
    }
  });
}

/** As a server loads its snapshot: into tables of their full size, with no eviction. */
export function loadIntoEngine(
  engine: OpenEngine,
  warm: WarmLoad,
  startMs: number,
  onUnsampled?: OnUnsampled,
): void {
  const { cache } = engine;
  const { keyspace, values, access } = cache;
  const slots = new DatabaseSlots(warm.tables.keys());
  for (const [database, sizes] of warm.tables) {
    const db = keyspace.database(slots.of(database));
    for (const table of ["keys", "deadlines"] as const)
      if (sizes[table] > 0) db[table].reserve(Math.ceil(sizes[table] * warm.sample.share));
  }
  const text = new Slice();
  for (const { database, name, value, deadlineMs, idleSeconds, frequency } of warmKeys(
    warm,
    cache,
    startMs,
    onUnsampled,
  )) {
    const db = keyspace.database(database);
    const entry = db.replace(name, db.find(name), "string");
    if (deadlineMs !== Number.POSITIVE_INFINITY) db.setDeadline(entry, deadlineMs);
    if (Buffer.isBuffer(value)) values.setString(entry, text.point(value, 0, value.length));
    else values.setCollection(entry, value);
    access.restore(entry, idleSeconds, frequency);
  }
}
