import { LIFETIMES, type Rule, SPECIMENS } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { axesOf, type Circumstances, EXPIRED, MISSING, OF_ANY_CALL } from "./axes.ts";
import { type Axes, type Choice, Meetings, tellingCases } from "./pairs.ts";
import { type Call, FAMILIES, type Family, isFedByOther } from "./rows.ts";

export interface Case {
  readonly call: Call;
  readonly under: Circumstances;
}

/** The table of every command has each write on an expired key. These only vary its circumstances. */
const EXPIRED_CASES_OF_A_WRITE = 2;

const casesFrom = (call: Call, choices: readonly Choice[]): Case[] =>
  choices.map((under) => ({ call, under: under as Circumstances }));

export const tellingCasesOf = (call: Call): Case[] =>
  casesFrom(call, tellingCases(call.line, axesOf(call) as Axes));

function casesOfCall(call: Call): Case[] {
  const live = tellingCasesOf(call);
  // What an expired field answers depends on whether the sweep came first.
  if (call.isOnField) return live;
  const expired = (call.isRead ? live : live.slice(0, EXPIRED_CASES_OF_A_WRITE)).map(({ under }) => ({
    call,
    under: { ...under, occupant: undefined, lifetime: EXPIRED },
  }));
  const values = new Set(expired.map((it) => controlOf(it).under.value));
  const controls = [...values].map((value) => ({ call, under: { value, lifetime: MISSING } }));
  return [...(call.isRead ? [] : live), ...controls, ...expired];
}

/** The same call on a key that never was, with the same value where that still shows in the outcome. */
export const controlOf = ({ call, under }: Case): Case => ({
  call,
  under: {
    value: isFedByOther(call) || call.line.includes("$e") ? under.value : undefined,
    lifetime: MISSING,
  },
});

/** Adds cases to these families, a call at a time, until all of their circumstances have met. */
function completePairs(table: Map<Family, Case[]>, families: readonly Family[], meetings: Meetings): void {
  for (const { under } of families.flatMap((family) => table.get(family) ?? []))
    meetings.add(under as Choice);
  let open = families.flatMap((family) => family.calls.map((call) => ({ family, call })));
  while (open.length > 0) {
    open = open.filter(({ family, call }) => {
      const axes = call.isRead ? { ...axesOf(call), lifetime: [EXPIRED] } : axesOf(call);
      const choice = meetings.nextCase(axes as Axes);
      if (!choice) return false;
      const under = call.isRead ? { ...choice, lifetime: EXPIRED } : choice;
      meetings.add(under);
      table.get(family)?.push(...casesFrom(call, [under]));
      return true;
    });
  }
}

function generate(): Map<Family, Case[]> {
  const table = new Map(FAMILIES.map((family) => [family, family.calls.flatMap(casesOfCall)]));
  const meetings = new Meetings();
  // Every pair has to meet on a server without the newer commands, and as far as it can on one without databases.
  for (const isLater of [false, true]) {
    const families = FAMILIES.filter(
      ({ probe, needsDatabases = false }) => !probe && needsDatabases === isLater,
    );
    completePairs(table, families, meetings);
  }
  return table;
}

let table: Map<Family, Case[]> | undefined;

/** The same in every run, whatever its seed. */
export function casesOf(family: Family): readonly Case[] {
  table ??= generate();
  return table.get(family) ?? [];
}

const plainly = (own: Rule, ...all: Circumstances[]): Case[] =>
  all.map((under) => ({
    call: { line: "PEXPIREAT key @ms", rule: own, answersForDeadline: true, values: SPECIMENS },
    under,
  }));

/** Each circumstance by itself, around the command that sets up every other case. The first has none. */
export const LONE_CASES: readonly Case[] = [
  ...plainly(rule.expireSetsDeadline, {}, ...SPECIMENS.map((value) => ({ value }))),
  ...plainly(rule.validLifetimes, ...LIFETIMES.map((lifetime) => ({ lifetime }))),
  ...Object.entries(OF_ANY_CALL).flatMap(([axis, levels]) =>
    plainly(rule.expireSetsDeadline, ...levels.slice(1).map((level) => ({ [axis]: level }))),
  ),
];
