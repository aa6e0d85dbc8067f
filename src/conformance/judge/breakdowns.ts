import { groupsOf } from "../../core/group-by.ts";
import { exact } from "../../core/observation.ts";
import { GENERAL_RULES } from "../../core/rule.ts";
import type { Breakdown } from "../record/format.ts";
import type { Attribution } from "./attribution.ts";
import type { Row } from "./scenario.ts";
import type { Trials } from "./trials.ts";

const { keepsAnswering } = GENERAL_RULES;

const DOES: Readonly<Record<Breakdown["kind"], string>> = {
  crash: "crashes",
  hang: "hangs",
  garbage: "breaks the protocol",
  "hang-up": "closes the connection",
};

type Cause = Pick<Breakdown, "kind" | "scope" | "command">;

export function titleOf({ kind, scope, command }: Cause): string {
  const when: Record<Breakdown["scope"], string> = {
    "plain call": `on ${command}`,
    "some calls": `on some calls of ${command}`,
    pipeline: "on a pipeline whose commands it takes one by one",
    later: "by itself, a while after its last reply",
    restart: "when it is restarted",
    scenario: "in a scenario, though not when its commands alone are sent again",
    once: "once, and not on a second try",
  };
  return `The server ${DOES[kind]} ${when[scope]}`;
}

/** Known files hold its digest, so it must never change. */
export const causeIdOf = ({ kind, scope, command = "" }: Cause): string =>
  `${kind}, ${scope} ${command}`.trim();

/** One row for each way in which a side broke down in a scenario. Only the subject's that repeat are divergences. */
export function breakdownRows(oracle: Trials, subject: Trials): Row[] {
  return Object.entries({ oracle, subject }).flatMap(([side, trials]) =>
    groupsOf(
      trials.flatMap(({ breakdowns = [] }) => breakdowns),
      causeIdOf,
    ).map(([breakdown]): Row => {
      const own = { value: breakdown.kind, steps: breakdown.steps };
      const other = { steps: [] };
      const status = side === "oracle" ? "error" : breakdown.scope === "once" ? "inconclusive" : "diverge";
      return {
        observation: `(${side === "oracle" ? "the oracle's " : ""}${causeIdOf(breakdown)})`,
        check: exact,
        status,
        oracle: side === "oracle" ? own : other,
        subject: side === "oracle" ? other : own,
        detail: status === "diverge" ? "" : `${side}: ${titleOf(breakdown)}: ${breakdown.ending}`,
        missing: [],
        undecided: {},
        breakdown,
      };
    }),
  );
}

export function attributeBreakdown({ status }: Row, breakdown: Breakdown): Attribution {
  // Which scenario meets a timer, or first asks a spare server, is chance.
  const isAnywhere = breakdown.isOfSpare || breakdown.scope !== "some calls" || undefined;
  const cause = { id: causeIdOf(breakdown), says: () => titleOf(breakdown) };
  return {
    status,
    rule: keepsAnswering,
    about: status === "error" ? [] : [keepsAnswering],
    upholds: [],
    breaches:
      status === "diverge" ? [{ rule: keepsAnswering, cause, topics: [], differences: [], isAnywhere }] : [],
    undecided: {},
  };
}
