import { PROBED_FIELDS } from "../../src/core/capabilities.ts";
import { scenario } from "../../src/core/index.ts";

export default scenario({
  id: "defaults/info-fields",
  about: "Which of the fields that bear on expiry and eviction INFO has.",
  needs: ["info"],
  async run(redis) {
    const info = await redis.info();
    for (const field of PROBED_FIELDS) redis.record(field, info.has(field));
  },
});
