import { type Command, DUMPED_STRING, scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";

const LIFETIME_MS = 500;

const WRITES: Readonly<Record<string, (key: string) => Command>> = {
  PEXPIRE: (key) => ["PEXPIRE", key, LIFETIME_MS],
  SET: (key) => ["SET", key, "value", "PX", LIFETIME_MS],
  GETEX: (key) => ["GETEX", key, "PX", LIFETIME_MS],
  RESTORE: (key) => ["RESTORE", key, LIFETIME_MS, DUMPED_STRING, "REPLACE"],
};

const CASES = Object.entries(WRITES).map(([key, write]): { key: string; setUp: Command[] } => ({
  key,
  setUp: [write(key), ["PERSIST", key]],
}));

export default scenario({
  id: "replication/late-deadline",
  about:
    "A deadline is set and removed again on the primary. The replica gets both commands only after it has passed.",
  rules: [rule.replicaFollowsPrimary],
  needs: ["replica"],
  async run(primary) {
    const replica = await primary.startReplica();
    await primary.sendAll(CASES.map(({ key }) => ["SET", key, "value"]));
    await replica.caughtUp();
    await replica.cutLink();
    const startMs = await primary.time();
    await primary.arrange(CASES.flatMap(({ setUp }) => setUp));
    await primary.ensureBefore(startMs + LIFETIME_MS, "removing the deadlines");
    await primary.waitUntil((await primary.time()) + LIFETIME_MS);
    await replica.restoreLink();
    for (const { key, setUp } of CASES) {
      const under = { rule: rule.replicaFollowsPrimary, topic: `a ${key} that arrives after its deadline` };
      primary.beginCase(setUp, LIFETIME_MS);
      await replica.observe(under, `TTL on the replica after ${key}`, "TTL", key);
    }
  },
});
