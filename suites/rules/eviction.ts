import { type Difference, isErrorReply, type Rule, type Symptom } from "../../src/core/index.ts";
import { code, command, manual } from "./sources.ts";
import { symptom } from "./symptoms.ts";

/** For a rule whose commands can be refused wrongly, or taken wrongly. */
const byRefusal =
  (faults: { readonly refused: string; readonly taken?: string }) =>
  ({ oracle, subject }: Difference): Symptom | undefined => {
    if (isErrorReply(oracle) === isErrorReply(subject)) return undefined;
    if (isErrorReply(subject)) return symptom("refused", faults.refused);
    return faults.taken === undefined ? undefined : symptom("taken", faults.taken);
  };

/** The value is a count of the keys left, a read of one, whether any went, or the reply to a write that needs room. */
function evictsTooLittle({ oracle, subject }: Difference): boolean {
  if (typeof oracle === "number" && typeof subject === "number") return subject > oracle;
  return oracle === null || subject === false || isErrorReply(subject);
}

/** The topic of a key that no command has met. */
export const NO_COMMAND = "no command";

const NEVER_IDLE: Symptom = {
  id: "never idle",
  says: () => "A key's idle time does not grow while it is left alone",
};

/** The topic of a transaction that cannot grow the server. Releases differ on it. */
export const QUEUED_DELETION = "a queued DEL";

export const EVICTION_RULES = {
  evictedCounter: {
    id: "evicted-counter",
    level: "detail",
    says: "INFO counts each evicted key once, as evicted and not as expired.",
    fault: "INFO miscounts evicted keys",
    source: command("info"),
    needs: ["evicting"],
  },
  timeOverTheLimit: {
    id: "time-over-the-limit",
    level: "detail",
    says: "INFO counts the time for which memory is over the limit.",
    fault: "INFO miscounts the time for which memory is over the limit",
    source: command("info"),
    needs: ["refusing"],
  },
  numberOfVictims: {
    id: "number-of-victims",
    level: "internals",
    says: "Eviction frees what is needed and stops there.",
    fault: "Eviction takes more or fewer keys than Redis needs to",
    source: code("evict.c", "performEvictions"),
    needs: ["evicting"],
  },
  blindToDeadlines: {
    id: "blind-to-deadlines",
    level: "internals",
    says: "Of the keys that a policy may take, only volatile-ttl looks at deadlines, or at whether they have passed.",
    fault: "Deadlines sway the choice of victims",
    source: code("evict.c", "evictionPoolPopulate"),
    needs: ["evicting"],
  },
  refusedWhenFull: {
    id: "refused-when-full",
    level: "contract",
    says: "With memory full and nothing to evict, what grows is refused, and reads and deletions go on.",
    fault: "A write is taken although memory is full",
    source: manual("develop/reference/eviction"),
    symptom: byRefusal({ refused: "A command that Redis allows at the memory limit is refused" }),
  },
  policyCandidates: {
    id: "policy-candidates",
    level: "contract",
    says: "Volatile policies take only keys with a deadline, allkeys policies any, and noeviction none.",
    fault: "Keys that the policy has to spare are evicted",
    source: manual("develop/reference/eviction"),
    symptom: (difference) =>
      evictsTooLittle(difference)
        ? symptom("spared", "Keys that the policy may take are not evicted")
        : undefined,
  },
  limitBeforeEachCommand: {
    id: "limit-before-each-command",
    level: "contract",
    says: "The limit is enforced before each command, and nothing is evicted below it.",
    fault: "maxmemory is enforced too early or too late",
    source: code("server.c", "processCommand"),
    needs: ["refusing"],
  },
  transactionsWhenFull: {
    id: "transactions-when-full",
    level: "contract",
    says: "A full server refuses a transaction whole, even one that only deletes, and nothing is evicted inside one.",
    fault: "A transaction ends otherwise than in Redis at the memory limit",
    source: code("server.c", "processCommand"),
    needs: ["refusing"],
    symptom: (difference, topic) =>
      topic === QUEUED_DELETION
        ? { id: topic, says: () => "A transaction that only deletes is taken although memory is full" }
        : byRefusal({
            refused: "A transaction that Redis allows at the memory limit is refused",
            taken: "A transaction is taken although memory is full",
          })(difference),
  },
  scriptsWhenFull: {
    id: "scripts-when-full",
    level: "contract",
    says: "A script's flags or its first write decide whether it may grow a full server, and nothing is evicted inside one.",
    fault: "A script ends otherwise than in Redis at the memory limit",
    source: manual("develop/programmability/eval-intro"),
    needs: ["refusing"],
    symptom: byRefusal({
      refused: "A script that Redis allows at the memory limit is refused",
      taken: "A script runs although memory is full",
    }),
  },
  buffersEvictNothing: {
    id: "buffers-evict-nothing",
    level: "contract",
    says: "What waits for the log or a replica does not count against maxmemory.",
    fault: "Keys are evicted for writes that wait to be passed on",
    source: manual("develop/reference/eviction"),
    needs: ["evicting"],
  },
  repliesCount: {
    id: "replies-count",
    level: "internals",
    says: "Replies that wait for a client count against maxmemory.",
    fault: "Replies that wait for a client evict nothing",
    source: manual("develop/reference/clients"),
    needs: ["evicting"],
  },
  tableGrowth: {
    id: "table-growth",
    level: "internals",
    says: "The table of keys puts off doubling while that would pass maxmemory.",
    fault: "A write is refused because the table of keys has doubled past maxmemory",
    source: code("server.c", "dictExpandAllowed"),
    needs: ["refusing"],
  },
  evictionTimeLimit: {
    id: "eviction-time-limit",
    level: "internals",
    says: "Eviction holds a command up only as long as the tenacity allows, and goes on in the background.",
    fault: "Eviction does not work in the turns that the tenacity sets",
    source: code("evict.c", "performEvictions"),
    needs: ["evicting"],
  },
  soonestFirst: {
    id: "soonest-first",
    level: "internals",
    says: "volatile-ttl takes the soonest to expire among its samples.",
    fault: "volatile-ttl does not favour the keys that expire soonest as Redis does",
    source: code("evict.c", "evictionPoolPopulate"),
    needs: ["evicting"],
  },
  victimsAcrossDatabases: {
    id: "victims-across-databases",
    level: "internals",
    says: "LRU compares the keys of all databases, and random eviction takes them in turn.",
    fault: "Victims are spread over the databases otherwise than in Redis",
    source: code("evict.c", "performEvictions"),
    needs: ["evicting"],
  },
  lruPrecision: {
    id: "lru-precision",
    level: "internals",
    says: "Sampled LRU spares recent keys, the better the more it samples, and its clock counts seconds.",
    fault: "More or fewer recent keys outlast eviction than in Redis",
    source: manual("develop/reference/eviction"),
    needs: ["evicting"],
  },
  whatCountsAsUse: {
    id: "what-counts-as-use",
    level: "detail",
    says: "Reads and writes count as a use of a key. Asking whether it exists, its type or its TTL does not, and nor does a read under an lrm policy.",
    fault: "A key's record of use moves when it should not, or stays when it should move",
    source: code("db.c", "lookupKey"),
    symptom: (_, topic) => (topic === NO_COMMAND ? NEVER_IDLE : undefined),
  },
  lfuCounter: {
    id: "lfu-counter",
    level: "detail",
    says: "An LFU counter starts at 5, ends at 255, and belongs to one value.",
    fault: "OBJECT FREQ gives another counter than Redis",
    source: code("evict.c", "LFULogIncr"),
  },
  lfuGrowth: {
    id: "lfu-growth",
    level: "internals",
    says: "The counter rises ever more slowly, as lfu-log-factor says.",
    fault: "The LFU counter rises faster or more slowly than the log factor says",
    source: manual("develop/reference/eviction"),
  },
  lfuDecay: {
    id: "lfu-decay",
    level: "internals",
    says: "The counter loses one for each lfu-decay-time without use, and eviction goes by what is left.",
    fault: "An unused LFU counter does not lose one for each lfu-decay-time",
    source: manual("develop/reference/eviction"),
  },
  lfuResistsScans: {
    id: "lfu-resists-scans",
    level: "internals",
    says: "LFU keeps frequent keys through a scan that displaces them under LRU.",
    fault: "More or fewer frequent keys outlast a scan than in Redis",
    source: manual("develop/reference/eviction"),
    needs: ["evicting"],
  },
} satisfies Record<string, Rule>;
