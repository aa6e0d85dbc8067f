import type { Suite } from "../../src/core/index.ts";
import { lazyFreeing, log, replicas } from "./copies.ts";
import witnesses from "./witnesses.ts";

export default {
  name: "deletions",
  about: "Each way in which a key goes, against each thing that has to notice.",
  scenarios: [...witnesses, log, ...replicas, lazyFreeing],
  claims: [],
} satisfies Suite;
