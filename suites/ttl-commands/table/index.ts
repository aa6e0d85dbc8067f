import { type Command, type Scenario, scenario } from "../../../src/core/index.ts";
import {
  EFFECT_NEEDS,
  HELD_EFFECT_NEEDS,
  replyOnly,
  watchCounters,
  watchEffects,
  watchHeldEffects,
} from "../effects.ts";
import { typed } from "../inspect.ts";
import { type Cell, crossTypeCells, ownTypeCells } from "./cells.ts";
import { FAMILIES, type Family } from "./rows.ts";
import { runCells } from "./run.ts";

const probesOf = ({ probe }: Family): Command[] => (probe ? [typed(probe)] : []);

const effectCells = (family: Family): Cell[] =>
  ownTypeCells(family).filter(({ state }) => state !== "permanent");

/** Some releases store a key whose deadline is over, and the cycle could find that one too. */
const isHeld = ({ state, line }: Cell): boolean => state === "expired" || line.includes("PXAT 1000");

/** Three scenarios a family: one that any server can run, one that looks behind the replies, and one that takes DEBUG too. */
export const table: readonly Scenario[] = FAMILIES.flatMap((family) => [
  scenario({
    id: `ttl-commands/${family.name}`,
    about: "Each command's reply, and the value and deadline it leaves, for each state and type of key.",
    probes: probesOf(family),
    run: (redis) => runCells(redis, [...ownTypeCells(family), ...crossTypeCells(family)], replyOnly),
  }),
  scenario({
    id: `ttl-commands/${family.name}-effects`,
    about: "Each command's notifications and counters, on a missing key and on a live one.",
    needs: EFFECT_NEEDS,
    probes: probesOf(family),
    run: async (redis) =>
      runCells(redis, effectCells(family), await watchEffects(redis), (cell) => !isHeld(cell)),
  }),
  scenario({
    id: `ttl-commands/${family.name}-held`,
    about:
      "Each command's notifications and counters, where an expired key is still held before it or after it.",
    needs: HELD_EFFECT_NEEDS,
    probes: probesOf(family),
    run: async (redis) => runCells(redis, effectCells(family), await watchHeldEffects(redis), isHeld),
  }),
]);

export const counters = scenario({
  id: "ttl-commands/counters",
  about: "Each common command's hits and misses, for a server whose notifications keyfall may not turn on.",
  needs: ["info"],
  run(redis) {
    const cells = FAMILIES.filter(({ probe }) => !probe).flatMap(effectCells);
    return runCells(redis, cells, watchCounters(redis), (cell) => !isHeld(cell));
  },
});
