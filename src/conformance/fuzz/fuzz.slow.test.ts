import { describe, expect, it, onTestFinished } from "vitest";
import { Engine } from "../../../reference/index.ts";
import { NO_ENTRY, Slice } from "../../../reference/tools.ts";
import { exitCodeOf } from "../../cli/fuzz.ts";
import { isErrorReply, type Reply } from "../../core/observation.ts";
import type { Command } from "../../core/session.ts";
import type { Target } from "../../core/target.ts";
import { lacking } from "../../dev/testing/broken-commands.ts";
import { dropsDeadline, PLANTED_BUGS, plant, shiftedEngine } from "../../dev/testing/planted-bugs.ts";
import { engineTarget } from "../../servers/engine.ts";
import { closeTargets, openTargets } from "../../servers/index.ts";
import { type FuzzOptions, fuzz } from "./fuzz.ts";
import { commandsOf } from "./step.ts";
import { summary } from "./summary.ts";

const healthy = engineTarget("healthy", "7.2");
const withBug = (name: string) => engineTarget("broken", "7.2", PLANTED_BUGS[name]);
const upTo = (count: number, seed = 1): FuzzOptions => ({
  seed,
  shouldGoOn: (tally) => tally.sequences < count,
});

const names = { oracle: "good", subject: "bad" };

/** The target, with `change` between it and the fuzzer. */
const altered = (target: Target, change: (command: Command, reply: Reply) => Reply): Target => ({
  ...target,
  async start(settings, seed) {
    const server = await target.start(settings, seed);
    const connect = server.connect.bind(server);
    server.connect = async () => {
      const connection = await connect();
      const pipeline = connection.pipeline.bind(connection);
      connection.pipeline = async (commands) =>
        (await pipeline(commands)).map((reply, at) => change(commands[at] ?? [""], reply));
      return connection;
    };
    return server;
  },
});

/** Within a sequence, its TIME jumps ahead at each of these commands. */
function stallingAt(name: string, stallMs: number): Target {
  let lateMs = 0;
  return altered(healthy, ([sent], reply) => {
    if (sent === "UNWATCH") lateMs = 0;
    if (sent === name) lateMs += stallMs;
    if (sent !== "TIME" || !Array.isArray(reply)) return reply;
    return [reply[0] ?? null, Number(reply[1]) + lateMs * 1000];
  });
}

/** It does not know TIME, and its clock shows another year than the healthy engine's. */
const withoutTime = (makeEngine = shiftedEngine): Target =>
  altered(engineTarget("timeless", "7.2", makeEngine), ([name], reply) =>
    name === "TIME" ? { error: "ERR unknown command 'TIME'" } : reply,
  );

const when = (isSo, fault) => (client, original) =>
  isSo(client) ? fault(client, original) : original(client);

/** Each shows in one circumstance only, which its transcript has to name. */
const CIRCUMSTANTIAL_BUGS = {
  "an empty name": plant(
    "pexpire",
    when(({ args }) => args.text(1) === "", dropsDeadline(1)),
  ),
  "SELECT 15": plant(
    "pexpire",
    when(({ db }) => db.id === 15, dropsDeadline(1)),
  ),
  "PEXPIRE \\w 4294972": plant(
    "pexpire",
    when(({ args }) => /^4294972\d{3}$/.test(args.text(2)), dropsDeadline(1)),
  ),
  "a very large string": plant(
    "pexpire",
    when((client) => lengthOfString(client) > 2 ** 16, dropsDeadline(1)),
  ),
};

function lengthOfString({ db, args, cache: { values } }): number {
  const entry = db.find(args.at(1));
  return entry === NO_ENTRY || values.collection(entry) ? 0 : values.string(entry).length;
}

/** After that subcommand of DEBUG it has lost the deadline of the key `c`. */
const losingDeadlineIn = (how: string) => (options) => {
  const engine = new Engine(options);
  return engine.intercept(`debug|${how.toLowerCase()}`, (client, original) => {
    original(client);
    const entry = client.db.find(Slice.of("c"));
    if (entry !== NO_ENTRY) client.db.clearDeadline(entry);
  });
};

describe("the fuzzer", () => {
  it.each(Object.keys(CIRCUMSTANTIAL_BUGS))("finds a bug that takes %s", async (circumstance) => {
    const result = await fuzz(
      healthy,
      engineTarget("broken", "7.2", CIRCUMSTANTIAL_BUGS[circumstance]),
      upTo(100),
    );
    expect(result.divergence?.steps.length).toBeLessThanOrEqual(5);
    expect(summary(result, names, "")).toMatch(new RegExp(circumstance));
  });

  it("does without a DEBUG that is accepted and stops nothing, and says so", async () => {
    const deaf = plant("debug|set-active-expire", ({ reply }) => reply.ok());
    const result = await fuzz(healthy, engineTarget("deaf", "7.2", deaf), upTo(10));
    expect(result.divergence).toBeUndefined();
    expect(summary(result, names, "")).toContain("keys held past their deadline");
  });

  it.each(["RELOAD", "LOADAOF"])("finds a deadline that DEBUG %s loses", async (how) => {
    const result = await fuzz(healthy, engineTarget("broken", "7.2", losingDeadlineIn(how)), upTo(100));
    expect(summary(result, names, "")).toMatch(new RegExp(`> DEBUG ${how}\\n.*\\n +> PTTL c\\n`));
  });

  it("does not reload a server that keyfall did not start", async () => {
    const sent: string[] = [];
    const spied = altered(healthy, (command, reply) => {
      sent.push(command.slice(0, 3).join(" "));
      return reply;
    });
    const result = await fuzz(healthy, { ...spied, lacks: ["files"] }, upTo(10));
    expect(sent).toContain("DEBUG SET-ACTIVE-EXPIRE 0");
    expect(sent.filter((line) => /RELOAD|LOADAOF|appendonly/.test(line))).toEqual([]);
    expect(summary(result, names, "")).toMatch(/Left out.*reloaded snapshots, replayed logs/);
  });

  it("needs no TIME to find a bug, or to find none", async () => {
    const healthyResult = await fuzz(healthy, withoutTime(), upTo(12));
    expect([exitCodeOf(healthyResult), healthyResult.tally.voidSteps]).toEqual([0, 0]);
    const broken = withoutTime(PLANTED_BUGS["TTL rounds down"]);
    expect(JSON.stringify((await fuzz(healthy, broken, upTo(300))).divergence?.steps)).toContain('"TTL"');
  });

  it.each(Object.keys(PLANTED_BUGS))("finds that %s, in six steps or fewer", async (name) => {
    const { divergence } = await fuzz(healthy, withBug(name), upTo(300));
    expect(divergence?.steps.length).toBeLessThanOrEqual(6);
    expect(divergence?.steps.flatMap(commandsOf).flat()).toContain(name.split(" ")[0]);
  });

  it.each([
    ["8.8", "HPEXPIRE HGETEX HSETEX HGETDEL MSETEX INCREX DELEX DIGEST BITFIELD PFMERGE GEOSEARCH FCALL"],
    ["valkey:9.1", "HPEXPIRE HGETEX HSETEX HGETDEL MSETEX DELIFEQ"],
  ])("sends the newer commands of %s", async (profile, commands) => {
    const unsent = (tally) => commands.split(" ").filter((name) => !tally.commands.has(name));
    const options = { seed: 1, shouldGoOn: (tally) => tally.sequences < 200 && unsent(tally).length > 0 };
    const { tally } = await fuzz(engineTarget("one", profile), engineTarget("other", profile), options);
    expect(unsent(tally)).toEqual([]);
  });

  it("finds nothing between healthy engines whose clocks and hash orders differ", async () => {
    const other = engineTarget("other", "7.4", shiftedEngine);
    const result = await fuzz(engineTarget("healthy", "7.4"), other, upTo(60));
    const { tally } = result;
    expect(exitCodeOf(result)).toBe(0);
    expect(tally).toMatchObject({ sequences: 60, voidSteps: 0 });
    expect(tally.expiries).toBeGreaterThan(60);
    expect(tally.commands.size).toBeGreaterThan(120);
  });

  it("sends the same sequences for the same seed, and others for another", async () => {
    const tally = async (seed: number) => (await fuzz(healthy, healthy, upTo(3, seed))).tally;
    expect(await tally(5)).toEqual(await tally(5));
    expect(await tally(5)).not.toEqual(await tally(6));
  });

  it("gets past a known difference when told to skip its command", async () => {
    const options = { ...upTo(40), skip: ["rename"] };
    const { divergence, tally } = await fuzz(healthy, withBug("RENAME loses the deadline"), options);
    expect(divergence).toBeUndefined();
    expect(tally.commands).not.toContain("RENAME");
  });

  it("sends nothing that needs DEBUG, CONFIG or SELECT when a side lacks them, and says so", async () => {
    const sent = new Set<string>();
    const spied = altered(healthy, ([name], reply) => {
      sent.add(name);
      return reply;
    });
    const result = await fuzz(healthy, { ...spied, lacks: ["debug", "config", "databases"] }, upTo(10));
    expect(sent).toContain("PEXPIRE");
    for (const name of ["DEBUG", "CONFIG", "SELECT", "MOVE", "SWAPDB", "OBJECT"]) {
      expect(sent).not.toContain(name);
    }
    expect(summary(result, names, "")).toMatch(/Left out.*setting changes.*\nNo divergence/);
  });

  it("finds nothing on a server that was started with other settings", async () => {
    const settings = {
      "maxmemory-policy": "allkeys-lfu",
      "hash-max-listpack-entries": 0,
      "list-max-listpack-size": 1,
      "set-max-intset-entries": 0,
      "set-max-listpack-entries": 0,
      "zset-max-listpack-entries": 0,
    };
    const engine = new Engine({ settings, clock: "virtual" });
    const { port, close } = await engine.listen();
    onTestFinished(() => closeTargets().then(close));
    const [running] = await openTargets([`redis://127.0.0.1:${port}`], { allowFlush: true });
    const start = async () => ({
      ...(await running.start()),
      wait: async (ms: number) => engine.advance(ms),
    });
    const result = await fuzz(healthy, { ...running, start }, upTo(30));
    expect(result.tally.commands).toContain("OBJECT");
    expect(exitCodeOf(result)).toBe(0);
  });

  it("asks only for float sums that every platform computes exactly", async () => {
    const sums: string[] = [];
    const spied = altered(healthy, ([name], reply) => {
      if (name.endsWith("FLOAT") && !isErrorReply(reply) && reply !== "QUEUED") sums.push(String(reply));
      return reply;
    });
    await fuzz(healthy, spied, {
      seed: 1,
      shouldGoOn: (tally) => tally.sequences < 300 && sums.length <= 30,
    });
    expect(sums.length).toBeGreaterThan(30);
    expect(sums.filter((sum) => !/^-?\d{1,9}(\.(25|5|75))?$/.test(sum))).toEqual([]);
  });

  it("prints a transcript with both sides' replies and the way to rerun it", async () => {
    const result = await fuzz(healthy, withBug("RENAME loses the deadline"), upTo(300));
    const text = summary(result, names, "keyfall fuzz --seed 1");
    expect(text).toMatch(/> RENAME \w \w\n {2}"OK"\n {2}> P?TTL \w\n +good +\d+\n +bad +-1\n/);
    expect(text).toContain("Rerun: keyfall fuzz --seed 1");
  });
});

describe("the fuzzer gives no answer", () => {
  it("for a subject that is wrong only now and then, and shows what it saw", async () => {
    let calls = 0;
    const flaky = altered(healthy, ([name], reply) => (name === "PTTL" && ++calls % 500 === 20 ? -7 : reply));
    const result = await fuzz(healthy, flaky, upTo(10));
    expect(exitCodeOf(result)).toBe(2);
    expect(summary(result, names, "")).toMatch(/No answer: \d+ differences? did not.*> PTTL \w\n.*bad +-7/s);
  });

  it("when a side always runs late before a deadline has passed, instead of blaming it", async () => {
    const result = await fuzz(healthy, stallingAt("PEXPIRE", 30), upTo(10));
    expect(result).toMatchObject({ unconfirmed: { count: 0 } });
    expect(exitCodeOf(result)).toBe(2);
    expect(summary(result, names, "")).toContain("too slow or too far away");
  });

  it("when one command is void every time", async () => {
    const result = await fuzz(healthy, stallingAt("INFO", 500), upTo(50));
    expect(exitCodeOf(result)).toBe(2);
    expect(summary(result, names, "")).toMatch(/ran late at or before every .*INFO/);
  });

  it.each(["ERR unknown command", "READONLY You can't write"])("when both sides say %s", async (error) => {
    const refusing = altered(healthy, ([name], reply) =>
      /^(TIME|FLUSHALL)$/.test(name) ? reply : { error },
    );
    const result = await fuzz(refusing, refusing, upTo(5));
    expect(result.tally.commands).not.toContain("PEXPIRE");
    expect(exitCodeOf(result)).toBe(2);
  });

  it("when a side cannot be emptied", async () => {
    const full = altered(healthy, ([name], reply) => (name === "FLUSHALL" ? { error: "NOPERM" } : reply));
    await expect(fuzz(healthy, full, upTo(5))).rejects.toThrow("cannot be emptied: NOPERM");
  });
});

it("a server that lacks FLUSHALL is emptied key by key", async () => {
  const subject = engineTarget("no flush", "7.2", lacking("flushall"));
  const result = await fuzz(healthy, subject, { ...upTo(10), skip: ["FLUSHALL"] });
  expect(result.divergence).toBeUndefined();
  expect(exitCodeOf(result)).toBe(0);
});
