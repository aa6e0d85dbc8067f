import { scenario } from "../../src/core/index.ts";
import { expireBehindCutLink } from "./cut-link.ts";

export default scenario({
  id: "replication/promotion",
  about: "Once promoted, a replica removes the expired keys that it was holding for its primary.",
  needs: ["replica", "info"],
  async run(primary) {
    const replica = await primary.startReplica();
    await expireBehindCutLink(primary, replica);
    await replica.observe("keys held as a replica", "DBSIZE");
    await replica.observe("SET as a replica", "SET", "new", "value");

    await replica.observe("REPLICAOF NO ONE", "REPLICAOF", "NO", "ONE");
    replica.record("role", (await replica.info("replication")).text("role"));
    await replica.wait(1000);
    await replica.observe("keys held a second after promotion", "DBSIZE");
    replica.record("keys counted as expired", (await replica.info("stats")).number("expired_keys"));
    await replica.observe("SET as a primary", "SET", "new", "value");
  },
});
