import { expect, test } from "vitest";
import { RULES } from "../../suites/rules/index.ts";
import suite from "../../suites/ttl-commands/index.ts";
import { isErrorReply, scenario } from "../core/index.ts";
import { ConnectionLost } from "../core/target.ts";
import { judge } from "../judge/judge.ts";
import { engineTarget } from "../targets/engine.ts";
import { probeLacks } from "../targets/probe.ts";
import { recordRun } from "./run.ts";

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
  const using = (name, run) => scenario({ id: `mine/${name}`, needs: ["config", "info"], run });
  const { pairs } = await against(subject, [
    using("limit", (redis) => redis.configure({ maxmemory: 1 })),
    using("victims", async (redis) => redis.record("n", (await redis.info()).number("evicted_keys"))),
    using("hz", async (redis) => redis.observe("hz", "CONFIG", "SET", "hz", 20)),
  ]);
  expect(pairs[0].skips.map(({ reason }) => reason)).toEqual([
    "subject: no maxmemory that can be set",
    "subject: no evicted_keys in INFO",
  ]);
  expect(pairs[0].counts.agree).toBe(1);
});
