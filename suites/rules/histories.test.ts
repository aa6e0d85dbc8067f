import {
  announcingIn,
  deadlinesOffBy,
  pexpireOnlyShortens,
  unlinkLeavesKey,
} from "../../src/dev/testing/broken-histories.ts";
import { testBreakers } from "../../src/dev/testing/rule-breakers.ts";
import { HISTORY_RULES } from "./histories.ts";

testBreakers(HISTORY_RULES, {
  livesUntilDeadline: { engine: deadlinesOffBy(-5), scenario: "histories/around-deadlines" },
  renewalsHold: { engine: pexpireOnlyShortens, scenario: "histories/around-deadlines" },
  goneKeysStayGone: {
    engine: unlinkLeavesKey,
    scenario: "histories/under-eviction",
    also: ["one-event-each"],
  },
  oneEventEach: { engine: announcingIn((own) => [own, own]), scenario: "histories/under-eviction" },
});
