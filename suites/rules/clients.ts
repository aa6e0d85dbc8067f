import type { Difference, Rule, Symptom, Value } from "../../src/core/index.ts";
import { code, command, manual, report } from "./sources.ts";
import { sizeOf, symptom } from "./symptoms.ts";

const FATES = { del: "deleted", expired: "expired", evicted: "evicted" } as const;

/** What a list of notifications says has become of the key. */
const fateIn = (events: Value | undefined): string | undefined =>
  Object.entries(FATES).find(([event]) =>
    new RegExp(`\\b${event}\\b`).test(JSON.stringify(events ?? null)),
  )?.[1];

function wrongAnnouncement({ oracle, subject }: Difference, topic: string): Symptom | undefined {
  const [due, given] = [fateIn(oracle), fateIn(subject)];
  if (due === undefined || due === given) return undefined;
  const what = topic.endsWith("into the past") ? "A deadline that is over" : `A key that is ${due}`;
  if (given !== undefined)
    return symptom(`${what}: ${given}`, `${what} is announced as ${given}, not ${due}`);
  return symptom("silent", "A key goes without a notification that says so");
}

/** The value is EXEC's reply, or the replies of a transaction up to it. */
const hasFailed = (value: Value | undefined): boolean => [value].flat().at(-1) === null;

function wrongTransaction({ oracle, subject }: Difference): Symptom | undefined {
  if (hasFailed(oracle) === hasFailed(subject))
    return symptom("replies", "A transaction on a watched key gets other replies");
  return hasFailed(subject)
    ? symptom("fails", "A transaction fails although its watched key is as it was")
    : undefined;
}

export const CLIENT_RULES = {
  deletionEvents: {
    id: "deletion-events",
    level: "contract",
    says: "A key that goes is announced as expired, evicted or deleted, according to the cause.",
    fault: "A key that goes is not announced as in Redis",
    source: manual("develop/pubsub/keyspace-notifications"),
    symptom: wrongAnnouncement,
  },
  watch: {
    id: "watch",
    level: "contract",
    says: "A watched key that is changed, expires or is evicted breaks the transaction.",
    fault: "A transaction runs although its watched key has changed or gone",
    source: manual("develop/using-commands/transactions"),
    reports: [report("redis/redis/issues/9068")],
    symptom: wrongTransaction,
  },
  trackingAtDeletion: {
    id: "tracking-at-deletion",
    level: "detail",
    says: "A client's cached key is invalidated when it is deleted, not when its deadline passes.",
    fault: "A client's cached key is invalidated while the server still holds it",
    source: code("db.c", "deleteExpiredKeyAndPropagate"),
    needs: ["holding"],
  },
  tracking: {
    id: "tracking",
    level: "contract",
    says: "A client that caches a key is told when it expires, is evicted or gets another deadline.",
    fault: "A client is not told that a key which it caches has changed or gone",
    source: manual("develop/reference/client-side-caching"),
    symptom: ({ oracle, subject }) =>
      sizeOf(subject) > sizeOf(oracle)
        ? symptom("too many", "A client is told to drop a cached key that has not changed")
        : undefined,
  },
  blockedReaders: {
    id: "blocked-readers",
    level: "contract",
    says: "A group's blocked reader is woken when its stream goes, and a plain reader waits on.",
    fault: "A blocked reader gets another answer than in Redis when its stream goes",
    source: code("db.c", "dbGenericDelete"),
  },
  pauseFreezesData: {
    id: "pause-freezes-data",
    level: "contract",
    says: "While writes are paused, nothing is deleted for expiry or evicted.",
    fault: "Keys are deleted while writes are paused",
    source: command("client-pause"),
    needs: ["holding"],
  },
  randomkeyGivesUp: {
    id: "randomkey-gives-up",
    level: "detail",
    says: "Where it may not delete them, RANDOMKEY names an expired key in the end.",
    fault: "RANDOMKEY does not settle for an expired key where it may not delete one",
    source: code("db.c", "dbRandomKey"),
    needs: ["holding"],
  },
  noTouch: {
    id: "no-touch",
    level: "detail",
    says: "For a client with NO-TOUCH on, only TOUCH counts as a use of a key.",
    fault: "Other commands than in Redis count as a use under NO-TOUCH",
    source: command("client-no-touch"),
  },
  infoFields: {
    id: "info-fields",
    level: "detail",
    says: "INFO has the fields that bear on expiry and eviction.",
    fault: "INFO has a field that the oracle lacks",
    source: command("info"),
    symptom: ({ subject }) =>
      subject === false ? { id: "absent", says: (fields) => `INFO lacks ${fields}` } : undefined,
  },
  defaultSettings: {
    id: "default-settings",
    level: "detail",
    says: "The settings for expiry and eviction have Redis's defaults.",
    fault: "A setting has another default",
    source: code("redis.conf"),
    symptom: ({ subject }) =>
      subject === null ? { id: "absent", says: (names) => `CONFIG GET does not know ${names}` } : undefined,
  },
  settingRanges: {
    id: "setting-ranges",
    level: "detail",
    says: "The settings take the names and values that Redis takes.",
    fault: "CONFIG takes other names or keeps other values than in Redis",
    source: code("config.c"),
    symptom({ oracle, subject }) {
      if (subject === "refused") return symptom("refuses", "CONFIG SET refuses a value that Redis takes");
      return oracle === "refused"
        ? symptom("takes", "CONFIG SET takes a value that Redis refuses")
        : undefined;
    },
  },
} satisfies Record<string, Rule>;
