import { describe, expect, test } from "vitest";
import { RULES, rule } from "../../../suites/rules/index.ts";
import suite from "../../../suites/ttl-commands/index.ts";
import { isErrorReply, NEEDS, scenario } from "../../core/index.ts";
import { ConnectionLost } from "../../core/target.ts";
import { engineTarget } from "../../servers/engine.ts";
import { probeLacks } from "../../servers/probe.ts";
import { judge } from "../judge/judge.ts";
import { BEHAVIOUR_TESTS } from "./behaviours.ts";
import { adopted } from "./own-scenarios.ts";
import { recordRun } from "./run.ts";
import { surveyOf } from "./survey.ts";

const healthy = engineTarget("reference", "7.2");

/** The engine behind connections whose replies pass through `change`, with what the probes make of that. */
async function behind(change) {
  async function start(...args) {
    const server = await healthy.start(...args);
    const connect = server.connect.bind(server);
    server.connect = async () => {
      const connection = await connect();
      const state = {};
      const call = async (command) => change(command, () => connection.call(command), state);
      const pipeline = (commands) => Promise.all(commands.map(call));
      return {
        call,
        pipeline,
        subscribe: connection.subscribe.bind(connection),
        close: () => connection.close(),
      };
    };
    return server;
  }
  const first = await start();
  const lacks = await probeLacks(() => first.connect()).finally(() => first.stop());
  return { ...healthy, start, lacks };
}

async function against(subject, scenarios) {
  const sides = { all: [healthy, subject], pairs: [{ oracle: 0, subject: 1 }], notices: [] };
  return judge([await recordRun({ scenarios, workloads: [], known: [], seed: 1 }, sides)], [], RULES);
}

test("a server that hangs up after each error has one finding, and its other answers count", async () => {
  const subject = await behind(async (_, send, state) => {
    if (state.isClosed) throw new ConnectionLost("the server closed the connection");
    const reply = await send();
    state.isClosed = isErrorReply(reply);
    return reply;
  });
  const { findings, pairs } = await against(
    subject,
    suite.scenarios.filter(({ id }) => /\/(options|databases|after-an-error)$/.test(id)),
  );
  expect(findings.map(({ rule }) => rule.id)).toEqual(["connection-outlasts-errors"]);
  expect(pairs[0].counts).toMatchObject({ diverge: 1, error: 0, skipped: 0 });
});

test("a missing setting or field skips only the scenarios that use it, and is named", async () => {
  const subject = await behind(async ([name, , setting], send) => {
    if (name === "CONFIG" && setting === "maxmemory") return [];
    return name === "INFO" ? String(await send()).replace(/^evicted_keys.*$/m, "") : send();
  });
  const using = (name, run) => adopted({ id: `mine/${name}`, needs: ["config", "info"], run }, "mine.ts");
  const { pairs } = await against(subject, [
    using("limit", (redis) => redis.configure({ maxmemory: 1 })),
    using("victims", async (redis) => redis.record("n", (await redis.info()).number("evicted_keys"))),
    using("hz", async (redis) => redis.observe("hz", "CONFIG", "SET", "hz", 20)),
  ]);
  expect(pairs[0].skips.map(({ reason }) => reason)).toEqual([
    "subject: it needs a maxmemory that can be set",
    "subject: it needs evicted_keys in INFO",
  ]);
  expect(pairs[0].counts.agree).toBe(1);
});

describe("what a server lacks", () => {
  const refusing = (isRefused, error) => behind((command, send) => (isRefused(command) ? { error } : send()));
  const statusOf = ({ pairs }, wanted) => pairs[0].rules.find((result) => result.rule === wanted);
  const SET_UPS = { hash: [["HSET", "h", "f", "v"]], string: [["SET", "s", "v", "PX", 60_000]] };
  const cases = scenario({
    id: "demo/cases",
    rules: [rule.persist, rule.timeLeft],
    async run(redis) {
      await redis.arrange(Object.values(SET_UPS).flat());
      redis.beginCase(SET_UPS.hash);
      await redis.observe(rule.timeLeft, "hash", "TTL", "h");
      redis.beginCase(SET_UPS.string);
      await redis.observe(rule.persist, "string", "PERSIST", "s");
    },
  });

  test("costs only the case that it sets up, and is one finding however the server words it", async () => {
    const report = await against(await refusing(([name]) => name === "HSET", "ERR not today"), [cases]);
    expect(report.findings).toMatchObject([{ rule: rule.commandsExist, summary: "HSET is missing." }]);
    expect(statusOf(report, rule.timeLeft)).toMatchObject({ status: "unchecked", reason: "it needs HSET" });
    expect(statusOf(report, rule.persist).status).toBe("kept");
  });

  test("may be an option of a command that it has", async () => {
    const report = await against(await refusing((words) => words.includes("PX"), "ERR syntax error"), [
      cases,
    ]);
    expect(report.findings.map(({ missing }) => missing)).toEqual([["SET PX"]]);
  });

  test("does not explain the refusal of a call that it takes elsewhere", async () => {
    const report = await against(await refusing(([, key]) => key === "h", "ERR bad name"), [cases]);
    expect(report.findings.map((finding) => finding.rule)).toEqual([rule.setUpWorks]);
    expect(statusOf(report, rule.timeLeft).status).toBe("unchecked");
  });

  test("is quoted with one full stop, where the server's error has its own", async () => {
    const report = await against(await refusing(([, key]) => key === "h", "ERR Bad name."), [cases]);
    expect(report.findings[0].summary).toMatch(/ERR Bad name\.$/);
  });

  test("is found behind a scenario that could not go on, and what came before earns nothing", async () => {
    const run = async (redis) => {
      await redis.observe(rule.watch, "before", "GET", "k");
      await redis.send("WATCH", "k");
    };
    const subject = await refusing(([name]) => name === "WATCH", "ERR unknown command 'WATCH'");
    const report = await against(subject, [{ id: "demo/watch", rules: [rule.watch], run }]);
    expect(report.findings.map(({ summary }) => summary)).toEqual(["WATCH is missing."]);
    expect(statusOf(report, rule.watch)).toMatchObject({ status: "unchecked", reason: "it needs WATCH" });
  });

  test("is told in releases where it is the oracle", async () => {
    const run = (redis) => redis.observe(rule.fieldDeadlines, "ttl", "HTTL", "h", "FIELDS", 1, "f");
    const scenarios = [{ id: "demo/fields", rules: [rule.fieldDeadlines], run }];
    const report = await against(engineTarget("later", "7.4"), scenarios);
    expect(report.exitCode).toBe(2);
    expect(statusOf(report, rule.fieldDeadlines).reason).toBe(
      "HTTL is newer than Redis 7.2; Redis 7.4 has it",
    );
  });
});

describe("a behaviour", () => {
  const ignoring = (setting) => async () => {
    const target = await behind((command, send) =>
      command[1] === "SET" && command[2] === setting ? "OK" : send(),
    );
    return { ...target, start: ({ [setting]: _, ...others } = {}) => target.start(others) };
  };
  const stuck = (field) => () =>
    behind(async (command, send) =>
      command[0] === "INFO"
        ? String(await send()).replace(new RegExp(`^${field}:\\d+`, "m"), `${field}:0`)
        : send(),
    );
  const counting = (count) => () => behind((command, send) => (command[0] === "DBSIZE" ? count : send()));
  const heavy = async () => ({
    ...healthy,
    start: (settings) => healthy.start({ ...settings, maxmemory: 1 }),
  });
  const WITHOUT = {
    counting: counting(0),
    holding: counting(0),
    sweeping: counting(1),
    pausing: () => behind((command, send) => (command[0] === "DEBUG" ? "OK" : send())),
    tallying: stuck("expired_keys"),
    weighing: stuck("used_memory"),
    fitting: heavy,
    refusing: ignoring("maxmemory"),
    evicting: ignoring("maxmemory-policy"),
    announcing: ignoring("notify-keyspace-events"),
  };

  test.each(Object.keys(BEHAVIOUR_TESTS))(
    "%s is found on a healthy server, and missed on one without it",
    async (need) => {
      expect(await surveyOf(healthy).unmet([need])).toBeUndefined();
      expect(await surveyOf(await WITHOUT[need]()).unmet([need])).toBe(`it needs ${NEEDS[need]}`);
    },
  );

  test("that DEBUG stands for is asked of every scenario that needs DEBUG", async () => {
    expect(await surveyOf(await WITHOUT.pausing()).unmet(["debug"])).toBe(`it needs ${NEEDS.pausing}`);
  });

  test("of a full server is found on one that is over the limit when empty", async () => {
    expect(await surveyOf(await heavy()).unmet(["refusing", "evicting"])).toBeUndefined();
  });
});
