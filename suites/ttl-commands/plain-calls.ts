import { FEATURES } from "../../src/core/features.ts";
import { isErrorReply, scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";

export default scenario({
  id: "ttl-commands/plain-calls",
  about: "Whether the plainest call of each command and option is taken.",
  rules: [rule.commandsExist, rule.toolsExist],
  async run(redis) {
    for (const { name, level, steps } of FEATURES) {
      redis.beginCase();
      await redis.arrange(steps.before);
      const isTaken = !isErrorReply(await redis.attempt(...steps.call));
      const own = level === "contract" ? rule.commandsExist : rule.toolsExist;
      redis.record({ rule: own, topic: name }, name, isTaken);
      await redis.attemptAll(steps.after);
    }
  },
});
