import { scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { type DeadlineKept, writeSamples } from "../support/samples.ts";
import { DOWN_MS, saveDyingKeys } from "./downtime.ts";

type Observed =
  | "keys saved"
  | "keys held after the restart"
  | "keys counted as expired"
  | "GET of a key that expired meanwhile"
  | DeadlineKept<"loaded">;

export default scenario<Observed>({
  id: "persistence/primary-loads-snapshot",
  about:
    "A restart from a snapshot across a deadline: what is dropped, and what keeps its value and deadline.",
  rules: [rule.deadlinesSurviveRestart, rule.loadDropsExpired, rule.liveKeysStay],
  needs: ["restart"],
  async run(redis) {
    const observeSamples = await writeSamples(redis);
    const deadlineMs = await saveDyingKeys(redis);
    await redis.aside(() => redis.observe(weakly(rule.liveKeysStay), "keys saved", "DBSIZE"));
    await redis.ensureBefore(deadlineMs, "counting the keys");

    await redis.restart({ downMs: DOWN_MS });
    const dropped = { ...weakly(rule.loadDropsExpired), control: "loaded: string" };
    await redis.aside(async () => {
      await redis.observe(dropped, "keys held after the restart", "DBSIZE");
      // Had the keys been loaded, the cycle could have removed them by now, but it would have counted them.
      redis.record(dropped, "keys counted as expired", await redis.figure("expired_keys"));
    });
    await redis.observe(
      weakly(rule.deadlinesSurviveRestart, "a snapshot"),
      "GET of a key that expired meanwhile",
      "GET",
      "dying:0",
    );
    await observeSamples(rule.deadlinesSurviveRestart, redis, "loaded");
  },
});
