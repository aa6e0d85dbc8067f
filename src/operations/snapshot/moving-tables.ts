import { sum } from "simple-statistics";
import type { TableShape } from "../../../reference/tools.ts";

/** How well the memory of a server without keys is known. */
const UNSURE_BYTES = 256 * 1024;
/** What scripts, statistics and a few clients take, and how far the weight of the keys may be off beside the arrays. */
const [OTHER_BYTES, OTHER_SHARE] = [1024 * 1024, 1 / 8];

/**
 * The tables that still had the array from before their last doubling, with what it took. The ticks free that within
 * seconds, so it is taken to be there only if it accounts for `spareBytes`, the memory that nothing else explains.
 */
export function movingAmong<Table extends { readonly size: number }>(
  tables: readonly Table[],
  shape: TableShape,
  spareBytes: number,
): (Table & { readonly oldBytes: number })[] {
  const moving: Table[] = [];
  let leftBytes = spareBytes;
  for (const table of tables) {
    const bytes = shape.arrayBytes(table.size) / 2;
    if (!shape.mayBeMoving(table.size) || bytes < UNSURE_BYTES || leftBytes < bytes - UNSURE_BYTES / 2)
      continue;
    moving.push(table);
    leftBytes -= bytes;
  }
  // An old array weighs most while all the keys are still in it.
  const mostBytes = sum(moving.map(({ size }) => shape.oldArrayBytes(size)));
  if (spareBytes > OTHER_BYTES + (1 + OTHER_SHARE) * mostBytes) return [];
  const share = Math.min(spareBytes / mostBytes, 1);
  return moving.map((table) => ({ ...table, oldBytes: share * shape.oldArrayBytes(table.size) }));
}
