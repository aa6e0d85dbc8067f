import { scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { expireKeys, observeInheritance, observeReply, rulesOf, WRITES } from "./accesses.ts";

export default scenario({
  id: "lazy-expiry/writes-after-deadline",
  about:
    "A write to a key past its deadline inherits neither its value nor its deadline. The cycle is left on.",
  rules: [...rulesOf(WRITES), rule.timeLeft],
  async run(redis) {
    await expireKeys(redis, WRITES);
    for (const write of WRITES) {
      await observeReply(redis, write);
      await observeInheritance(redis, write);
    }
  },
});
