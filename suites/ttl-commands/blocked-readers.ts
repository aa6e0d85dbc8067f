import { type Reply, type Session, scenario, typed, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { USUAL_CYCLE } from "../support/assumptions.ts";
import { untilBlocked } from "../support/blocking.ts";
import { crowdOut, limitedUnder } from "../support/full-server.ts";
import { SWEEP_PATIENCE_MS } from "../support/swept.ts";
import { reportedId } from "./reported/script.ts";

const BLOCK_MS = 1000;
/** A timeout is noticed at a tick. */
const TICKS_MS = 250;
const groupRead = (blockMs: number): string =>
  `XREADGROUP GROUP readers one BLOCK ${blockMs} STREAMS stream >`;
const plainRead = (blockMs: number): string => `XREAD BLOCK ${blockMs} STREAMS stream $`;

/** What a reader gets that was waiting on the stream when `lose` began. */
async function whileBlocked(
  redis: Session,
  read: (blockMs: number) => string,
  lose: () => Promise<unknown>,
  blockMs = BLOCK_MS,
): Promise<Reply> {
  redis.beginCase();
  await redis.sendAll(["DEL stream", "XADD stream 5-0 a 1", "XGROUP CREATE stream readers $"].map(typed));
  const [reader, startMs] = [await redis.connect(), await redis.time()];
  let isAnswered = false;
  const answer = reader.attempt(...typed(read(blockMs))).finally(() => {
    isAnswered = true;
  });
  const interfere = async (): Promise<void> => {
    await untilBlocked(redis);
    await lose();
    await redis.ensureBefore(startMs + blockMs, "removing the stream");
    if (!isAnswered) await redis.wait(blockMs + TICKS_MS);
  };
  return (await Promise.all([answer, interfere()]))[0];
}

async function expire(redis: Session): Promise<void> {
  await redis.send("PEXPIRE", "stream", 20);
  await redis.wait(TICKS_MS);
}

const ABOUT_STREAMS = { needs: ["info"], probes: [["XLEN", "stream"]], assumes: USUAL_CYCLE } as const;

export default [
  scenario({
    id: reportedId("expiring-stream-wakes-group-reader"),
    source: "https://github.com/dragonflydb/dragonfly/pull/8031",
    about: "What a group's blocked reader gets when the cycle removes its stream.",
    rules: [rule.blockedReaders, rule.expiredReadsAsMissing],
    ...ABOUT_STREAMS,
    async run(redis) {
      const leaveToCycle = (): Promise<void> => {
        redis.relyOn("sweeping");
        return expire(redis);
      };
      const reply = await whileBlocked(redis, groupRead, leaveToCycle, SWEEP_PATIENCE_MS);
      redis.record({ rule: rule.blockedReaders, topic: "XREADGROUP on expiry" }, "the reader's reply", reply);
      await redis.observe(
        weakly(rule.expiredReadsAsMissing, "EXISTS"),
        "the stream exists",
        "EXISTS",
        "stream",
      );
    },
  }),
  scenario({
    id: "ttl-commands/blocked-stream-readers",
    about:
      "A plain reader waits on past its stream's expiry, for the id that it had reached. Eviction ends a group's wait as expiry does.",
    rules: [rule.blockedReaders],
    ...ABOUT_STREAMS,
    needs: ["info", "fitting"],
    settings: limitedUnder("volatile-lru"),
    async run(redis) {
      const renew = async (): Promise<void> => {
        await expire(redis);
        await redis.sendAll(["XADD stream 1-0 lower 1", "XADD stream 6-0 higher 1"].map(typed));
      };
      const evict = async (): Promise<void> => {
        redis.relyOn("evicting");
        await redis.send("EXPIRE", "stream", 1000);
        await crowdOut(redis);
      };
      redis.record(
        weakly(rule.blockedReaders, "XREAD"),
        "XREAD, on a new stream of that name",
        await whileBlocked(redis, plainRead, renew),
      );
      redis.record(
        { rule: rule.blockedReaders, topic: "XREADGROUP on eviction" },
        "XREADGROUP, on eviction",
        await whileBlocked(redis, groupRead, evict),
      );
    },
  }),
];
