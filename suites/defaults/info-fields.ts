import { PROBED_FIELDS } from "../../src/core/capabilities.ts";
import { scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";

export default scenario({
  id: "defaults/info-fields",
  about: "Which of the fields that bear on expiry and eviction INFO has.",
  rules: [rule.infoFields],
  needs: ["info"],
  async run(redis) {
    const info = await redis.info();
    for (const field of PROBED_FIELDS)
      redis.record({ rule: rule.infoFields, topic: field }, field, info.has(field));
  },
});
