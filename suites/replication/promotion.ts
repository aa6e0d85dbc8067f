import { scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { untilSwept } from "../support/swept.ts";
import { expireBehindCutLink } from "./cut-link.ts";

export default scenario({
  id: "replication/promotion",
  about: "Once promoted, a replica removes the expired keys that it was holding for its primary.",
  rules: [
    rule.replicaExpiresOwnKeys,
    rule.replicaHoldsExpiredKeys,
    rule.expiredCounter,
    rule.ordinaryReplies,
  ],
  needs: ["replica"],
  async run(primary) {
    const replica = await primary.startReplica();
    await expireBehindCutLink(primary, replica);
    await replica.observe(
      { rule: rule.replicaHoldsExpiredKeys, topic: "a broken link" },
      "keys held as a replica",
      "DBSIZE",
    );
    await replica.observe(
      weakly(rule.ordinaryReplies, "SET on a replica"),
      "SET as a replica",
      "SET",
      "new",
      "value",
    );

    await replica.send("REPLICAOF", "NO", "ONE");
    const promoted = weakly(rule.ordinaryReplies, "REPLICAOF NO ONE");
    replica.relyOn("holding");
    replica.relyOn("sweeping");
    await replica.wait(1000);
    await untilSwept(replica);
    const held = "keys held a second after promotion";
    await replica.observe(
      { rule: rule.replicaExpiresOwnKeys, topic: "promotion", control: "keys held as a replica" },
      held,
      "DBSIZE",
    );
    await replica.observe(promoted, "SET as a primary", "SET", "new", "value");
    replica.relyOn("info");
    const role = replica.has("info") ? (await replica.info("replication")).text("role") : null;
    replica.record(promoted, "role", role);
    replica.record(
      { ...weakly(rule.expiredCounter, "promotion"), control: held },
      "keys counted as expired",
      await replica.figure("expired_keys"),
    );
  },
});
