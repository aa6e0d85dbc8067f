import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { Engine, ReplyError } from "../../../reference/index.ts";
import { runTrial } from "../../conformance/run/trial.ts";
import { scenario } from "../../core/index.ts";
import { scratchFolder } from "../../dev/testing/command-line.ts";
import { closeTargets, openTargets } from "../index.ts";

const open = async (url) => (await openTargets([url], { allowFlush: true }))[0];
const trial = (target, run, rest = {}) =>
  runTrial(target, scenario({ id: "demo/one", rules: [], run, ...rest }), 0, { seed: 1, drawSeed: 1 });

async function runningServer(options = {}) {
  const engine = new Engine(options);
  const { port, close } = await engine.listen();
  onTestFinished(close);
  const setting = (name) => engine.call("CONFIG", "GET", name)[1];
  const refuse = (command, error) =>
    engine.intercept(command, () => {
      throw new ReplyError(error);
    });
  return { engine, port, url: `redis://127.0.0.1:${port}`, setting, refuse };
}

let stateFolder: string;
let told: string[];
const journals = () => readdirSync(stateFolder, { recursive: true }).filter((name) => name.endsWith(".json"));

beforeEach(() => {
  stateFolder = scratchFolder();
  told = [];
  vi.stubEnv("XDG_STATE_HOME", stateFolder);
  vi.spyOn(console, "error").mockImplementation((line) => void told.push(line));
});
afterEach(() => closeTargets());

test("a server is refused as both sides, under another name too, before any write", async () => {
  const { engine, port, url } = await runningServer();
  engine.call("SET", "mine", "x");
  await expect(openTargets([url, `redis://localhost:${port}/2`], { allowFlush: true })).rejects.toThrow(
    "the same server",
  );
  expect(engine.call("GET", "mine")).toBe("x");
});

describe("a server's settings", () => {
  const own = { hz: 17, "maxmemory-policy": "allkeys-lfu" };

  test("are the usual ones in every scenario, and its own again after the run", async () => {
    const { engine, url, setting } = await runningServer({ settings: own });
    const target = await open(url);
    expect(setting("hz")).toBe("17");
    await trial(target, (redis) => redis.configure({ hz: 100 }));
    expect([setting("hz"), setting("maxmemory-policy")]).toEqual(["10", "noeviction"]);

    const connection = await (await target.start({ hz: 50 })).connect();
    await connection.call(["DEBUG", "SET-ACTIVE-EXPIRE", 0]);
    expect(await closeTargets()).toEqual([]);
    engine.call("SET", "key", "x", "PX", 10);
    engine.advance(1000);
    expect([setting("hz"), setting("maxmemory-policy"), engine.call("DBSIZE")]).toEqual([
      "17",
      "allkeys-lfu",
      0,
    ]);
    expect(journals()).toEqual([]);
  });

  test("are on disk and on the screen before they change", async () => {
    const { engine, url } = await runningServer({ settings: { maxmemory: "1gb" } });
    const target = await open(url);
    const seen = [];
    engine.intercept("config|set", (client, original) => {
      seen.push(readFileSync(join(stateFolder, journals()[0]), "utf8"), told.at(-1));
      original(client);
    });
    await target.start();
    expect(seen).toEqual([
      expect.stringContaining('["CONFIG","SET","maxmemory","1073741824"]'),
      expect.stringContaining("CONFIG SET maxmemory 1073741824"),
    ]);
  });

  test("are printed when they cannot be put back, and the next run puts them back", async () => {
    const { engine, url, setting } = await runningServer({ settings: own });
    await (await open(url)).start({ maxmemory: "5mb" });
    let isStuck = true;
    engine.intercept("config|set", (client, original) =>
      isStuck ? client.reply.error("BUSY") : original(client),
    );
    expect((await closeTargets()).at(-1)).toMatch(
      /send it these commands.*\nCONFIG SET hz 17\n.*\nCONFIG SET maxmemory 0$/s,
    );

    isStuck = false;
    const path = join(stateFolder, journals()[0]);
    const leftBy = (pid) =>
      writeFileSync(path, JSON.stringify({ ...JSON.parse(readFileSync(path, "utf8")), pid }));
    leftBy(process.ppid);
    await expect(open(url)).rejects.toThrow("another run of keyfall");
    leftBy(spawnSync("true").pid);
    await open(url);
    expect([setting("hz"), setting("maxmemory"), journals()]).toEqual(["17", "0", []]);
  });

  test("stay as they are when they cannot be recorded", async () => {
    const { url, setting } = await runningServer({ settings: own });
    vi.stubEnv("XDG_STATE_HOME", join(scratchFolder({ file: "" }), "file"));
    await expect(trial(await open(url), async () => {})).rejects.toThrow("cannot record the settings");
    expect(setting("hz")).toBe("17");
  });

  test("do not include its password", async () => {
    const target = await open((await runningServer()).url);
    expect((await trial(target, (redis) => redis.configure({ requirepass: "x" }))).outcome).toBe("skipped");
  });

  test("skip a scenario by name where they are odd and cannot be changed", async () => {
    const target = await open(`${(await runningServer({ settings: own })).url}/1`);
    expect((await trial(target, async () => {}, { assumes: ["hz"] })).reason).toMatch("its hz is 17");
    expect((await trial(target, async () => {}, { assumes: ["maxmemory"] })).outcome).toBe("completed");
  });

  test("count against it when it refuses a value that a scenario is about", async () => {
    const target = await open((await runningServer()).url);
    expect((await trial(target, async () => {}, { settings: { "maxmemory-policy": "x" } })).outcome).toBe(
      "lacking",
    );
  });
});

test.each([0, 3])("a URL that names database %i leaves the others alone", async (db) => {
  const { engine, url } = await runningServer();
  engine.call("SELECT", 5);
  engine.call("SET", "mine", "x");
  const target = await open(`${url}/${db}`);
  expect(target.lacks).toEqual(expect.arrayContaining(["config", "debug", "databases"]));
  expect((await trial(target, (redis) => redis.send("FLUSHALL"))).outcome).toBe("completed");
  for (const line of ["SWAPDB 5 3", "RESET", "EVAL x 0", "COPY a mine DB 5 REPLACE"]) {
    const { reason } = await trial(target, (redis) => redis.send(...line.split(" ")));
    expect(reason).toMatch(`confines keyfall to database ${db}`);
  }
  await closeTargets();
  expect(engine.call("GET", "mine")).toBe("x");
});

describe("a skip gives the true reason", () => {
  const reasonFor = async (url, rest) => (await trial(await open(url), async () => {}, rest)).reason;

  test("on a URL that names a database", async () => {
    expect(await reasonFor(`${(await runningServer()).url}/3`, { needs: ["debug"] })).toBe(
      "its URL confines keyfall to database 3, and DEBUG reaches further",
    );
  });

  test("on a cluster node, but only for what one slot does not allow", async () => {
    const { engine, url, refuse } = await runningServer();
    engine.intercept("info", (client) => client.reply.text("cluster_enabled:1\r\n"));
    refuse("mget", "CROSSSLOT Keys in request don't hash to the same slot");
    const target = await open(url);
    expect(await trial(target, (redis) => redis.send("MGET", "a", "b"))).toMatchObject({
      outcome: "skipped",
      reason: "it needs a server that is not a cluster node",
    });
    expect((await trial(target, (redis) => redis.configure({ hz: 50 }), { needs: ["debug"] })).outcome).toBe(
      "completed",
    );
  });

  test.each([
    ["config|set", "NOPERM no", { settings: { hz: 50 } }, "its user has no permission for CONFIG"],
    ["config|resetstat", "NOPERM no", { needs: ["config"] }, "its user has no permission for CONFIG"],
    ["psubscribe", "NOPERM no", { needs: ["pubsub"] }, "its user has no permission for PSUBSCRIBE"],
    [
      "debug|set-active-expire",
      "ERR see enable-debug-command",
      { needs: ["debug"] },
      "its enable-debug-command keeps",
    ],
    [
      "debug|set-active-expire",
      "ERR unknown command",
      { needs: ["debug"] },
      "it needs DEBUG SET-ACTIVE-EXPIRE",
    ],
  ])("where %s is answered with %s", async (command, error, rest, reason) => {
    const { url, refuse } = await runningServer();
    refuse(command, error);
    expect(await reasonFor(url, rest)).toMatch(reason);
  });
});

describe("a server that cannot be used is refused by its cause", () => {
  test("a replica", async () => {
    await expect(open((await runningServer({ asReplica: true })).url)).rejects.toThrow("it is a replica");
  });

  test.each([
    ["del", "NOPERM No permissions to access a key", "may not write keys of any name"],
    ["del", "MOVED 1 127.0.0.1:1", "does not serve every slot"],
    ["flushall", "NOPERM no permissions to run 'flushall'", "name a database in the URL"],
  ])("%s answered with %s", async (command, error, cause) => {
    const { url, refuse } = await runningServer();
    refuse(command, error);
    await expect(open(url)).rejects.toThrow(cause);
  });

  test("a full one, whose other databases would lose keys", async () => {
    const { url } = await runningServer({
      settings: { maxmemory: "2mb", "maxmemory-policy": "allkeys-lru" },
    });
    await expect(open(`${url}/1`)).rejects.toThrow("crowd out");
  });
});
