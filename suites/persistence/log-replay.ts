import { scenario } from "../../src/core/index.ts";
import { LOG_ON } from "../support/disk.ts";
import { writeSamples } from "../support/samples.ts";
import { DOWN_MS, LIFETIME_MS } from "./downtime.ts";

export default scenario({
  id: "persistence/log-replay",
  about:
    "A restart from the log across a deadline. Nothing may expire mid-replay, or later commands would miss it.",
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
    await redis.observe("GET of a key edited before its deadline", "GET", "edited");
    await redis.observe("GET of a key whose deadline was removed", "GET", "persisted");
    await redis.observe("GET of a key whose deadline was extended", "GET", "extended");
    await observeSamples(redis, "replayed");
  },
});
