import { afterAll, expect, it } from "vitest";
import { PLANTED_BUGS } from "../../dev/testing/planted-bugs.ts";
import { engineTarget } from "../../servers/engine.ts";
import { closeTargets, openTargets } from "../../servers/index.ts";
import { type FuzzOptions, fuzz } from "./fuzz.ts";
import { commandsOf } from "./step.ts";

const untilCompared = (steps: number): FuzzOptions => ({
  seed: 1,
  shouldGoOn: (tally) => tally.steps < steps,
});

afterAll(() => closeTargets());

it("reports nothing for real Redis against itself", async () => {
  const [oracle, subject] = await openTargets(["redis:7.2", "redis:7.2"]);
  const { divergence, unconfirmed, tally } = await fuzz(oracle, subject, untilCompared(4000));
  expect(divergence ?? unconfirmed.shortest).toBeUndefined();
  expect(tally.stepsPastDeadline).toBeGreaterThan(0);
});

it("finds a planted bug with real Redis as the oracle", async () => {
  const [oracle] = await openTargets(["redis:7.2"]);
  const broken = engineTarget("broken", "7.2", PLANTED_BUGS["HSET adds to an expired hash"]);
  const { divergence } = await fuzz(oracle, broken, untilCompared(50_000));
  expect(divergence?.steps.flatMap(commandsOf).flat()).toContain("HSET");
});
