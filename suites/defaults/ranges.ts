import { scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { accepts, readSetting } from "./setting.ts";

const VALUES = {
  hz: [-1, 0, 1, 500, 501, 10],
  "active-expire-effort": [0, 1, 10, 11],
  "maxmemory-samples": [0, 1, 64, 65],
  "maxmemory-eviction-tenacity": [-1, 0, 100, 101],
  "lfu-log-factor": [-1, 0, 1_000_000],
  "lfu-decay-time": [-1, 0, 1_000_000],
  "lazyfree-lazy-expire": ["YES", "no", "true", 1],
  maxmemory: ["100000k", "100000kb", "100m", "100MB", "1g", "1gb", "1.5gb", "lots", 0],
} as const;

type Values = typeof VALUES;
type Observed = { [Name in keyof Values]: `${Name} set to ${Values[Name][number]}` }[keyof Values];

export default scenario<Observed>({
  id: "defaults/ranges",
  about: "What each setting makes of values at and beyond the ends of its range, and of units of memory.",
  rules: [rule.settingRanges],
  needs: ["config"],
  async run(redis) {
    for (const [name, values] of Object.entries(VALUES)) {
      for (const value of values) {
        redis.beginCase();
        const outcome = (await accepts(redis, name, value)) ? await readSetting(redis, name) : "refused";
        redis.record(
          { rule: rule.settingRanges, topic: `${name} ${value}` },
          `${name} set to ${value}` as Observed,
          outcome,
        );
      }
    }
  },
});
