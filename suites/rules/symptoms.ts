import type { Symptom, Value } from "../../src/core/index.ts";

/** Its title ends in the topics, as that of a rule's own fault does. */
export const symptom = (id: string, title: string): Symptom => ({
  id,
  says: (topics) => (topics ? `${title}, with ${topics}` : title),
});

/** How much a count, a list or a yes or no reports. */
export const sizeOf = (value: Value | undefined): number =>
  Array.isArray(value) ? value.length : Number(value ?? 0);
