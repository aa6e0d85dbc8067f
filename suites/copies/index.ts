import type { Suite } from "../../src/core/index.ts";
import { FIELD_DEADLINES } from "../support/samples.ts";
import { copyScenario } from "./copying.ts";
import { playEnds } from "./ends-of-keys.ts";
import { playFieldCases } from "./field-cases.ts";

const endsOfKeys = copyScenario({
  id: "copies/ends-of-keys",
  about: "Keys of each type end in each way, beside live keys of the same name in other databases.",
  fill: playEnds,
});

const hashFields = copyScenario({
  id: "copies/hash-fields",
  about: "Each command on hash fields meets a permanent, a live, a dying and a dead field.",
  probes: FIELD_DEADLINES,
  fill: playFieldCases,
});

export default {
  name: "copies",
  about: "Whether a replica, a snapshot, the log, DUMP and MIGRATE give the whole keyspace as it was.",
  scenarios: [endsOfKeys, hashFields],
  claims: [],
} satisfies Suite;
