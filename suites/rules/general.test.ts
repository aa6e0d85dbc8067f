import { GENERAL_RULES } from "../../src/core/index.ts";
import * as broken from "../../src/testing/broken-commands.ts";
import { testBreakers } from "../../src/testing/rule-breakers.ts";

testBreakers(GENERAL_RULES, {
  commandsExist: { engine: broken.lacking("hset"), scenario: "ttl-commands/hashes" },
  toolsExist: { engine: broken.lacking("object|idletime"), scenario: "ttl-commands/plain-calls" },
  setUpWorks: { engine: broken.refusesLongLifetimes, scenario: "ttl-commands/options" },
  errorWording: { engine: broken.wordsSyntaxErrorsOtherwise, scenario: "ttl-commands/options" },
});
