import { type Claim, claim, decide, decideParts, undecided, type Value } from "../../src/core/index.ts";
import { isDeletion, listed } from "../support/disk.ts";
import { deadlineKept, EVERY_TYPE } from "../support/samples.ts";
import { DYING_KEYS } from "./downtime.ts";
import type { Kind } from "./files.ts";
import logOfExpiry from "./log-of-expiry.ts";
import logRewrite from "./log-rewrite.ts";
import primaryLoadsSnapshot from "./primary-loads-snapshot.ts";
import replicaLoadsSnapshot from "./replica-loads-snapshot.ts";
import snapshotOfExpiredKey, { SAVE_COMMANDS, type Save } from "./snapshot-of-expired-key.ts";

const isEmpty = (names: Value): boolean => Array.isArray(names) && names.length === 0;

export const claims: readonly Claim[] = [
  claim({
    id: "a-rdb-save-filters",
    article: "A",
    section: "4",
    statement: "Expired keys are left out when an RDB file is written.",
    scenarios: [snapshotOfExpiredKey],
    judge(seen) {
      const holds = (save: Save, kind: Kind): boolean =>
        seen.value(`${save}: holds the ${kind} key`) === true;
      if (!SAVE_COMMANDS.every((save) => holds(save, "live"))) {
        return undecided("Not even a live key could be found in the snapshot file.");
      }
      const outcomes = SAVE_COMMANDS.map(
        (save) => `${save} ${holds(save, "expired") ? "wrote it" : "left it out"}`,
      );
      return decideParts(
        SAVE_COMMANDS.map((save) => !holds(save, "expired")),
        `Given a key that had expired but was still held, ${outcomes.join(" and ")}, as read from the file itself.`,
      );
    },
  }),
  claim({
    id: "a-rdb-primary-load",
    article: "A",
    section: "4",
    statement: "A primary that loads an RDB file checks each key against its deadline.",
    scenarios: [primaryLoadsSnapshot],
    judge(seen) {
      const removed = seen.number("keys saved") - seen.number("keys held after the restart");
      const dropped = removed - seen.number("keys counted as expired");
      const kept = EVERY_TYPE.filter(({ name }) => seen.value(deadlineKept("loaded", name)) === true).length;
      return decideParts(
        [dropped === DYING_KEYS, kept === EVERY_TYPE.length],
        `Loading dropped ${dropped} of ${DYING_KEYS} keys that expired while the server was down, ` +
          `and ${kept} of ${EVERY_TYPE.length} live keys kept their deadline.`,
      );
    },
  }),
  claim({
    id: "a-rdb-replica-load",
    article: "A",
    section: "4",
    statement: "A replica that loads an RDB file keeps all keys and waits for the primary to delete them.",
    scenarios: [replicaLoadsSnapshot],
    judge(seen) {
      const held = seen.number("keys held half a second after the restart");
      return decide(
        held === DYING_KEYS,
        `Half a second after loading, a replica with no primary in reach held ${held} of ${DYING_KEYS} expired keys.`,
      );
    },
  }),
  claim({
    id: "a-aof-untouched-until-deleted",
    article: "A",
    section: "4",
    statement: "Nothing is written to the AOF for a key that has expired but has not been deleted.",
    scenarios: [logOfExpiry],
    judge(seen) {
      if (seen.number("expired keys held") === 0)
        return undecided("The server did not hold on to the expired key.");
      const added = seen.value("logged while expired and held");
      return decide(
        isEmpty(added),
        `In the 300 ms for which a key was expired and held, the log gained ${listed(added)}.`,
      );
    },
  }),
  claim({
    id: "a-aof-appends-del",
    article: "A",
    section: "4",
    statement: "Deleting an expired key appends a DEL to the AOF.",
    scenarios: [logOfExpiry],
    judge(seen) {
      const byRead = seen.value("logged after a read");
      const byCycle = seen.value("logged after the cycle");
      return decideParts(
        [byRead, byCycle].map(isDeletion),
        `The log gained ${listed(byRead)} for an expired key that was read, and ${listed(byCycle)} for one left to the cycle.`,
      );
    },
  }),
  claim({
    id: "a-aof-rewrite-skips",
    article: "A",
    section: "4",
    statement: "An AOF rewrite leaves out expired keys.",
    scenarios: [logRewrite],
    judge(seen) {
      const removed = seen.value("logged for the removed key");
      if (!isEmpty(removed)) return undecided("The log was not rewritten: it still names a deleted key.");
      const expired = seen.value("logged for the expired key");
      return decide(
        isEmpty(expired),
        `The rewritten log has ${listed(expired)} for a key that had expired but was still held, and nothing for one already deleted.`,
      );
    },
  }),
];
