import { type Command, type Session, scenario } from "../../src/core/index.ts";

/** Too long for a compact encoding, so each member is an allocation of its own. */
const member = (index: number): string => String(index).padStart(100, "m");
const setOf = (size: number): Command => [
  "SADD",
  "key",
  ...Array.from({ length: size }, (_, i) => member(i)),
];

const VALUES: Readonly<Record<string, Command>> = {
  "a string of 100 KB": ["SET", "key", "x".repeat(100_000)],
  "a set of 64": setOf(64),
  "a set of 65": setOf(65),
};
const MAX_POLLS = 200;

/** The objects that the background thread has freed, once it has none left to do. */
async function freedInBackground(redis: Session): Promise<number> {
  let info = await redis.info("memory");
  for (let poll = 0; poll < MAX_POLLS && info.number("lazyfree_pending_objects") > 0; poll++) {
    await redis.wait(10);
    info = await redis.info("memory");
  }
  // The thread lowers the one figure before it raises the other.
  await redis.wait(50);
  return (await redis.info("memory")).number("lazyfreed_objects");
}

export default scenario({
  id: "memory/lazy-freeing",
  about: "Which expired values go to the background thread, with lazyfree-lazy-expire off and on.",
  needs: ["config", "info"],
  async run(redis) {
    let freedBefore = await freedInBackground(redis);
    for (const setting of ["no", "yes"]) {
      await redis.configure({ "lazyfree-lazy-expire": setting });
      for (const [name, write] of Object.entries(VALUES)) {
        redis.beginCase();
        await redis.send(...write);
        await redis.send("PEXPIRE", "key", 10);
        await redis.waitUntil((await redis.time()) + 20);
        await redis.send("EXISTS", "key");
        const freed = await freedInBackground(redis);
        redis.record(`${setting}, ${name}: objects freed in the background`, freed - freedBefore);
        freedBefore = freed;
      }
    }
  },
});
