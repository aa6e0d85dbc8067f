import type { Rule, Symptom } from "../../src/core/index.ts";
import { code, command } from "./sources.ts";

/** Topics that tell apart the ways to break one rule. */
export const ROUND_SIZE = "the size of a round";
export const CYCLES_IN_TIME = "cycles that end in time";
export const LIVE_KEYS = "keys whose deadline has not come";

const symptom = (id: string, title: string): Symptom => ({ id, says: () => title });

export const EXPIRY_RULES = {
  liveKeysStay: {
    id: "live-keys-stay",
    level: "contract",
    says: "A key with a later deadline, or none, outlasts the expiry of others.",
    fault: "A key with a later deadline, or none, goes when others expire",
    source: command("expire"),
  },
  unreadKeysGo: {
    id: "unread-keys-go",
    level: "detail",
    says: "Expired keys leave memory and DBSIZE without being read.",
    fault: "Expired keys that nobody reads stay in memory",
    source: command("expire"),
    needs: ["holding"],
  },
  averageTtl: {
    id: "average-ttl",
    level: "detail",
    says: "INFO's avg_ttl is a moving average of the lifetimes that the cycle samples.",
    fault: "INFO's avg_ttl is no moving average of the keys' lifetimes",
    source: code("expire.c", "activeExpireCycle"),
    needs: ["sweeping"],
  },
  staleEstimate: {
    id: "stale-estimate",
    level: "detail",
    says: "INFO's expired_stale_perc is a moving average of the expired share of the cycle's samples.",
    fault: "INFO's expired_stale_perc does not follow the expired share of the cycle's samples",
    source: code("expire.c", "activeExpireCycle"),
    needs: ["sweeping"],
  },
  cyclePeriod: {
    id: "cycle-period",
    level: "internals",
    says: "The cycle runs hz times a second.",
    fault: "Expired keys are removed at another rate than hz says",
    source: code("redis.conf"),
    needs: ["sweeping"],
  },
  dynamicHz: {
    id: "dynamic-hz",
    level: "internals",
    says: "With many clients the server raises its hz, unless dynamic-hz is off.",
    fault: "INFO's hz is not what the number of clients calls for",
    source: code("redis.conf"),
  },
  cycleOrder: {
    id: "cycle-order",
    level: "internals",
    says: "The cycle takes the databases in turn.",
    fault: "The cycle does not take the databases in turn",
    source: code("expire.c", "activeExpireCycle"),
    needs: ["sweeping", "announcing"],
  },
  cycleCursor: {
    id: "cycle-cursor",
    level: "internals",
    says: "The cycle walks a hash table with a cursor, so it finds every expired key, and in the same order each time.",
    fault: "Expired keys are not found in the order of a cursor's walk",
    source: code("expire.c", "activeExpireCycle"),
    needs: ["sweeping", "announcing"],
  },
  cycleRounds: {
    id: "cycle-rounds",
    level: "internals",
    says: "A round looks at 20 keys, and another follows if over 10% of them had expired.",
    fault: "The cycle's rounds are not Redis's",
    source: code("expire.c", "activeExpireCycle"),
    needs: ["sweeping", "announcing"],
    symptom: (_, topic): Symptom =>
      topic === ROUND_SIZE
        ? symptom("size", "A round of the cycle does not look at 20 keys")
        : {
            id: "repeats",
            says: (shares) => `Another share of rounds is repeated where ${shares} of the keys have expired`,
          },
  },
  cycleEffort: {
    id: "cycle-effort",
    level: "internals",
    says: "Each step of active-expire-effort makes rounds larger, repeats likelier and cycles longer.",
    fault: "A higher active-expire-effort does not have Redis's effect",
    source: code("expire.c", "activeExpireCycle"),
    needs: ["sweeping"],
  },
  cycleBudget: {
    id: "cycle-budget",
    level: "internals",
    says: "A cycle stops after a quarter of a tick, which LATENCY shows.",
    fault: "A busy cycle does not stop after a quarter of a tick",
    source: code("expire.c", "activeExpireCycle"),
    needs: ["sweeping"],
    symptom: ({ subject }): Symptom | undefined =>
      subject === 0 ? symptom("unseen", "LATENCY shows no cycle, however many keys have expired") : undefined,
  },
  fastCycle: {
    id: "fast-cycle",
    level: "internals",
    says: "After a cycle that ran out of time, and only then, cycles of 1 ms run between ticks.",
    fault: "Fast cycles are missing after a cycle ran out of time, or have another length or spacing",
    source: code("expire.c", "activeExpireCycle"),
    needs: ["sweeping"],
    symptom: (_, topic): Symptom | undefined =>
      topic === CYCLES_IN_TIME
        ? symptom(
            "uncalled-for",
            "Many expired keys change the time between cycles, though none ran out of time",
          )
        : undefined,
  },
  cycleSkipsPermanentKeys: {
    id: "cycle-skips-permanent-keys",
    level: "internals",
    says: "The cycle looks only at keys with a deadline, so others do not slow it down.",
    fault: "Keys without a deadline slow down the removal of expired ones",
    source: code("expire.c", "activeExpireCycle"),
    needs: ["holding", "sweeping"],
  },
  stormDrains: {
    id: "storm-drains",
    level: "internals",
    says: "Many keys with one deadline go within seconds after it, and no others. The cycle gets a quarter of the time for that.",
    fault: "Many keys that expire together are slow to go",
    source: code("expire.c", "activeExpireCycle"),
    needs: ["holding", "sweeping"],
    symptom: (_, topic): Symptom | undefined =>
      topic === LIVE_KEYS
        ? symptom("early", "Among many keys with deadlines, some go before their own")
        : undefined,
  },
} satisfies Record<string, Rule>;
