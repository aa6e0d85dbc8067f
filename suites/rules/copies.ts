import type { Difference, Rule, Symptom } from "../../src/core/index.ts";
import { flawOfCopy } from "./copy-symptoms.ts";
import { code, command, manual } from "./sources.ts";
import { sizeOf, symptom } from "./symptoms.ts";

function wrongLogEntry({ oracle, subject }: Difference): Symptom | undefined {
  if (!Array.isArray(oracle) || !Array.isArray(subject)) return undefined;
  if (subject.length === 0) return symptom("nothing", "A change does not reach the log or a replica");
  const [due, given] = [oracle, subject].map((commands) => /^(DEL|UNLINK)\b/.exec(String(commands))?.[0]);
  return due && given && due !== given
    ? symptom(given, `A deletion is passed on as ${given}, not ${due}`)
    : undefined;
}

export const COPY_RULES = {
  filesHoldExpiredKeys: {
    id: "files-hold-expired-keys",
    level: "detail",
    says: "Snapshots and rewritten logs contain the expired keys that are still held.",
    fault: "A file has other entries than in Redis",
    source: code("rdb.c", "rdbSaveKeyValuePair"),
    symptom: ({ oracle, subject }) =>
      sizeOf(subject) < sizeOf(oracle)
        ? { id: "left out", says: (keys) => `A file leaves out ${keys || "an expired key"}` }
        : undefined,
    needs: ["holding"],
  },
  loadDropsExpired: {
    id: "load-drops-expired",
    level: "detail",
    says: "A primary drops a snapshot's expired keys as it loads, and leaves them out of expired_keys.",
    fault: "A primary loads the expired keys of a snapshot",
    source: code("rdb.c", "rdbLoadRioWithLoadingCtx"),
    needs: ["holding"],
  },
  snapshotSparesKeys: {
    id: "snapshot-spares-keys",
    level: "internals",
    says: "While a snapshot is written, a read leaves a key's record of use alone, so that its page is not copied.",
    fault: "A read during BGSAVE counts as a use of its key",
    source: code("db.c", "lookupKey"),
  },
  changeCounter: {
    id: "change-counter",
    level: "detail",
    says: "INFO counts a command's deletion as an unsaved change, and no expiry or eviction.",
    fault: "INFO's rdb_changes_since_last_save counts a deletion otherwise",
    source: code("db.c", "deleteExpiredKeyAndPropagate"),
  },
  loadCounters: {
    id: "load-counters",
    level: "detail",
    says: "INFO counts the keys that a snapshot brought, and those dropped as expired.",
    fault: "INFO miscounts the keys of a snapshot that was loaded",
    source: command("info"),
    needs: ["holding"],
  },
  loggedCommands: {
    id: "logged-commands",
    level: "detail",
    says: "The log and replicas get a lifetime as a deadline, and a deletion as DEL or, if lazy, as UNLINK.",
    fault: "The log or a replica gets other commands than in Redis",
    source: code("expire.c", "expireGenericCommand"),
    symptom: wrongLogEntry,
  },
  useSurvivesSnapshot: {
    id: "use-survives-snapshot",
    level: "detail",
    says: "RESTORE and snapshots carry the idle time or counter that the policy goes by.",
    fault: "A key has another idle time or counter after RESTORE or a snapshot",
    source: code("rdb.c", "rdbSaveKeyValuePair"),
    symptom: ({ path }) =>
      path[0] === "restored"
        ? symptom("restored", "RESTORE gives a key another idle time or counter")
        : undefined,
  },
  replicaHoldsExpiredKeys: {
    id: "replica-holds-expired-keys",
    level: "detail",
    says: "A replica holds an expired key until its primary deletes it.",
    fault: "A replica does not hold the expired keys that its primary has yet to delete",
    source: manual("operate/oss_and_stack/management/replication"),
    needs: ["holding"],
  },
  deadlinesSurviveRestart: {
    id: "deadlines-survive-restart",
    level: "contract",
    says: "A restart brings each value back with its deadline, and no key that has expired.",
    fault: "A restart loses or changes a value",
    source: command("expire"),
    symptom(difference) {
      const { oracle, subject } = difference;
      if (subject === false) return symptom("deadline", "A restart moves or loses a deadline");
      return oracle === null
        ? symptom("revived", "A restart brings back a key that has expired")
        : flawOfCopy(difference);
    },
  },
  dumpCarriesValue: {
    id: "dump-carries-value",
    level: "contract",
    says: "RESTORE makes of a DUMP the same value, with its fields' deadlines and the deadline that it is given.",
    fault: "A key is not the same after DUMP and RESTORE",
    source: command("restore"),
    symptom: flawOfCopy,
  },
  migrateCarriesKeys: {
    id: "migrate-carries-keys",
    level: "contract",
    says: "MIGRATE gives the other server each key with its value and the time that it has left.",
    fault: "A key is not the same after MIGRATE",
    source: code("cluster.c", "migrateCommand"),
    symptom: flawOfCopy,
  },
  lastFieldEndsHash: {
    id: "last-field-ends-hash",
    level: "contract",
    says: "No command that meets an expired field leaves a hash without any field.",
    fault: "A hash exists with no field, where its fields had expired",
    source: code("t_hash.c", "hashTypeGetValue", "7.4.7"),
  },
  replayLosesNothing: {
    id: "replay-loses-nothing",
    level: "contract",
    says: "While the log is loaded, no key expires and none is evicted.",
    fault: "Keys are lost while the log is loaded",
    source: code("db.c", "keyIsExpired"),
  },
  replicaHidesExpired: {
    id: "replica-hides-expired",
    level: "contract",
    says: "A replica answers for an expired key as for a missing one.",
    fault: "A replica answers for an expired key as if it were live",
    source: manual("operate/oss_and_stack/management/replication"),
  },
  replicaFollowsPrimary: {
    id: "replica-follows-primary",
    level: "contract",
    says: "Every deadline and deletion reaches a replica, which ends up as its primary however late they come.",
    fault: "A replica ends up with other keys or values than its primary",
    source: manual("operate/oss_and_stack/management/replication"),
    symptom: (difference) =>
      difference.subject === false
        ? symptom("deadline", "A replica has another deadline than its primary")
        : flawOfCopy(difference),
  },
  replicaExpiresOwnKeys: {
    id: "replica-expires-own-keys",
    level: "contract",
    says: "A writable replica expires the keys written to it, and a promoted one all keys, as a primary does.",
    fault: "A replica keeps expired keys that are its own to remove",
    source: manual("operate/oss_and_stack/management/replication"),
  },
  replicaIgnoresMaxmemory: {
    id: "replica-ignores-maxmemory",
    level: "contract",
    says: "A replica evicts nothing, unless replica-ignore-maxmemory is off.",
    fault: "Keys are evicted for a replica's maxmemory that Redis would keep",
    source: manual("operate/oss_and_stack/management/replication"),
    symptom: ({ oracle, subject }) =>
      sizeOf(subject) > sizeOf(oracle)
        ? symptom("never", "A replica stays over its limit with replica-ignore-maxmemory off")
        : undefined,
    needs: ["evicting"],
  },
} satisfies Record<string, Rule>;
