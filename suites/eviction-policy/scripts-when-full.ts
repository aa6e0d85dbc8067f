import { type Scenario, scenario, weakly } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { limitedUnder, overfill, relieve } from "../support/full-server.ts";
import { evictAllThatMayGo } from "../support/memory-pressure.ts";

const WRITE = "return redis.call('SET', 'new', 'v')";
const READ = "return redis.call('GET', 'old')";

interface Scripts {
  /** Those that Redis refuses for want of memory. A server that never looks at scripts gets the others right. */
  readonly refused: Readonly<Record<string, string>>;
  readonly others: Readonly<Record<string, string>>;
}

const whenFull = (name: string, about: string, probe: string, { refused, others }: Scripts): Scenario =>
  scenario({
    id: `eviction-policy/${name}`,
    about,
    rules: [rule.scriptsWhenFull],
    needs: ["fitting"],
    settings: limitedUnder("noeviction"),
    probes: [["EVAL", probe, 0]],
    async run(redis) {
      for (const [label, script] of Object.entries({ ...refused, ...others })) {
        redis.beginCase();
        await redis.sendAll([
          ["DEL", "new"],
          ["SET", "old", "v"],
        ]);
        await overfill(redis);
        const reply = await redis.attempt("EVAL", script, 0);
        await relieve(redis);
        redis.record({ rule: rule.scriptsWhenFull, isWeak: label in others, topic: label }, label, {
          reply,
          keys: await redis.attempt("MGET", "old", "new"),
        });
      }
    },
  });

export default [
  whenFull(
    "scripts-when-full",
    "With memory full, a script's first write decides whether it may grow.",
    "return 1",
    {
      refused: {
        "a write": WRITE,
        "a write after a read": `redis.call('GET', 'old') ${WRITE}`,
        "a write after a refused one": `redis.pcall('SET', 'old', 'w') ${WRITE}`,
      },
      others: {
        "a read": READ,
        "a write after a deletion": `redis.call('DEL', 'old') ${WRITE}`,
        "a write after deleting nothing": `redis.call('DEL', 'absent') ${WRITE}`,
      },
    },
  ),
  whenFull(
    "script-flags-when-full",
    "With memory full, a script that declares its flags is judged before it starts.",
    "#!lua\nreturn 1",
    {
      refused: {
        "a read, with no flag": `#!lua\n${READ}`,
        "a deletion, with no flag": "#!lua\nreturn redis.call('DEL', 'old')",
      },
      others: {
        "a read, with no-writes": `#!lua flags=no-writes\n${READ}`,
        "a write, with no-writes": `#!lua flags=no-writes\n${WRITE}`,
        "a write, with allow-oom": `#!lua flags=allow-oom\n${WRITE}`,
      },
    },
  ),
  scenario({
    id: "eviction-policy/nothing-evicted-inside-a-script",
    about: "A script may write past the limit. Eviction waits for the next command.",
    rules: [rule.scriptsWhenFull, rule.limitBeforeEachCommand],
    needs: ["fitting"],
    settings: limitedUnder("allkeys-lru"),
    probes: [["EVAL", "return 1", 0]],
    async run(redis) {
      // 20 MB in all, of which two fifths fit at most.
      const fill =
        "for i = 1, 400 do redis.call('SET', i, string.rep('v', 50000)) end return redis.call('DBSIZE')";
      await redis.observe(
        weakly(rule.scriptsWhenFull, "writes that pass the limit"),
        "keys at the script's end",
        "EVAL",
        fill,
        0,
      );
      await evictAllThatMayGo(redis);
      redis.relyOn("evicting");
      redis.record(
        weakly(rule.limitBeforeEachCommand, "the commands after a script"),
        "most are evicted afterwards",
        (await redis.count("DBSIZE")) < 200,
      );
    },
  }),
];
