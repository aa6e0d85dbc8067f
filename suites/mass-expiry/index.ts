import type { Suite } from "../../src/core/index.ts";
import bystanders from "./bystanders.ts";
import { claims } from "./claims.ts";
import { drain1k, drain10k, drain50k, drain150k } from "./drain.ts";

export default {
  name: "mass-expiry",
  about: "How fast the periodic cycle removes many keys that share one deadline.",
  scenarios: [bystanders, drain1k, drain10k, drain50k, drain150k],
  claims,
} satisfies Suite;
