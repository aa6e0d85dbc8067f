import { expect, test } from "vitest";
import { RULES } from "./index.ts";

test("no two rules share an id or a fault", () => {
  for (const field of ["id", "fault"])
    expect(new Set(RULES.map((rule) => rule[field])).size).toBe(RULES.length);
});
