import {
  type Command,
  DUMPED_STRING,
  expecting,
  type Rule,
  repeat,
  type Session,
  scenario,
  weakly,
} from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { untilSwept } from "../support/swept.ts";
import { passDeadlineCutOff } from "./cut-link.ts";

export const KEYS_EACH = 5;

/** Those that the rest of the scenario leaves free. */
const OTHER_DATABASES = Array.from({ length: 14 }, (_, index) => index + 2);
const OWN_LIFETIME_MS = 400;
const WAIT_MS = 1050;

/** Each gives the key its deadline in another way. */
const WAYS: Readonly<Record<string, (key: string) => Command[]>> = {
  SET: (key) => [["SET", key, 41, "PX", OWN_LIFETIME_MS]],
  PEXPIRE: (key) => [
    ["HSET", key, "field", 41],
    ["PEXPIRE", key, OWN_LIFETIME_MS],
  ],
  GETEX: (key) => [
    ["SET", key, 41],
    ["GETEX", key, "PX", OWN_LIFETIME_MS],
  ],
  RESTORE: (key) => [["RESTORE", key, OWN_LIFETIME_MS, DUMPED_STRING]],
  RENAME: (key) => [
    ["SET", "source", 41, "PX", OWN_LIFETIME_MS],
    ["RENAME", "source", key],
  ],
  COPY: (key) => [
    ["SET", "source", 41, "PX", OWN_LIFETIME_MS],
    ["COPY", "source", key],
  ],
};

/** A key that one of these leaves without a deadline stays, and that is no fault of the replica. */
const CARRIERS: Readonly<Record<string, Rule>> = {
  RESTORE: rule.restoreSetsDeadline,
  RENAME: rule.deadlineFollowsValue,
  COPY: rule.deadlineFollowsValue,
};
const permanentAfter = (way: string, database: number): Observed =>
  `own keys without a deadline in database ${database}, after ${way}`;

/** Each way is tried in several databases under one name, since a replica keeps one list of its own keys for all. */
const CASES = OTHER_DATABASES.flatMap((database) =>
  Object.entries(WAYS)
    .filter((_, index, { length }) => index === database % length)
    .map(([way, write]) => ({
      way,
      database,
      writes: [["SELECT", database], ...write(way)] satisfies Command[],
    })),
);

/** DBSIZE shows a replica's cycle only on a server that has one, and counts what it has yet to remove. */
function relyOnCycle(replica: Session<Observed>): void {
  replica.relyOn("holding");
  replica.relyOn("sweeping");
}

async function observeOwnKeys(replica: Session<Observed>): Promise<void> {
  for (const { way, database, writes } of CASES) {
    replica.beginCase(writes, WAIT_MS);
    relyOnCycle(replica);
    await replica.send("SELECT", database);
    const carrier = CARRIERS[way];
    const under = {
      rule: rule.replicaExpiresOwnKeys,
      topic: `${way} on a writable replica`,
      control: carrier ? permanentAfter(way, database) : "own keys held",
    };
    await replica.observeAs(
      under,
      expecting(0),
      `own keys held in database ${database}, after ${way}`,
      "DBSIZE",
    );
    if (carrier) {
      const isPermanent = (await replica.attempt("PTTL", way)) === -1;
      replica.record(weakly(carrier, way), permanentAfter(way, database), Number(isPermanent));
    }
  }
}

type Observed =
  | `own keys ${"held" | "without a deadline"} in database ${number}, after ${string}`
  | `${"own" | "replicated"} keys held`
  | "INCR of an expired replicated key"
  | "GET after that INCR"
  | "a write either sees an expired replicated key or deletes it";

export default scenario<Observed>({
  id: "replication/writable-replica",
  about:
    "A writable replica expires the keys written to it directly, in any database and however they got their deadline, and leaves the primary's to the primary.",
  rules: [
    rule.replicaExpiresOwnKeys,
    rule.replicaHoldsExpiredKeys,
    rule.replicaHidesExpired,
    ...new Set(Object.values(CARRIERS)),
  ],
  needs: ["replica", "databases"],
  async run(primary) {
    const replica = await primary.startReplica({ "replica-read-only": "no" });
    await passDeadlineCutOff(primary, replica, (deadlineMs) =>
      repeat(KEYS_EACH, (index) => ["SET", `replicated:${index}`, 41, "PXAT", deadlineMs]),
    );
    await replica.arrange(CASES.flatMap(({ writes }) => writes));
    await replica.send("SELECT", 1);
    await replica.sendAll(repeat(KEYS_EACH, (index) => ["SET", `own:${index}`, 41, "PX", 50]));
    // These outlast the first look that the replica takes at them.
    await replica.sendAll(repeat(KEYS_EACH, (index) => ["SET", `own:later:${index}`, 41, "PX", 400]));
    await primary.wait(WAIT_MS);
    await replica.aside(async () => {
      relyOnCycle(replica);
      await untilSwept(replica);
      return replica.observe(
        { rule: rule.replicaExpiresOwnKeys, topic: "a writable replica" },
        "own keys held",
        "DBSIZE",
      );
    });
    await replica.send("SELECT", 0);
    await replica.observe(
      { rule: rule.replicaHoldsExpiredKeys, topic: "a writable replica" },
      "replicated keys held",
      "DBSIZE",
    );

    const reply = await replica.send("PERSIST", "replicated:1");
    const isSettled = reply === 1 || (await replica.count("DBSIZE")) < KEYS_EACH;
    replica.record(
      weakly(rule.replicaHidesExpired, "PERSIST on a writable replica"),
      "a write either sees an expired replicated key or deletes it",
      isSettled,
    );
    // A server that hides such a key and keeps it would add it a second time, which can crash it.
    if (isSettled) {
      const under = { rule: rule.replicaHidesExpired, topic: "INCR on a writable replica" };
      await replica.observe(under, "INCR of an expired replicated key", "INCR", "replicated:0");
      await replica.observe(under, "GET after that INCR", "GET", "replicated:0");
    }
    await observeOwnKeys(replica);
  },
});
