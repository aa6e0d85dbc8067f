import { scenario, unordered, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { accepts } from "./setting.ts";

/** The constants that article A names, spelled as settings, each with a value other than its own. */
const CONSTANTS = {
  "active-expire-cycle-lookups-per-loop": 40,
  "active-expire-cycle-keys-per-loop": 40,
  "active-expire-cycle-slow-time-perc": 30,
  "active-expire-cycle-acceptable-stale": 5,
};

export default scenario<"constants that can be set by name" | "numeric settings on expiry">({
  id: "defaults/cycle-settings",
  about:
    "Whether the cycle's constants have settings, under their own names or any other with 'expire' in it.",
  rules: [rule.settingRanges],
  needs: ["config", "pristine"],
  async run(redis) {
    const accepted: string[] = [];
    for (const [name, value] of Object.entries(CONSTANTS)) {
      if (await accepts(redis, name, value)) accepted.push(name);
    }
    redis.record(
      weakly(rule.settingRanges, "the cycle's constants"),
      "constants that can be set by name",
      accepted,
      unordered,
    );

    const reply = await redis.send("CONFIG", "GET", "*expire*");
    const flat = Array.isArray(reply) ? reply.map(String) : [];
    const numeric = flat.filter((_, index) => index % 2 === 0 && /^\d+$/.test(flat[index + 1] ?? ""));
    redis.record(
      weakly(rule.settingRanges, "the settings on expiry"),
      "numeric settings on expiry",
      numeric,
      unordered,
    );
  },
});
