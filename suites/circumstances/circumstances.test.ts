import { createHash } from "node:crypto";
import { describe, expect, test } from "vitest";
import { ReplyError } from "../../reference/index.ts";
import { NO_ENTRY } from "../../reference/tools.ts";
import { judge } from "../../src/conformance/judge/judge.ts";
import { recordRun } from "../../src/conformance/run/run.ts";
import { select } from "../../src/conformance/run/selection.ts";
import { dropsDeadline, keepsDeadline, overlooksExpiry, plant } from "../../src/dev/testing/planted-bugs.ts";
import { engineTarget } from "../../src/servers/engine.ts";
import { SUITES } from "../index.ts";
import { RULES } from "../rules/index.ts";
import { axesOf, EXPIRED } from "./axes.ts";
import { labelsOf, nameOf } from "./bearing.ts";
import { casesOf } from "./cases.ts";
import { Readings } from "./deadlines.ts";
import suite from "./index.ts";
import { FAMILIES } from "./rows.ts";

describe("the table", () => {
  const levelsOf = (call) =>
    Object.entries(axesOf(call)).flatMap(([axis, levels]) =>
      levels.filter(Boolean).map(({ label }) => ({ axis, label })),
    );

  test("has each command in each of its circumstances, and on an expired key", () => {
    const absent = FAMILIES.flatMap((family) =>
      family.calls.flatMap((call) => {
        const own = casesOf(family).filter((it) => it.call === call);
        const seen = new Set(own.flatMap(({ under }) => Object.values(labelsOf(under))));
        const wanted = [...levelsOf(call), ...(call.isOnField ? [] : [EXPIRED])];
        return wanted.filter(({ label }) => !seen.has(label)).map(({ label }) => `${call.line}: ${label}`);
      }),
    );
    expect(absent).toEqual([]);
  });

  test("brings every two circumstances together, without the commands of later releases", () => {
    const common = FAMILIES.filter(({ probe }) => !probe);
    const pairs = (levels) =>
      levels.flatMap((a) => levels.filter((b) => a.axis < b.axis).map((b) => `${a.label} + ${b.label}`));
    const met = new Set(
      common
        .flatMap(casesOf)
        .flatMap(({ under }) =>
          pairs(Object.entries(labelsOf(under)).map(([axis, label]) => ({ axis, label }))),
        ),
    );
    const possible = new Set(common.flatMap(({ calls }) => calls.flatMap((call) => pairs(levelsOf(call)))));
    expect(possible.size).toBeGreaterThan(1000);
    expect([...possible].filter((pair) => !met.has(pair))).toEqual([]);
  });

  // Known files and recordings name the cases, so a change here needs a word in the changelog.
  test("keeps its names", () => {
    const names = FAMILIES.flatMap((family) => casesOf(family).map(nameOf));
    expect(createHash("sha256").update(names.join("\n")).digest("hex").slice(0, 16)).toMatchInlineSnapshot(
      `"d0244b20198ea400"`,
    );
  });
});

describe("a reading", () => {
  const read = (name, reply, during = [1000, 1000]) => {
    const readings = new Readings({ old: [60_000, 60_000] }, during);
    return [readings.of(name, reply), readings.isExact];
  };

  test("is held to the millisecond", () => {
    expect([read("PEXPIRETIME", 60_000), read("PEXPIRETIME", 60_001), read("PTTL", 58_998)]).toEqual([
      ["old", true],
      ["old", false],
      ["old", false],
    ]);
  });

  test("is not made wrong by a stall", () => {
    expect([read("PTTL", 59_000, [1000, 9000]), read("PTTL", 51_000, [1000, 9000])]).toEqual([
      ["old", true],
      ["old", true],
    ]);
  });
});

async function findingsIn(names, engine) {
  const scenarios = suite.scenarios.filter(({ id }) => names.includes(id.split("/")[1]));
  const all = [engineTarget("healthy", "7.2"), engineTarget("subject", "7.2", engine)];
  const run = await recordRun(
    { scenarios, workloads: [], known: [], seed: 1 },
    { all, pairs: [{ oracle: 0, subject: 1 }], notices: [] },
  );
  return judge([run], [], RULES).findings.map(({ rule, summary }) => `${rule.id}: ${summary}`);
}

const onlyIf = (applies, fault) => (client, original) =>
  applies(client) ? fault(client, original) : original(client);

describe("a finding names the circumstance that matters", () => {
  test("a database", async () => {
    const engine = plant(
      "geosearchstore",
      onlyIf(({ db }) => db.id === 15, keepsDeadline),
    );
    expect(await findingsIn(["places"], engine)).toEqual([
      expect.stringMatching(/^overwrite-clears-deadline: .* seen only with database 15\.$/),
    ]);
  });

  test("none, where a command always fails", async () => {
    expect(await findingsIn(["places"], plant("geoadd", dropsDeadline(1)))).toEqual([
      "edit-keeps-deadline: Reading or editing a value loses its deadline, with GEOADD.",
    ]);
  });

  test("not an expired key at the destination, where a copy never has a deadline", async () => {
    const engine = plant("copy", (client, original) => {
      original(client);
      const destination = client.cache.keyspace.database(2);
      const entry = destination.find(client.args.at(2));
      if (entry !== NO_ENTRY) destination.clearDeadline(entry);
    });
    expect(await findingsIn(["databases"], engine)).toEqual([
      expect.stringMatching(/^deadline-follows-value: /),
    ]);
  });

  test("a name", async () => {
    const engine = plant(
      "geopos",
      onlyIf(({ args }) => args.text(1).length > 255, overlooksExpiry),
    );
    expect(await findingsIn(["places"], engine)).toEqual([
      expect.stringMatching(/^expired-reads-as-missing: .* seen only with a long name/),
    ]);
  });

  test("a refusal, which is not blamed on the expired keys that meet it too", async () => {
    const engine = plant(
      "geoadd",
      onlyIf(
        ({ args }) => args.text(2) === "9",
        () => {
          throw new ReplyError("ERR not there");
        },
      ),
    );
    expect(await findingsIn(["places"], engine)).toEqual([
      expect.stringMatching(/^ordinary-replies: .* refused/),
    ]);
  });

  test("and a lifetime that goes wrong by itself explains every command's cases", async () => {
    const engine = plant("pexpireat", (client, original) => {
      original(client);
      const { args, db, cache } = client;
      const [entry, latestMs] = [db.find(args.at(1)), cache.state.nowMs + 2 ** 32 * 1000];
      if (entry !== NO_ENTRY && db.deadlineMs(entry) > latestMs) db.setDeadline(entry, latestMs);
    });
    expect(await findingsIn(["each-alone", "places"], engine)).toEqual([
      expect.stringMatching(/^valid-lifetimes: .* seen only with .*136 years\) or .*11 centuries\)\.$/),
    ]);
  });
});

test("an example that the cases replaced can still be named, and its known entries are not stale", async () => {
  const old = "ttl-commands/reported-set-keepttl";
  const known = [{ scenario: old, observation: "4. TTL k", reason: "no KEEPTTL" }];
  const named = await select(SUITES, { suites: [], scenarios: [old] }, { known });
  expect(named.scenarios.map(({ id }) => id)).toEqual(["circumstances/overwrites"]);
  expect((await select(SUITES, { suites: [], scenarios: [] }, { known })).known).toEqual([]);
});
