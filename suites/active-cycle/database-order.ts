import { median } from "simple-statistics";
import { scenario, weakly, within } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import {
  awaitRemovals,
  DATABASES,
  databaseOf,
  databaseSteps,
  dueIn,
  NOTIFY_EXPIRED,
  pauseCycle,
  resumeCycle,
  setKeys,
  subscribeToRemovals,
} from "./probes.ts";

const CYCLES = 7;

type Observed =
  | "cycles watched"
  | "databases visited by a cycle"
  | "steps out of numerical order"
  | "different starting databases";

export default scenario<Observed>({
  id: "active-cycle/database-order",
  about:
    "Each of the 16 databases holds one expired key; notifications show which ones a cycle visits, and in what order.",
  rules: [rule.cycleOrder],
  needs: ["debug", "databases", "pubsub"],
  settings: NOTIFY_EXPIRED,
  async run(redis) {
    const subscription = await subscribeToRemovals(redis);
    const cycles: string[][] = [];
    for (let cycle = 0; cycle < CYCLES; cycle++) {
      await pauseCycle(redis);
      await redis.flush();
      await subscription.take();
      for (let database = 0; database < DATABASES; database++) {
        await redis.send("SELECT", database);
        await setKeys(redis, dueIn(database), 1, 1);
      }
      await resumeCycle(redis);
      cycles.push(await awaitRemovals(redis, subscription, 1, { pollMs: 20, polls: 60 }));
    }

    const steps = cycles.flatMap(databaseSteps);
    const starts = new Set(cycles.flatMap((removals) => removals.slice(0, 1).map(databaseOf)));
    redis.record(
      weakly(rule.cycleOrder),
      "cycles watched",
      cycles.filter((removals) => removals.length > 0).length,
    );
    redis.record(
      weakly(rule.cycleOrder),
      "databases visited by a cycle",
      median(cycles.map((removals) => removals.length)),
    );
    redis.record(rule.cycleOrder, "steps out of numerical order", steps.filter((step) => step !== 1).length);
    // A cycle that the machine holds up past its time limit moves the start of the later ones.
    redis.record(weakly(rule.cycleOrder), "different starting databases", starts.size, within(1));
  },
});
