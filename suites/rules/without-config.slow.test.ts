import { expect, test } from "vitest";
import { judge } from "../../src/conformance/judge/judge.ts";
import { recordRun } from "../../src/conformance/run/run.ts";
import { GENERAL_RULES, isCompared } from "../../src/core/index.ts";
import { announcesDeletionAsExpiry } from "../../src/dev/testing/broken-commands.ts";
import { withSettings } from "../../src/dev/testing/broken-cycles.ts";
import * as durability from "../../src/dev/testing/broken-durability.ts";
import * as eviction from "../../src/dev/testing/broken-eviction.ts";
import * as features from "../../src/dev/testing/broken-features.ts";
import { announcingIn } from "../../src/dev/testing/broken-histories.ts";
import { promotionKeepsKeysAlive } from "../../src/dev/testing/broken-replicas.ts";
import * as witnesses from "../../src/dev/testing/broken-witnesses.ts";
import { engineTarget } from "../../src/servers/engine.ts";
import { SUITES } from "../index.ts";
import { RULES } from "./index.ts";

const WITHHELD = ["config", "debug", "files"];
const SCENARIOS = SUITES.flatMap(({ scenarios }) => scenarios).filter(isCompared);

/** An engine that takes settings at its start, and refuses CONFIG and DEBUG. */
function bare(name, makeEngine) {
  const target = engineTarget(name, "7.2", makeEngine);
  const allowed = (command) => (/^(config|debug)$/i.test(command[0]) ? ["REFUSED"] : command);
  function guarded(server) {
    const [connect, startReplica] = [server.connect.bind(server), server.startReplica.bind(server)];
    return Object.assign(server, {
      startReplica: async (settings) => guarded(await startReplica(settings)),
      async connect() {
        const connection = await connect();
        return {
          call: (command) => connection.call(allowed(command)),
          pipeline: (commands) => connection.pipeline(commands.map(allowed)),
          subscribe: connection.subscribe.bind(connection),
          close: () => connection.close(),
        };
      },
    });
  }
  return {
    ...target,
    identity: { ...target.identity, name },
    lacks: WITHHELD,
    start: async (...given) => guarded(await target.start(...given)),
  };
}

const [oracle, sound] = [engineTarget("healthy", "7.2"), bare("sound")];

test("each contract rule has a scenario that asks for neither CONFIG, DEBUG nor Redis's files", () => {
  const open = SCENARIOS.filter(({ needs = [] }) => !needs.some((need) => WITHHELD.includes(need)));
  const covered = new Set([...Object.values(GENERAL_RULES), ...open.flatMap(({ rules }) => rules)]);
  expect(RULES.filter((rule) => rule.level === "contract" && !covered.has(rule))).toEqual([]);
});

test.each([
  ["refused-when-full", "eviction-policy/commands-when-full", eviction.neverRefuses],
  ["policy-candidates", "eviction-policy/nothing-left-under-volatile-ttl", eviction.volatileEvictsAnything],
  ["policy-candidates", "eviction-policy/always-room-under-allkeys-lru", eviction.neverEvicts],
  ["limit-before-each-command", "eviction-policy/limit-before-a-write", eviction.refusesAhead],
  ["transactions-when-full", "eviction-policy/transactions-when-full", eviction.execIgnoresMemory],
  ["scripts-when-full", "eviction-policy/scripts-when-full", features.scriptsIgnoreMemory],
  ["buffers-evict-nothing", "eviction-policy/log-buffer-does-not-count", eviction.logBufferCounts],
  ["command-events", "circumstances/events", announcesDeletionAsExpiry],
  ["deletion-events", "deletions/events-on-eviction", witnesses.withoutEvent("happened")],
  ["one-event-each", "histories/events", announcingIn((own) => [own, own])],
  ["tracking", "deletions/tracking-on-eviction", features.trackingMissesDeletions],
  ["blocked-readers", "ttl-commands/blocked-stream-readers", features.groupReaderSleepsOn],
  ["deadlines-survive-restart", "persistence/scripts-streams-and-restore", features.restoreLogsLifetime],
  ["replica-hides-expired", "circumstances/read-only-replica", durability.replicaServesExpiredKeys],
  ["replica-follows-primary", "deletions/replica-on-eviction", durability.keepsDeletionsToItself],
  ["replica-expires-own-keys", "replication/promotion", durability.promotionLeavesCycleOff],
  ["replica-expires-own-keys", "replication/own-keys-read-as-missing", promotionKeepsKeysAlive],
  [
    "replica-ignores-maxmemory",
    "replication/replica-over-the-limit",
    withSettings({ "replica-ignore-maxmemory": "no" }),
  ],
])(
  "without CONFIG and DEBUG, %s is kept by a sound engine and broken by a faulty one in %s",
  async (id, name, faulty) => {
    const scenarios = SCENARIOS.filter((scenario) => scenario.id === name);
    const pairs = [1, 2].map((subject) => ({ oracle: 0, subject }));
    const sides = { all: [oracle, sound, bare("faulty", faulty)], pairs, notices: [] };
    const report = judge(
      [await recordRun({ scenarios, workloads: [], known: [], seed: 1 }, sides)],
      [],
      RULES,
    );
    const [ofSound, ofFaulty] = report.pairs.map(({ rules }) => rules);
    const brokenIn = (results) =>
      results.filter(({ status }) => status === "broken").map(({ rule }) => rule.id);
    expect(ofSound.find(({ rule }) => rule.id === id).status).toBe("kept");
    expect(brokenIn(ofSound)).toEqual([]);
    expect(brokenIn(ofFaulty)).toEqual([id]);
  },
);

test("a server that refuses a write which would pass its limit is filled all the same", async () => {
  const scenarios = SCENARIOS.filter(({ id }) => id === "eviction-policy/commands-when-full");
  const sides = {
    all: [oracle, bare("faulty", eviction.refusesAhead)],
    pairs: [{ oracle: 0, subject: 1 }],
    notices: [],
  };
  const report = judge([await recordRun({ scenarios, workloads: [], known: [], seed: 1 }, sides)], [], RULES);
  expect(report.pairs[0].rules.find(({ rule }) => rule.id === "refused-when-full").status).toBe("kept");
});
