import type { Suite } from "../../src/core/index.ts";
import acrossDatabases from "./across-databases.ts";
import { inTheBackground, timeLimit, timeOverTheLimit } from "./as-a-process.ts";
import beforeEachCommand from "./before-each-command.ts";
import candidates from "./candidates.ts";
import { claims } from "./claims.ts";
import commandsWhenFull from "./commands-when-full.ts";
import expiredVictims from "./expired-victims.ts";
import expiryMakesRoom from "./expiry-makes-room.ts";
import limitOf2mb from "./limit-of-2mb.ts";
import limitOf128kb from "./limit-of-128kb.ts";
import { alwaysRoomUnder, nothingLeftUnder } from "./past-the-limit.ts";
import { isAllkeys, POLICIES } from "./policies.ts";
import scriptsWhenFull from "./scripts-when-full.ts";
import timeLeft from "./time-left.ts";
import transactionsWhenFull from "./transactions-when-full.ts";
import untilUnderTheLimit from "./until-under-the-limit.ts";
import { victimsUnder } from "./victims.ts";
import { logBuffer, replies, tableGrowth } from "./what-counts.ts";

export default {
  name: "eviction-policy",
  about: "Which keys each maxmemory policy takes, when it acts, and what happens when it cannot.",
  scenarios: [
    ...POLICIES.map(victimsUnder),
    limitOf2mb,
    limitOf128kb,
    ...POLICIES.map((policy) => (isAllkeys(policy) ? alwaysRoomUnder(policy) : nothingLeftUnder(policy))),
    commandsWhenFull,
    ...scriptsWhenFull,
    ...beforeEachCommand,
    untilUnderTheLimit,
    timeLeft,
    expiredVictims,
    expiryMakesRoom,
    acrossDatabases,
    ...transactionsWhenFull,
    candidates,
    timeLimit,
    inTheBackground,
    timeOverTheLimit,
    replies,
    logBuffer,
    tableGrowth,
  ],
  claims,
} satisfies Suite;
