import { describe, expect, test } from "vitest";
import { TargetDown } from "../../../core/exit.ts";
import { repeat } from "../../../core/index.ts";
import { ConnectionLost } from "../../../core/target.ts";
import { engineTarget } from "../../../servers/engine.ts";
import { judge } from "../../judge/judge.ts";
import { entriesFor } from "../../judge/revision.ts";
import { recordingOf } from "../../record/recording.ts";
import { explanation, findingBody } from "../../report/findings.ts";
import { adopted } from "../own-scenarios.ts";
import { recordRun } from "../run.ts";

const healthy = engineTarget("reference", "7.2");
const CLOSED = "the server closed the connection";
const SAYS = { crash: CLOSED, hang: "no reply in 10 s", garbage: 'Unknown RESP type 63 "?"' };

/** The engine, as a process that breaks down where `fault` says so. It is given the line and all that came before. */
function faulty(fault, kind = "crash", isOwn = true) {
  const counts = { starts: 0, deaths: 0 };
  async function start(...given) {
    if (!isOwn && counts.deaths > 0) throw new TargetDown("cannot flush it");
    counts.starts++;
    const server = await healthy.start(...given);
    const past: string[] = [];
    let isDead = false;
    const meets = (line) => {
      const isMet = fault(line, past.join("\n"));
      past.push(line);
      if (isMet && kind === "crash") [isDead, counts.deaths] = [true, counts.deaths + 1];
      return isMet || isDead;
    };
    const fate = () => ({
      ending: isDead ? "exited with code 2" : undefined,
      output: `panic \x1b[31mat ${counts.starts}\x07\n${"frame\n".repeat(30)}`,
    });
    return {
      clock: () => server.clock(),
      wait: (ms) => server.wait(ms).finally(() => meets(`wait ${ms}`)),
      fate: isOwn ? fate : undefined,
      async stop() {
        await server.stop();
        if (isDead) throw new TargetDown("the server died");
      },
      async connect() {
        if (isDead) throw new ConnectionLost("connect ECONNREFUSED");
        const connection = await server.connect();
        const pipeline = async (commands) => {
          if (commands.some((command) => meets(command.join(" ")))) throw new ConnectionLost(SAYS[kind]);
          return connection.pipeline(commands);
        };
        return { pipeline, call: async (it) => (await pipeline([it]))[0], close: () => connection.close() };
      },
    };
  }
  return { ...healthy, identity: { ...healthy.identity, name: "mine" }, start, counts };
}

/** One batch sets up all the cases. */
const table = (id, commands) =>
  adopted(
    {
      id,
      async run(redis) {
        const setUp = (at) => ["SET", `key:${at}`, at % 10 === 7 ? "odd" : "v"];
        await redis.arrange([...repeat(commands.length, setUp)]);
        for (const [at, name] of commands.entries()) {
          redis.beginCase([setUp(at)]);
          await redis.observe(`${name} ${at}`, name, `key:${at}`);
        }
      },
    },
    "demo.ts",
  );
const cases = (count) => Array.from({ length: count }, (_, at) => (at % 2 ? "GETDEL" : "STRLEN"));
const SCENARIOS = [table("demo/one", cases(20)), table("demo/two", ["GET"])];

const runOn = (subject, scenarios = SCENARIOS, rest = {}, oracle = healthy) =>
  recordRun(
    { scenarios, workloads: [], known: [], seed: 1, ...rest },
    { all: [oracle, subject], pairs: [{ oracle: 0, subject: 1 }], notices: [] },
  );
const reportOn = async (...given) => judge([await runOn(...given)], []);
const shown = ({ findings }) =>
  findings.map(({ summary, example }) => [summary, ...example.map((it) => it.command)]);
const unsaid = ({ comparisons }) =>
  comparisons.filter(({ status }) => status === "skipped").map((it) => it.observation);

const onGetdel = (line) => line.startsWith("GETDEL");
const onOddValue = (line, past) => onGetdel(line) && past.includes(`SET ${line.split(" ")[1]} odd`);

test.each([
  ["crash", "crashes"],
  ["hang", "hangs"],
  ["garbage", "breaks the protocol"],
])("a %s on a command is one finding, and costs only that command's cases", async (kind, does) => {
  const report = await reportOn(faulty(onGetdel, kind));
  expect(shown(report)).toEqual([[`The server ${does} on GETDEL.`, "GETDEL {getdel}:key"]]);
  expect(report).toMatchObject({ exitCode: 1, pairs: [{ counts: { agree: 11, skipped: 10, error: 0 } }] });
});

test("a crash that needs a circumstance has the shortest commands, and costs only its own cases", async () => {
  const report = await reportOn(faulty(onOddValue));
  expect(shown(report)).toEqual([
    ["The server crashes on some calls of GETDEL.", "SET key:7 odd", "GETDEL key:7"],
  ]);
  expect(unsaid(report)).toEqual(["GETDEL 7", "GETDEL 17"]);
  const body = findingBody(report.findings[0]).join("\n");
  expect(body).toMatch(/exited with code 2.*output ends:\n# {3}panic at \d+\\x07\n# {3}…\n# {3}frame/s);
});

test("a crash in the batch that sets all cases up costs only the case of the deadly call", async () => {
  const report = await reportOn(faulty((line) => line === "SET key:7 odd"));
  expect([shown(report)[0][1], ...unsaid(report)]).toEqual(["SET key:7 odd", "GETDEL 7"]);
});

test("many deadly calls of a command cost a bounded number of servers", async () => {
  const subject = faulty(onOddValue);
  const report = await reportOn(subject, [table("demo/one", cases(120))]);
  expect(report.pairs[0].counts.agree).toBeGreaterThanOrEqual(60);
  expect(subject.counts.starts).toBeLessThan(30);
});

test("a withheld call that belongs to no case makes no false finding in a later one", async () => {
  const run = async (redis) => {
    await redis.observe("before", "GET", "key:7");
    await redis.attempt("SET", "key:7", "odd");
    redis.beginCase();
    await redis.observe("after", "GET", "key:7");
  };
  const subject = faulty((line) => line === "SET key:7 odd");
  const report = await reportOn(subject, [adopted({ id: "demo/one", run }, "demo.ts")]);
  expect([report.findings.length, ...unsaid(report)]).toEqual([1, "after"]);
});

test("a crash at EXEC is put down to the command in the transaction", async () => {
  const scenario = adopted(
    {
      id: "demo/one",
      async run(redis) {
        redis.record("queued", await redis.attemptAll([["MULTI"], ["INCR", "n:1"], ["EXEC"]]));
        redis.beginCase();
        await redis.observe("after", "GET", "n:2");
      },
    },
    "demo.ts",
  );
  const report = await reportOn(
    faulty((line, past) => line === "EXEC" && past.includes("INCR")),
    [scenario],
  );
  expect([shown(report)[0][0], ...unsaid(report)]).toEqual([
    "The server crashes on some calls of INCR.",
    "queued",
  ]);
});

test("a crash from a timer shows the wait, and costs only the cases in which a key expires", async () => {
  const expiring = adopted(
    {
      id: "demo/one",
      async run(redis) {
        await redis.observe("before", "SET", "other:1", "v");
        await redis.arrange([["SET", "key:1", "v", "PX", 5]]);
        await redis.wait(100);
        await redis.observe("expired", "GET", "key:1");
        redis.beginCase();
        await redis.observe("after", "GET", "other:1");
      },
    },
    "demo.ts",
  );
  const report = await reportOn(
    faulty((line, past) => line.startsWith("wait") && past.includes("PX")),
    [expiring],
  );
  expect(shown(report)).toEqual([
    [expect.stringContaining("crashes by itself"), "SET key:1 v PX 5", "# wait 1200 ms", "client 2> PING"],
  ]);
  expect([report.pairs[0].counts.agree, ...unsaid(report)]).toEqual([2, "expired"]);
});

test("a crash of the spare server that is asked about a command counts too", async () => {
  const probing = { ...table("demo/one", ["GET"]), probes: [["GETDEL", "probe"]] };
  const report = await reportOn(faulty(onGetdel), [probing, SCENARIOS[1]]);
  expect([report.exitCode, shown(report)[0][0], report.pairs[0].counts.agree]).toEqual([
    1,
    "The server crashes on GETDEL.",
    1,
  ]);
});

test("a crash that passed for a missing feature when the server was first probed counts too", async () => {
  const subject = faulty((line) => line.startsWith("CONFIG"));
  const started = { ...subject, identity: { ...subject.identity, source: "binary" }, isParallel: true };
  const report = await reportOn({ ...started, lacks: ["config", "info"] }, [SCENARIOS[1]]);
  expect(shown(report).map(([title]) => title)).toEqual(["The server crashes on CONFIG GET."]);
});

test("a crash that does not repeat is no finding, and no all-clear", async () => {
  let calls = 0;
  const report = await reportOn(faulty((line) => onGetdel(line) && calls++ === 0));
  expect(report).toMatchObject({
    exitCode: 2,
    findings: [],
    pairs: [{ counts: { agree: 21, inconclusive: 1 } }],
  });
  expect(report.pairs[0].rules.find(({ rule }) => rule.id === "keeps-answering").status).toBe("unchecked");
});

test("an oracle that crashes is not the subject's fault", async () => {
  const report = await reportOn(healthy, SCENARIOS, {}, faulty(onGetdel));
  expect(report).toMatchObject({ exitCode: 2, findings: [], pairs: [{ counts: { agree: 11, error: 1 } }] });
  const [line] = explanation(report.comparisons.find(({ breakdown }) => breakdown));
  expect(line).toMatch(/mine → \(the process exited with code 2\) +reference:7.2 → \(not asked\)/);
});

test("a server that keyfall cannot start again is reported with its last command", async () => {
  const { exitCode, comparisons } = await reportOn(faulty(onGetdel, "crash", false));
  expect([exitCode, comparisons[0].detail]).toEqual([2, expect.stringMatching(/GETDEL key:1.*cmd:/)]);
});

test("a crash's entry that an earlier release wrote still holds", async () => {
  const entry = {
    rule: "keeps-answering",
    cause: "x6ldax",
    seen: { "demo/one": "9uns2f9e" },
    reason: "later",
  };
  expect((await reportOn(faulty(onGetdel), SCENARIOS, { known: [entry] })).exitCode).toBe(0);
});

describe.each([
  ["a command", onGetdel, onOddValue],
  ["a circumstance", onOddValue, onGetdel],
])("a known crash on %s", (_, fault, another) => {
  test("passes until it is fixed or changes", async () => {
    const known = entriesFor([await runOn(faulty(fault))], [], false);
    const exitCodes = [];
    for (const subject of [faulty(fault), healthy, faulty(fault, "hang"), faulty(another)])
      exitCodes.push((await reportOn(subject, SCENARIOS, known)).exitCode);
    expect(exitCodes).toEqual([0, 1, 1, 1]);
  });
});

test("a crash while the throughput is measured is a finding too", async () => {
  const workload = { name: "GETDEL", needs: [], prepare: async () => {}, command: () => ["GETDEL", "key"] };
  const recorded = recordingOf([await runOn(healthy)], "recording", undefined);
  const subject = { ...faulty(onGetdel), standalone: undefined };
  const report = await reportOn(subject, SCENARIOS.slice(1), { workloads: [workload] }, recorded);
  expect([report.exitCode, shown(report)[0][0]]).toEqual([1, "The server crashes on GETDEL."]);
});
