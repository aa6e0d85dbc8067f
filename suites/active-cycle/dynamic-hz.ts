import { scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { TICK_MS } from "./probes.ts";

/** One more than a tick may have to look after. */
const CLIENTS = 201;

export default scenario({
  id: "active-cycle/dynamic-hz",
  about: `With ${CLIENTS} clients at hz 1 the server doubles its rate of ticks, and with it that of the cycle.`,
  rules: [rule.dynamicHz],
  needs: ["config", "info"],
  async run(redis) {
    for (let client = 0; client < CLIENTS; client++) await (await redis.connect()).send("PING");
    for (const isDynamic of ["yes", "no"]) {
      redis.beginCase();
      await redis.configure({ "dynamic-hz": isDynamic, hz: 1 });
      // The first tick is still on the old schedule, and the next at the doubled rate.
      await redis.wait(isDynamic === "yes" ? 2 * TICK_MS : 6 * TICK_MS);
      await redis.send("PING");
      const under = { rule: rule.dynamicHz, isWeak: isDynamic === "no", topic: `dynamic-hz ${isDynamic}` };
      redis.record(under, `hz with dynamic-hz ${isDynamic}`, (await redis.info("server")).number("hz"));
    }
  },
});
