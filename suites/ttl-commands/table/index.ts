import { type Command, type Scenario, type Session, scenario, typed } from "../../../src/core/index.ts";
import { rulesOf, withEffects } from "../bearings.ts";
import {
  COUNTED,
  EFFECT_NEEDS,
  EFFECTS,
  type Effects,
  HELD_EFFECT_NEEDS,
  HELD_EFFECTS,
  replyOnly,
  type Watch,
  watchCounters,
  watchEffects,
  watchHeldEffects,
} from "../effects.ts";
import { bearingOf } from "./bearing.ts";
import { type Cell, crossTypeCells, emptiedPermanentCells, ownTypeCells } from "./cells.ts";
import { FAMILIES, type Family } from "./rows.ts";
import { runCells } from "./run.ts";

const probesOf = ({ probe }: Family): Command[] => (probe ? [typed(probe)] : []);

const effectCells = (family: Family): Cell[] =>
  ownTypeCells(family).filter(({ state }) => state !== "permanent");

/** The cycle could find such a key before the command does, or after it. */
const isHeld = ({ state, mayBeHeld = false }: Cell): boolean => state === "expired" || mayBeHeld;
const isNotHeld = (cell: Cell): boolean => !isHeld(cell);

function trying(
  cells: readonly Cell[],
  startWatch: (redis: Session) => Watch | Promise<Watch>,
  effects: Effects = {},
  isChosen: (cell: Cell) => boolean = () => true,
): Pick<Scenario, "rules" | "run"> {
  const cases = cells
    .map((cell, index) => ({ cell, index, bearing: withEffects(bearingOf(cell), effects) }))
    .filter(({ cell }) => isChosen(cell));
  return {
    rules: rulesOf(cases.map(({ bearing }) => bearing)),
    run: async (redis) => runCells(redis, cases, await startWatch(redis)),
  };
}

/** Three scenarios a family: one that any server can run, one that looks behind the replies, and one that takes DEBUG too. */
export const table: readonly Scenario[] = FAMILIES.flatMap((family) => [
  scenario({
    id: `ttl-commands/${family.name}`,
    about: "Each command's reply, and the value and deadline it leaves, for each state and type of key.",
    probes: probesOf(family),
    ...trying(
      [...ownTypeCells(family), ...crossTypeCells(family), ...emptiedPermanentCells(family)],
      () => replyOnly,
    ),
  }),
  scenario({
    id: `ttl-commands/${family.name}-effects`,
    about: "Each command's notifications and counters, on a missing key and on a live one.",
    needs: EFFECT_NEEDS,
    probes: probesOf(family),
    ...trying(effectCells(family), watchEffects, EFFECTS, isNotHeld),
  }),
  scenario({
    id: `ttl-commands/${family.name}-held`,
    about:
      "Each command's notifications and counters, where an expired key is still held before it or after it.",
    needs: HELD_EFFECT_NEEDS,
    probes: probesOf(family),
    ...trying(effectCells(family), watchHeldEffects, HELD_EFFECTS, isHeld),
  }),
]);

export const counters = scenario({
  id: "ttl-commands/counters",
  about: "Each common command's hits and misses, for a server whose notifications keyfall may not turn on.",
  needs: ["info"],
  ...trying(FAMILIES.filter(({ probe }) => !probe).flatMap(effectCells), watchCounters, COUNTED, isNotHeld),
});
