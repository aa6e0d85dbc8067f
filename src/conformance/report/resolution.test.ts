import { expect, test } from "vitest";
import { RESOLUTION } from "../../core/resolution.ts";
import { resolutionLines } from "./resolution.ts";

const reached = (target: string, value: number | null) => ({
  suite: "histories",
  scenario: "histories/around-deadlines",
  observation: RESOLUTION,
  target,
  value,
});

test("the resolution is stated for each server, with a remark where it earns no rule", () => {
  expect(resolutionLines({ keyFigures: [] })).toEqual([]);
  expect(
    resolutionLines({ keyFigures: [reached("near", 3.2), reached("far", 41), reached("stuck", null)] }),
  ).toEqual([
    "Resolution for keys that go early or late: 3.2 ms on near, 41 ms on far (earning a rule on timing takes 5 ms), none on stuck (earning a rule on timing takes 5 ms)",
  ]);
});
