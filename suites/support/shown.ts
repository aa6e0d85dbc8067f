import type { Value } from "../../src/core/index.ts";

/** A reply as it reads in a line of evidence. */
export const shown = (value: Value): string => (value === null ? "nil" : JSON.stringify(value));
