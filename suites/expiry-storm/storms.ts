import { stormScenario } from "./storm.ts";

const NO_JITTER = {
  label: "one deadline",
  spreadMs: 0,
  scaling: "all share one deadline, and only the 8-hour wait for it is cut",
};

export const WIDE_JITTER = {
  label: "±30% jitter",
  spreadMs: 3600,
  scaling: "the 4.8 hours that ±30% of 8 hours span are compressed into 3.6 s",
};

export const SMALL_JITTER = {
  label: "0 to 300 s added",
  spreadMs: 3000,
  scaling: "the 300 s of jitter are compressed into 3 s",
};

export const oneDeadline = stormScenario({ name: "one-deadline", ...NO_JITTER, isFull: false });
export const oneDeadlineFull = stormScenario({
  name: "one-deadline-memory-full",
  ...NO_JITTER,
  isFull: true,
});
export const wideJitter = stormScenario({ name: "wide-jitter", ...WIDE_JITTER, isFull: false });
export const wideJitterFull = stormScenario({
  name: "wide-jitter-memory-full",
  ...WIDE_JITTER,
  isFull: true,
});
export const smallJitter = stormScenario({ name: "small-jitter", ...SMALL_JITTER, isFull: false });
