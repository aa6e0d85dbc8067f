import {
  type Command,
  errorPrefix,
  type Scenario,
  type Session,
  type Story,
  scenario,
} from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { topicOf } from "../ttl-commands/bearings.ts";
import { type Circumstances, EXPIRED } from "./axes.ts";
import { labelsOf, nameOf } from "./bearing.ts";
import { type Case, tellingCasesOf } from "./cases.ts";
import { briefly } from "./player.ts";
import { FAMILIES } from "./rows.ts";
import { setUp } from "./set-up.ts";
import { keysOf, worded } from "./wording.ts";

/** Redis 6.2 passes a lifetime on as it is, so on its replica the key's last millisecond starts anew. */
const AFTER_SYNC_MS = 5;

/** A read-only replica refuses BITFIELD and SORT, whatever they would do. */
const READS = FAMILIES.flatMap(({ calls }) => calls).filter(
  ({ isRead, line }) => isRead && !/^(BITFIELD|SORT) /.test(line),
);

function caseOf(call: Case["call"], place: number): Case {
  const all = tellingCasesOf(call);
  const { value, position, database }: Circumstances = (all[place % all.length] as Case).under;
  return { call, under: { value, position, database, lifetime: EXPIRED } };
}

async function arranged(
  primary: Session,
  tried: Case,
  tag: string,
): Promise<{ command: Command; story: Story }> {
  primary.beginCase();
  const keys = keysOf(tried, tag);
  await setUp(primary, tried, keys, await primary.time(), false);
  if (tried.under.database) await primary.attempt("SELECT", 0);
  return { command: worded(tried, keys, 0, 0).command, story: primary.storySoFar() };
}

const readsOn = (kind: string, place: number): Scenario =>
  scenario({
    id: `circumstances/${kind}-replica`,
    about: `Each read on a ${kind} replica, of an expired key that the primary has not deleted yet.`,
    rules: [rule.replicaHidesExpired],
    needs: ["debug", "replica"],
    async run(primary) {
      await primary.send("DEBUG", "SET-ACTIVE-EXPIRE", 0);
      const replica = await primary.startReplica(kind === "writable" ? { "replica-read-only": "no" } : {});
      const cases = [];
      for (const [at, call] of READS.entries()) {
        const tried = caseOf(call, place);
        cases.push({ tried, ...(await arranged(primary, tried, String(at))) });
      }
      await replica.caughtUp();
      await primary.wait(AFTER_SYNC_MS);
      for (const { tried, command, story } of cases) {
        primary.beginCase();
        primary.retell(story);
        await replica.arrange([["SELECT", tried.under.database?.index ?? 0]]);
        const { lifetime, ...circumstances } = labelsOf(tried.under);
        const bearing = { rule: rule.replicaHidesExpired, topic: topicOf(tried.call.line), circumstances };
        replica.record(bearing, nameOf(tried), briefly(await replica.attempt(...command)), errorPrefix(0));
      }
    },
  });

export default ["read-only", "writable"].map(readsOn);
