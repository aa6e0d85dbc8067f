import type { Suite } from "../../src/core/index.ts";
import { claims } from "./claims.ts";
import cycleSettings from "./cycle-settings.ts";
import infoFields from "./info-fields.ts";
import policyNames from "./policy-names.ts";
import ranges from "./ranges.ts";
import values from "./values.ts";

export default {
  name: "defaults",
  about: "The defaults and ranges of the settings that the articles quote.",
  scenarios: [values, ranges, policyNames, cycleSettings, infoFields],
  claims,
} satisfies Suite;
