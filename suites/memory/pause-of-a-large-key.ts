import { repeat, type Session, scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";

export const MEMBERS = 100_000;
const MEMBERS_PER_REQUEST = 1000;
const ROUNDS = 14;

export async function writeLargeSet(redis: Session): Promise<void> {
  const members = (request: number): string[] =>
    Array.from({ length: MEMBERS_PER_REQUEST }, (_, index) => `${request}:${index}`);
  await redis.sendAll(
    repeat(MEMBERS / MEMBERS_PER_REQUEST, (request) => ["SADD", "large", ...members(request)]),
  );
}

/** How long the read takes that finds a copy of the large set expired. */
async function pauseMs(redis: Session, setting: "no" | "yes"): Promise<number> {
  await redis.configure({ "lazyfree-lazy-expire": setting });
  await redis.send("COPY", "large", "copy");
  await redis.send("PEXPIRE", "copy", 1);
  await redis.wait(5);
  const startMs = redis.clock();
  await redis.send("EXISTS", "copy");
  return redis.clock() - startMs;
}

export default scenario<`${"no" | "yes"}: shortest pause in ms` | "keys left">({
  id: "memory/pause-of-a-large-key",
  about:
    "How long the expiry of a set of 100,000 members holds up a read, with lazyfree-lazy-expire off and on.",
  rules: [rule.lookupDeletes],
  needs: ["config", "debug"],
  pace: "alone",
  async run(redis) {
    await redis.send("DEBUG", "SET-ACTIVE-EXPIRE", 0);
    await writeLargeSet(redis);
    for (const setting of ["no", "yes"] as const) {
      const pauses: number[] = [];
      for (let round = 0; round < ROUNDS; round++) pauses.push(await pauseMs(redis, setting));
      // Whatever else the machine does can only lengthen a pause.
      redis.note(`${setting}: shortest pause in ms`, Math.min(...pauses));
    }
    await redis.observe(weakly(rule.lookupDeletes, "EXISTS"), "keys left", "DBSIZE");
  },
});
