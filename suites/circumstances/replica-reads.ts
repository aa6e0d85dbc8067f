import {
  type Argument,
  type Command,
  errorPrefix,
  type Scenario,
  type Session,
  type Story,
  scenario,
  weakly,
} from "../../src/core/index.ts";
import { LIFETIME_MS, passDeadlineCutOff } from "../replication/cut-link.ts";
import { rule } from "../rules/index.ts";
import { inDatabase } from "../support/databases.ts";
import { topicOf } from "../ttl-commands/bearings.ts";
import { type Circumstances, EXPIRED, PERMANENT } from "./axes.ts";
import { labelsOf, nameOf } from "./bearing.ts";
import { type Case, tellingCasesOf } from "./cases.ts";
import { briefly } from "./player.ts";
import { FAMILIES } from "./rows.ts";
import { setUp } from "./set-up.ts";
import { keysOf, worded } from "./wording.ts";

/** A read-only replica refuses BITFIELD and SORT, whatever they would do. */
const READS = FAMILIES.flatMap(({ calls }) => calls).filter(
  ({ isRead, line }) => isRead && !/^(BITFIELD|SORT) /.test(line),
);

function caseOf(call: Case["call"], place: number): Case {
  const all = tellingCasesOf(call);
  const { value, position, database }: Circumstances = (all[place % all.length] as Case).under;
  return { call, under: { value, position, database, lifetime: EXPIRED } };
}

interface Arranged {
  readonly tried: Case;
  readonly key: Argument;
  readonly command: Command;
  readonly story: Story;
}

/** The key has no deadline yet. */
async function arranged(primary: Session, tried: Case, tag: string): Promise<Arranged> {
  primary.beginCase();
  const keys = keysOf(tried, tag);
  await setUp(
    primary,
    { ...tried, under: { ...tried.under, lifetime: PERMANENT } },
    keys,
    await primary.time(),
    false,
  );
  if (tried.under.database) await primary.attempt("SELECT", 0);
  return {
    tried,
    key: keys.get("key") ?? "",
    command: worded(tried, keys, 0, 0).command,
    story: primary.storySoFar(),
  };
}

/** The same read of a missing key, on the primary. A server that gets this wrong may still hide an expired one. */
async function observeWithoutKey(
  primary: Session,
  { tried, key, command, story }: Arranged,
): Promise<string> {
  const name = `${nameOf(tried)}, once the primary has deleted it`;
  primary.beginCase();
  primary.retell(story);
  await primary.arrange([
    ["SELECT", tried.under.database?.index ?? 0],
    ["DEL", key],
  ]);
  const reply = briefly(await primary.attempt(...command));
  primary.record(weakly(rule.ordinaryReplies, topicOf(tried.call.line)), name, reply, errorPrefix(0));
  return name;
}

const readsOn = (kind: string, place: number): Scenario =>
  scenario({
    id: `circumstances/${kind}-replica`,
    about: `Each read on a ${kind} replica, of an expired key whose deletion has not reached it.`,
    rules: [rule.replicaHidesExpired, rule.ordinaryReplies],
    needs: ["replica"],
    async run(primary) {
      const replica = await primary.startReplica(kind === "writable" ? { "replica-read-only": "no" } : {});
      const cases: Arranged[] = [];
      for (const [at, call] of READS.entries()) {
        const tried = caseOf(call, place);
        cases.push(await arranged(primary, tried, String(at)));
      }
      await passDeadlineCutOff(primary, replica, (deadlineMs) =>
        cases.flatMap(({ tried, key }) =>
          inDatabase(tried.under.database?.index, [["PEXPIREAT", key, deadlineMs]]),
        ),
      );
      for (const one of cases) {
        const { tried, key, command, story } = one;
        const control = await observeWithoutKey(primary, one);
        primary.beginCase();
        primary.retell([
          ...story,
          ...inDatabase(tried.under.database?.index, [["PEXPIRE", key, LIFETIME_MS]]),
          "cut the replica's link",
          LIFETIME_MS,
        ]);
        await replica.arrange([["SELECT", tried.under.database?.index ?? 0]]);
        const { lifetime, ...circumstances } = labelsOf(tried.under);
        const bearing = {
          rule: rule.replicaHidesExpired,
          topic: topicOf(tried.call.line),
          control,
          circumstances,
        };
        replica.record(bearing, nameOf(tried), briefly(await replica.attempt(...command)), errorPrefix(0));
      }
    },
  });

export default ["read-only", "writable"].map(readsOn);
