import { expect, test } from "vitest";
import { judge } from "../../src/conformance/judge/judge.ts";
import { recordRun } from "../../src/conformance/run/run.ts";
import { lacking } from "../../src/dev/testing/broken-commands.ts";
import { dbsizeHidesExpired, ofRelease } from "../../src/dev/testing/broken-witnesses.ts";
import { engineTarget } from "../../src/servers/engine.ts";
import { RULES } from "../rules/index.ts";
import suite from "./index.ts";

async function judged(engine, ...names) {
  const scenarios = suite.scenarios.filter(({ id }) => names.includes(id.split("/")[1]));
  const all = [engineTarget("healthy", "7.2"), engineTarget("subject", "7.2", engine)];
  const run = await recordRun(
    { scenarios, workloads: [], known: [], seed: 1 },
    { all, pairs: [{ oracle: 0, subject: 1 }], notices: [] },
  );
  const { pairs, findings } = judge([run], [], RULES);
  return {
    findings,
    statuses: Object.fromEntries(pairs[0].rules.map(({ rule, status }) => [rule.id, status])),
  };
}

test("a server without lists loses only the cells that need one", async () => {
  const { findings, statuses } = await judged(lacking("rpush"), "strings");
  expect(findings.map(({ missing }) => missing)).toEqual([["RPUSH"]]);
  expect(statuses).toMatchObject({
    "set-keepttl": "kept",
    "edit-keeps-deadline": "kept",
    "expired-reads-as-missing": "kept",
    "nx-sees-every-type": "unchecked",
    "wrong-type-refused": "unchecked",
  });
});

test("commands that a server lacks earn no rule, and nor do those that leave a deadline alone", async () => {
  const engine = lacking("rename", "copy", "watch");
  const { statuses } = await judged(engine, "keys", "watched-key-changes");
  expect(statuses).toMatchObject({
    persist: "kept",
    "deadline-follows-value": "unchecked",
    "edit-keeps-deadline": "unchecked",
    encodings: "unchecked",
    watch: "unchecked",
  });
});

test("a DBSIZE that hides expired keys leaves open what a lookup deletes", async () => {
  const { statuses } = await judged(dbsizeHidesExpired, "whole-keyspace");
  expect(statuses).toMatchObject({ "dbsize-counts-expired": "broken", "lookup-deletes": "unchecked" });
});

test("Redis 6.2 lacks an option of SET and has other encodings, but clears deadlines as 7.2 does", async () => {
  const { findings, statuses } = await judged(ofRelease("6.2"), "strings", "encodings");
  expect(findings.flatMap(({ missing }) => missing)).toContain("SET NX GET");
  expect(statuses).toMatchObject({ "overwrite-clears-deadline": "kept", encodings: "broken" });
});
