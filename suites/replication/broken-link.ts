import { scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { untilSwept } from "../support/swept.ts";
import { expireBehindCutLink } from "./cut-link.ts";

type Observed =
  | `GET on the replica of ${"an expired key" | "a key that the primary made permanent"}`
  | `keys held by the ${"primary" | "replica while cut off" | "replica once the link is back"}`
  | "GET of the permanent key once the link is back";

export default scenario<Observed>({
  id: "replication/broken-link",
  about: "A replica that is cut off hides expired keys and holds them until the link is back.",
  rules: [
    rule.replicaHidesExpired,
    rule.replicaHoldsExpiredKeys,
    rule.replicaFollowsPrimary,
    rule.unreadKeysGo,
  ],
  needs: ["replica"],
  async run(primary) {
    const replica = await primary.startReplica();
    await expireBehindCutLink(primary, replica, [["PERSIST", "key:0"]]);
    const hidden = { rule: rule.replicaHidesExpired, topic: "GET" };
    await replica.observe(hidden, "GET on the replica of an expired key", "GET", "key:1");
    await replica.observe(
      hidden,
      "GET on the replica of a key that the primary made permanent",
      "GET",
      "key:0",
    );
    await primary.aside(async () => {
      await replica.observe(
        { rule: rule.replicaHoldsExpiredKeys, topic: "a broken link" },
        "keys held by the replica while cut off",
        "DBSIZE",
      );
      await untilSwept(primary, 1);
      await primary.observe(rule.unreadKeysGo, "keys held by the primary", "DBSIZE");
    });

    await replica.restoreLink();
    await replica.caughtUp();
    await replica.aside(() =>
      replica.observe(
        { ...weakly(rule.replicaFollowsPrimary), control: "keys held by the primary" },
        "keys held by the replica once the link is back",
        "DBSIZE",
      ),
    );
    await replica.observe(
      { rule: rule.replicaFollowsPrimary, topic: "a broken link" },
      "GET of the permanent key once the link is back",
      "GET",
      "key:0",
    );
  },
});
