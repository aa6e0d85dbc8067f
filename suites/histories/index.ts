import type { Suite } from "../../src/core/index.ts";
import copies from "./copies.ts";
import scenarios from "./scenarios.ts";

export default {
  name: "histories",
  about: "Thousands of keys around their deadlines, judged by when each request left and its reply came.",
  scenarios: [...scenarios, ...copies],
  claims: [],
} satisfies Suite;
