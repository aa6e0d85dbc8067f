import { scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { LOG_ON } from "../support/disk.ts";
import { writeSamples } from "../support/samples.ts";
import { DOWN_MS, LIFETIME_MS } from "./downtime.ts";

export default scenario({
  id: "persistence/log-replay",
  about:
    "A restart from the log across a deadline. Nothing may expire mid-replay, or later commands would miss it.",
  rules: [rule.replayLosesNothing, rule.deadlinesSurviveRestart],
  needs: ["restart"],
  settings: LOG_ON,
  async run(redis) {
    const observeSamples = await writeSamples(redis);
    const earliestDeadlineMs = (await redis.time()) + LIFETIME_MS;
    await redis.sendAll([
      ["SET", "edited", 41, "PX", LIFETIME_MS],
      ["INCR", "edited"],
      ["SET", "persisted", "value"],
      ["PEXPIRE", "persisted", LIFETIME_MS],
      ["PERSIST", "persisted"],
      ["SET", "extended", "value", "PX", LIFETIME_MS],
      ["EXPIRE", "extended", 1000],
    ]);
    await redis.ensureBefore(earliestDeadlineMs, "the edits before the deadline");

    await redis.restart({ downMs: DOWN_MS });
    const removed = "GET of a key whose deadline was removed";
    const edited = {
      ...weakly(rule.deadlinesSurviveRestart, "a key edited before its deadline"),
      control: removed,
    };
    const replayed = {
      rule: rule.replayLosesNothing,
      topic: "a deadline that a later command lifts",
      control: "replayed: string",
    };
    await redis.observe(edited, "GET of a key edited before its deadline", "GET", "edited");
    await redis.observe(replayed, removed, "GET", "persisted");
    await redis.observe(replayed, "GET of a key whose deadline was extended", "GET", "extended");
    await observeSamples(rule.deadlinesSurviveRestart, redis, "replayed");
  },
});
