import type { Suite } from "../../src/core/index.ts";
import noTouch from "./no-touch.ts";
import pause from "./pause.ts";
import tracking from "./tracking.ts";

export default {
  name: "clients",
  about: "What client-side caching, CLIENT PAUSE and NO-TOUCH do to expiry and eviction, and learn of them.",
  scenarios: [...tracking, ...pause, noTouch],
  claims: [],
} satisfies Suite;
