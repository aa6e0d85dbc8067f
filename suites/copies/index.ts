import type { Suite } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { FIELD_DEADLINES } from "../support/samples.ts";
import { copyScenario } from "./copying.ts";
import { playEnds } from "./ends-of-keys.ts";
import { playFieldCases } from "./field-cases.ts";
import { playGeneratedCases } from "./generated-cases.ts";

const endsOfKeys = copyScenario({
  id: "copies/ends-of-keys",
  about: "Keys of each type end in each way, beside live keys of the same name in other databases.",
  fill: playEnds,
});

const hashFields = copyScenario({
  id: "copies/hash-fields",
  about: "Each command on hash fields meets a permanent, a live, a dying and a dead field.",
  rules: [rule.lastFieldEndsHash],
  probes: FIELD_DEADLINES,
  fill: playFieldCases,
});

const circumstances = copyScenario({
  id: "copies/circumstances",
  about: "Each command that changes a key runs in the generated circumstances.",
  fill: playGeneratedCases,
});

export default {
  name: "copies",
  about: "Whether a replica, a snapshot, the log, DUMP and MIGRATE give the whole keyspace as it was.",
  scenarios: [endsOfKeys, circumstances, hashFields],
  claims: [],
} satisfies Suite;
