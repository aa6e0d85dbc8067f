import { scenario, within } from "keyfall/scenario";

export default scenario({
  id: "mine/incr-keeps-the-window",
  async run(redis) {
    const startMs = await redis.time();
    await redis.send("SET", "hits", 0, "PXAT", startMs + 1000);
    await redis.observe("first hit", "INCR", "hits");
    await redis.observeAs(within(200), "time left", "PTTL", "hits");
    await redis.ensureBefore(startMs + 200, "the first hit");
    await redis.waitUntil(startMs + 1000);
    await redis.observe("first hit of the next window", "INCR", "hits");
    await redis.observe("its lifetime", "TTL", "hits");
  },
});
