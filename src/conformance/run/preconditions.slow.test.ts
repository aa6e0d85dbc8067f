import { expect, test } from "vitest";
import { ReplyError } from "../../../reference/index.ts";
import { SUITES } from "../../../suites/index.ts";
import { volatileEvictsAnything } from "../../dev/testing/broken-eviction.ts";
import { engineTarget } from "../../servers/engine.ts";
import { judge } from "../judge/judge.ts";
import { adopted } from "./own-scenarios.ts";
import { recordRun } from "./run.ts";

const named = (pattern) => SUITES.flatMap(({ scenarios }) => scenarios).filter(({ id }) => pattern.test(id));

async function against(subject, scenarios) {
  const sides = {
    all: [engineTarget("healthy", "7.2"), subject],
    pairs: [{ oracle: 0, subject: 1 }],
    notices: [],
  };
  return judge([await recordRun({ scenarios, workloads: [], known: [], seed: 1 }, sides)], []);
}

/** A healthy engine whose every round trip takes this long. */
function distant(roundTripMs) {
  const target = engineTarget("distant", "7.2");
  const start = async (...args) => {
    const server = await target.start(...args);
    const connect = server.connect.bind(server);
    server.connect = async () => {
      const connection = await connect();
      for (const method of ["call", "pipeline"]) {
        const send = connection[method].bind(connection);
        connection[method] = (commands) => send(commands).finally(() => server.wait(roundTripMs));
      }
      return connection;
    };
    return server;
  };
  return { ...target, start };
}

test.each([
  [0.3, 0],
  [1.5, 2],
  [20, 6],
])(
  "%d ms away a healthy server agrees, and %i scenarios that need a nearer one are skipped",
  async (ms, skipped) => {
    const scenarios = named(/active-cycle\/(period|raised|stale|fast|database)|1k-keys/);
    const { exitCode, pairs } = await against(distant(ms), scenarios);
    expect(exitCode).toBe(0);
    expect(pairs[0].counts.skipped).toBe(skipped);
    for (const { reason } of pairs[0].skips) expect(reason).toContain("too far away");
  },
);

test("a wrong engine does not escape by also refusing a setting", async () => {
  const refusing = (options) =>
    volatileEvictsAnything(options).intercept("config|set", (client, original) => {
      if (client.args.is(3, "volatile-ttl")) throw new ReplyError("ERR no such policy");
      original(client);
    });
  const { exitCode, comparisons } = await against(
    engineTarget("refusing", "7.2", refusing),
    named(/limit-of-128kb/),
  );
  expect(exitCode).toBe(1);
  expect(
    comparisons.filter(({ status }) => status === "diverge").map(({ observation }) => observation),
  ).toEqual(expect.arrayContaining(["volatile-lru: keys without a TTL left", "(whole scenario)"]));
});

test("a command that both sides lack is no agreement", async () => {
  const scenario = adopted({ id: "demo/one", run: (redis) => redis.observe("reply", "NOSUCH") }, "demo.ts");
  const { exitCode, pairs } = await against(engineTarget("other", "7.4"), [scenario]);
  expect([exitCode, pairs[0].counts.agree]).toEqual([2, 0]);
});
