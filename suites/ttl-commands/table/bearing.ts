import { type Bearing, RUN_ARGUMENTS, type Rule, weakly } from "../../../src/core/index.ts";
import { rule } from "../../rules/index.ts";
import { onKeys, partOf, topicOf, withEffects } from "../bearings.ts";
import { type Cell, nameOf, rolesOf } from "./cells.ts";

function topicOfCell({ line }: Cell): string {
  const [, scripted] = line.split(RUN_ARGUMENTS);
  return scripted ? `${topicOf(scripted)} in a script` : topicOf(line);
}

function onOwnType(cell: Cell): Bearing {
  const { state, isIdle, answersForDeadline, isConditional, reply } = cell;
  const isLive = state === "live";
  if (reply) return weakly(reply);
  return onKeys(cell.rule, rolesOf(cell), {
    answersForDeadline,
    isConditional,
    isWeak: isIdle || !isLive,
    isTimeless: !isLive,
    control: isLive ? nameOf({ ...cell, state: "permanent" }) : undefined,
  });
}

/** The whole cell is `own`'s. What follows from the reply in its control does so here too. */
function besideControl(own: Rule, control: Cell): Bearing {
  const effects = Object.keys(onOwnType(control).effects ?? {}).map((field) => [field, own]);
  return { rule: own, effects: Object.fromEntries(effects), control: nameOf(control) };
}

function onForeignKey(cell: Cell): Bearing {
  const own = cell.needsMissingKey ? rule.nxSeesEveryType : rule.wrongTypeRefused;
  const deadlines = cell.isIdle ? {} : partOf(rolesOf(cell), ".ttl", cell.rule);
  return withEffects(besideControl(own, { ...cell, sample: cell.companion }), deadlines);
}

/** The row says what its command does to a deadline. The key's state and the field give the rest. */
export function bearingOf(cell: Cell): Bearing {
  const topic = topicOfCell(cell);
  if (cell.state === "expired")
    return { ...besideControl(rule.expiredReadsAsMissing, { ...cell, state: "missing" }), topic };
  return { ...(cell.isForeign ? onForeignKey(cell) : onOwnType(cell)), topic };
}
