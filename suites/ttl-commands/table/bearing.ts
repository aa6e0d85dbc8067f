import { type Bearing, RUN_ARGUMENTS } from "../../../src/core/index.ts";
import { rule } from "../../rules/index.ts";
import { onKeys, partOf, topicOf } from "../bearings.ts";
import { type Cell, nameOf, rolesOf } from "./cells.ts";

function topicOfCell({ line }: Cell): string {
  const [, scripted] = line.split(RUN_ARGUMENTS);
  return scripted ? `${topicOf(scripted)} in a script` : topicOf(line);
}

function onForeignKey(cell: Cell): Bearing {
  return {
    rule: cell.needsMissingKey ? rule.nxSeesEveryType : rule.wrongTypeRefused,
    effects: cell.isIdle ? {} : partOf(rolesOf(cell), ".ttl", cell.rule),
    control: nameOf({ ...cell, sample: cell.companion }),
  };
}

function onOwnType(cell: Cell): Bearing {
  const { state, isIdle, answersForDeadline, isConditional, reply } = cell;
  const isLive = state === "live";
  if (reply)
    return { rule: reply, isWeak: true, effects: isLive ? partOf(rolesOf(cell), ".ttl", cell.rule) : {} };
  return onKeys(cell.rule, rolesOf(cell), {
    answersForDeadline,
    isConditional,
    isWeak: isIdle || !isLive,
    isTimeless: !isLive,
    control: isLive ? nameOf({ ...cell, state: "permanent" }) : undefined,
  });
}

/** The row says what its command does to a deadline. The key's state and the field give the rest. */
export function bearingOf(cell: Cell): Bearing {
  const topic = topicOfCell(cell);
  if (cell.state === "expired")
    return { rule: rule.expiredReadsAsMissing, control: nameOf({ ...cell, state: "missing" }), topic };
  return { ...(cell.isForeign ? onForeignKey(cell) : onOwnType(cell)), topic };
}
