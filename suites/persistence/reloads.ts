import { type Session, scenario } from "../../src/core/index.ts";
import { rule } from "../rules/index.ts";
import { backgroundWritesDone, LOG_ON } from "../support/disk.ts";
import { FIELD_DEADLINES, HASH_FIELD, REWRITTEN, type Sample, writeSamples } from "../support/samples.ts";

async function reloadThreeWays(redis: Session, samples: readonly Sample[]): Promise<void> {
  // A server that was given its settings by CONFIG SET is still writing its log.
  await backgroundWritesDone(redis);
  const observeSamples = await writeSamples(redis, samples);
  await redis.wait(300);
  await redis.restart();
  await observeSamples(rule.deadlinesSurviveRestart, redis, "log");
  await redis.arrange([["BGREWRITEAOF"]]);
  await backgroundWritesDone(redis);
  await redis.restart();
  await observeSamples(rule.deadlinesSurviveRestart, redis, "rewritten log");
  // A server that has a log starts from that, so only DEBUG makes it load a snapshot.
  redis.relyOn("debug");
  if (redis.has("debug")) await redis.send("DEBUG", "RELOAD");
  await observeSamples(rule.deadlinesSurviveRestart, redis, "snapshot");
}

export const fieldDeadlines = scenario({
  id: "persistence/field-deadlines",
  about:
    "A deadline on a hash field comes back unchanged from the log, from a rewritten log and from a snapshot.",
  rules: [rule.deadlinesSurviveRestart],
  needs: ["restart"],
  probes: FIELD_DEADLINES,
  settings: LOG_ON,
  run: (redis) => reloadThreeWays(redis, [HASH_FIELD]),
});

export const rewrittenCommands = scenario({
  id: "persistence/scripts-streams-and-restore",
  about: "Whether what a script, a stream's group and RESTORE wrote comes back with its deadline.",
  rules: [rule.deadlinesSurviveRestart],
  needs: ["restart"],
  probes: REWRITTEN.flatMap(({ writes }) => writes),
  settings: LOG_ON,
  run: (redis) => reloadThreeWays(redis, REWRITTEN),
});
