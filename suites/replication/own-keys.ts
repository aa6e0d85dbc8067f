import { type Command, scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { passDeadlineCutOff } from "./cut-link.ts";

export default scenario({
  id: "replication/own-keys-read-as-missing",
  about:
    "What a client reads of an expired key that was written to a writable replica, and of its primary's keys once it is promoted.",
  rules: [rule.replicaExpiresOwnKeys],
  needs: ["replica"],
  async run(primary) {
    const replica = await primary.startReplica({ "replica-read-only": "no" });
    await replica.send("SET", "own", "value", "PX", 50);
    const ownDeadlineMs = (await replica.time()) + 50;
    await passDeadlineCutOff(primary, replica, (deadlineMs) =>
      ["read", "rewritten"].map((key): Command => ["SET", key, "value", "PXAT", deadlineMs]),
    );
    await replica.waitUntil(ownDeadlineMs);
    const writable = { rule: rule.replicaExpiresOwnKeys, topic: "a read on a writable replica" };
    await replica.observe(writable, "GET of its own key", "GET", "own");

    await replica.send("REPLICAOF", "NO", "ONE");
    const promoted = { rule: rule.replicaExpiresOwnKeys, topic: "a command after promotion" };
    await replica.observe(promoted, "GET after promotion", "GET", "read");
    await replica.observe(promoted, "SET NX after promotion", "SET", "rewritten", "new", "NX");
  },
});
