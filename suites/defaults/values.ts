import { scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { readSetting } from "./setting.ts";

const SETTINGS = [
  "databases",
  "hz",
  "dynamic-hz",
  "active-expire-effort",
  "maxmemory",
  "maxmemory-policy",
  "maxmemory-samples",
  "maxmemory-eviction-tenacity",
  "lfu-log-factor",
  "lfu-decay-time",
  "lazyfree-lazy-expire",
  "lazyfree-lazy-eviction",
  "replica-ignore-maxmemory",
  "notify-keyspace-events",
] as const;

export type Setting = (typeof SETTINGS)[number];

export default scenario<Setting>({
  id: "defaults/values",
  about: "The default of each setting that bears on expiry or eviction.",
  rules: [rule.defaultSettings],
  needs: ["config", "pristine"],
  async run(redis) {
    for (const name of SETTINGS) {
      redis.beginCase();
      redis.record({ rule: rule.defaultSettings, topic: name }, name, await readSetting(redis, name));
    }
  },
});
