import { RUN_ARGUMENTS, scenario } from "../../src/core/index.ts";
import { typed } from "../ttl-commands/inspect.ts";

const LINES = [
  "GET key",
  "SETRANGE key 0 w",
  "EXPIRE key 600",
  "TOUCH key",
  `EVAL ${RUN_ARGUMENTS} 0 GET key`,
];

export default scenario({
  id: "clients/no-touch",
  about: "Which commands still raise a key's LFU counter for a client with NO-TOUCH on.",
  needs: ["config"],
  probes: [["CLIENT", "NO-TOUCH", "OFF"]],
  settings: { "maxmemory-policy": "allkeys-lfu", "lfu-log-factor": 0, "lfu-decay-time": 0 },
  async run(redis) {
    for (const mode of ["ON", "OFF"]) {
      await redis.send("CLIENT", "NO-TOUCH", mode);
      for (const line of LINES) {
        redis.beginCase([["CLIENT", "NO-TOUCH", mode]]);
        await redis.sendAll(["DEL key", "SET key value", line].map(typed));
        await redis.observe(`${line}, with NO-TOUCH ${mode}`, "OBJECT", "FREQ", "key");
      }
    }
  },
});
