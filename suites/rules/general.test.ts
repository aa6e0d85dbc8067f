import { GENERAL_RULES } from "../../src/core/index.ts";
import * as broken from "../../src/dev/testing/broken-commands.ts";
import { plant } from "../../src/dev/testing/planted-bugs.ts";
import { testBreakers } from "../../src/dev/testing/rule-breakers.ts";

const dropsClientsOfPersist = plant("persist", (client) => client.transport?.close());

testBreakers(GENERAL_RULES, {
  commandsExist: { engine: broken.lacking("hset"), scenario: "ttl-commands/hashes" },
  toolsExist: { engine: broken.lacking("object|idletime"), scenario: "ttl-commands/plain-calls" },
  setUpWorks: { engine: broken.refusesLongLifetimes, scenario: "ttl-commands/options" },
  keepsAnswering: { engine: dropsClientsOfPersist, scenario: "ttl-commands/plain-calls" },
  errorWording: { engine: broken.wordsSyntaxErrorsOtherwise, scenario: "ttl-commands/options" },
});
