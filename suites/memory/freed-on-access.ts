import { median } from "simple-statistics";
import { type Session, scenario, weakly, within } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { USUAL_CYCLE } from "../support/assumptions.ts";
import { usedBytes } from "../support/memory-pressure.ts";
import { settle } from "../support/weighing.ts";

export const VALUE_BYTES = 10 * 1024;
const VALUE = "x".repeat(VALUE_BYTES);
const REPEATS = 5;

async function bytesFreedByRead(redis: Session): Promise<number> {
  const before = await usedBytes(redis);
  await redis.send("GET", "bigdata");
  return before - (await usedBytes(redis));
}

type Observed = "cycle on: keys held before the GET" | `cycle ${"on" | "off"}: bytes freed by the GET`;

export default scenario<Observed>({
  id: "memory/freed-on-access",
  about:
    "used_memory around the GET of an expired 10 KB key: a second late on a running cycle, as in article B, then with the cycle off.",
  rules: [rule.unreadKeysGo, rule.memoryComesBack],
  needs: ["info", "debug"],
  assumes: USUAL_CYCLE,
  async run(redis) {
    await settle(redis);
    await redis.send("SET", "bigdata", VALUE, "EX", 2);
    await redis.waitUntil((await redis.time()) + 3000);
    await redis.observe(weakly(rule.unreadKeysGo), "cycle on: keys held before the GET", "DBSIZE");
    redis.note("cycle on: bytes freed by the GET", await bytesFreedByRead(redis));

    redis.beginCase();
    redis.relyOn("holding");
    await redis.send("DEBUG", "SET-ACTIVE-EXPIRE", 0);
    const freed: number[] = [];
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      await redis.send("SET", "bigdata", VALUE, "PX", 10);
      await redis.waitUntil((await redis.time()) + 20);
      freed.push(await bytesFreedByRead(redis));
    }
    redis.record(
      { rule: rule.memoryComesBack, topic: "a read of an expired key" },
      "cycle off: bytes freed by the GET",
      median(freed),
      within(VALUE_BYTES / 4),
    );
  },
});
