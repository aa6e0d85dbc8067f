import type { Suite } from "../../src/core/index.ts";
import { budgetClaims } from "./claims/budgets.ts";
import { frequencyClaims } from "./claims/frequency.ts";
import { reachClaims } from "./claims/reach.ts";
import { samplingClaims } from "./claims/sampling.ts";
import databaseOrder from "./database-order.ts";
import dynamicHz from "./dynamic-hz.ts";
import fastCycle, { fastCycleWithEffort } from "./fast-cycle.ts";
import { againstReaders, amongPermanent } from "./few-deadlines.ts";
import { averageTtl, expiredFields, staleEstimate } from "./figures-in-info.ts";
import fullWalk from "./full-walk.ts";
import keyOrder from "./key-order.ts";
import { doubledHz, period, raisedHz, staleTrigger } from "./period.ts";
import { effort, rounds } from "./rounds.ts";
import slowBudget from "./slow-budget.ts";

export default {
  name: "active-cycle",
  about: "The periodic cycle seen from outside: when it runs, what it looks at, and when it stops.",
  scenarios: [
    period,
    doubledHz,
    raisedHz,
    databaseOrder,
    keyOrder,
    rounds,
    effort,
    slowBudget,
    fastCycle,
    fastCycleWithEffort,
    staleTrigger,
    amongPermanent,
    againstReaders,
    fullWalk,
    averageTtl,
    expiredFields,
    staleEstimate,
    dynamicHz,
  ],
  claims: [...frequencyClaims, ...samplingClaims, ...budgetClaims, ...reachClaims],
} satisfies Suite;
