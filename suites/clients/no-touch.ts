import { RUN_ARGUMENTS, scenario, typed, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";

const LINES = [
  "GET key",
  "SETRANGE key 0 w",
  "EXPIRE key 600",
  "TOUCH key",
  `EVAL ${RUN_ARGUMENTS} 0 GET key`,
];

const nameOf = (line: string, mode: string): string => `${line}, with NO-TOUCH ${mode}`;

export default scenario({
  id: "clients/no-touch",
  about: "Which commands still raise a key's LFU counter for a client with NO-TOUCH on.",
  rules: [rule.noTouch, rule.whatCountsAsUse],
  needs: ["config"],
  probes: [["CLIENT", "NO-TOUCH", "OFF"]],
  settings: { "maxmemory-policy": "allkeys-lfu", "lfu-log-factor": 0, "lfu-decay-time": 0 },
  async run(redis) {
    for (const mode of ["ON", "OFF"]) {
      await redis.send("CLIENT", "NO-TOUCH", mode);
      for (const line of LINES) {
        redis.beginCase([["CLIENT", "NO-TOUCH", mode]]);
        await redis.arrange(["DEL key", "SET key value", line].map(typed));
        const topic = line.split(" ")[0];
        const under =
          mode === "ON"
            ? { rule: rule.noTouch, topic, control: nameOf(line, "OFF") }
            : weakly(rule.whatCountsAsUse, topic);
        await redis.observe(under, nameOf(line, mode), "OBJECT", "FREQ", "key");
      }
    }
  },
});
