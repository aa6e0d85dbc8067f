import type { OpenEngine } from "../../../../reference/tools.ts";
import { ByGroup, type KeyGroup } from "../key-groups.ts";
import type { Script } from "../script.ts";
import { KeyIndex } from "../trace/key-index.ts";

/** What a setting evicted of one group before the deadlines. */
export interface Loss extends KeyGroup {
  /** Different names. */
  keys: number;
  evictions: number;
}

/** Gives the losses so far. Rows that start empty have no names to tell apart. */
export function watchLosses(engine: OpenEngine, script: Script): () => Loss[] {
  if (script.isRows) return () => [];
  const losses = new ByGroup(script, (group): Loss => ({ ...group, keys: 0, evictions: 0 }));
  const names = new KeyIndex();
  engine.cache.events.evicted.on((database, key, wasLive) => {
    if (!wasLive) return;
    const [loss, known] = [losses.of(key), names.size];
    loss.evictions++;
    if (names.numberOf(key, database) === known) loss.keys++;
  });
  return () => [...losses.items.values()];
}
