import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { quote } from "shlex";
import { afterEach, expect, test, vi } from "vitest";
import { scratchFolder } from "../dev/testing/command-line.ts";
import { redisServerPath, startRedis } from "../dev/testing/real-server.ts";
import { byMarker } from "./catching-up.ts";
import { eventually } from "./deadline.ts";
import { closeTargets, openTarget } from "./index.ts";
import { Launch } from "./launch.ts";
import { LaunchedServer } from "./launched-server.ts";
import { commandHost } from "./local-host.ts";
import { parseSpec } from "./spec.ts";

const SMALL = [process.execPath, fileURLToPath(new URL("fixtures/small-server.mjs", import.meta.url))]
  .map(quote)
  .join(" ");
const REDIS = `${quote(await redisServerPath())} --port {port} --bind 127.0.0.1`;

const open = (line, skipped) => openTarget(parseSpec(`cmd:${line}`), undefined, skipped);
const caller = async (server) => {
  const connection = await server.connect();
  return (...command) => connection.call(command);
};

afterEach(() => closeTargets());

test("a server without Redis's tools gets only the settings that are asked for, restarts, and tells how it died", async () => {
  const log = join(scratchFolder(), "log");
  // The shell refuses most settings itself, which saves a start of Node for each.
  const line = `set -- {settings}; case "$1$3" in ""|--hz) ;; *) exit 3;; esac; LOG=${quote(log)} TRAITS=keeps ${SMALL} {port} {dir} "$@"`;
  const target = await open(line, ["TIME"]);
  expect(target.lacks).toEqual(
    expect.arrayContaining(["config", "info", "files", "replica", "start maxmemory"]),
  );
  expect(target.lacks.filter((lack) => ["start hz", "restart"].includes(lack))).toEqual([]);
  await expect(target.start({ hz: 5, appendonly: "yes" })).rejects.toThrow(/it needs .*appendonly/);

  const server = await target.start({ hz: 5 });
  await (await caller(server))("SET", "k", "v");
  await server.restart({});
  const call = await caller(server);
  expect([await call("GET", "k"), await call("SETTINGS")]).toEqual(["v", "--hz 5"]);
  await expect(call("GETDEL", "k")).rejects.toThrow("closed the connection");
  await expect(server.stop()).rejects.toThrow("the server died");
  expect(server.fate()).toEqual({ ending: "exited with code 70", output: "panic: not written yet\n" });
  expect(readFileSync(log, "utf8")).not.toMatch(/^(AUTH|FLUSHALL|TIME)$/m);
});

test.each([
  ["its port still takes connections", `TRAITS=lingers ${SMALL} {port} {dir}`],
  ["a child of it is slow to go", `(trap '' TERM; sleep 1.5) & ${SMALL} {port} {dir}`],
])("a server that is stopped while it is dying has died, even if %s", async (_, line) => {
  const launcher = { host: commandHost(line), base: {}, isRedis: false, isGuarded: false };
  const server = await LaunchedServer.start(launcher);
  await expect(server.call("GETDEL", "k")).rejects.toThrow();
  await expect(server.stop()).rejects.toThrow("the server died: it exited with code 70");
});

test("a server that hangs up on a command lacks it, and one that exits on it has died", async () => {
  const target = await open(`TRAITS=hangs-up ${SMALL} {port} {dir}`);
  expect(target.lacks).toEqual(expect.arrayContaining(["start hz", "restart"]));
  const server = await target.start();
  const connection = await server.connect();
  expect(await connection.pipeline([["SET", "k", "v"], ["LOLWUT"], ["GET", "k"]])).toEqual([
    "OK",
    { error: expect.stringContaining("unknown command 'LOLWUT'") },
    "v",
  ]);
  await expect((await server.connect()).subscribe("news", () => {})).rejects.toThrow("it needs publish");
  await expect(connection.call(["GETDEL", "k"])).rejects.toThrow("closed the connection");
});

test("by URL, such a server loses the keys of one trial before the next", async () => {
  vi.spyOn(console, "error").mockImplementation(() => {});
  const slot = await commandHost(`TRAITS=hangs-up ${SMALL} {port} {dir}`).reserve();
  await Launch.of(slot, {}, {});
  const target = await openTarget(parseSpec(`redis://127.0.0.1:${slot.port}`));
  const first = await target.start();
  expect(await (await caller(first))("SET", "k", "v")).toBe("OK");
  await first.stop();
  expect(await (await caller(await target.start()))("GET", "k")).toBe(null);
});

test("a Redis without CONFIG, as a daemon with a password, has replicas whose link can be cut", async () => {
  const target = await open(
    `${REDIS} --dir {dir} --daemonize yes --pidfile {dir}/pid --rename-command CONFIG '' --requirepass 'two words' {settings}`,
  );
  expect(target.lacks).toEqual(["config", "debug", "neighbour"]);
  expect(JSON.stringify(target.identity)).not.toContain("two words");
  const server = await target.start();
  const replica = await server.startReplica({});
  const [write, read] = [await caller(server), await caller(replica)];
  await write("SET", "early", "v");
  expect(await byMarker(await server.connect(), await replica.connect())).toBe(true);
  expect(await read("KEYS", "*")).toEqual(["early"]);

  await replica.cutLink();
  await write("SET", "late", "v");
  expect(await eventually(async () => (await read("INFO")).includes("master_link_status:down"))).toBe(true);
  expect(await read("GET", "late")).toBe(null);
  await replica.restoreLink();
  expect(await read("GET", "late")).toBe("v");
});

test.each([
  ["./server --port 6379", "has no {port}"],
  ["./no-such-server {port}", /exited with code 127 .*no-such-server/],
  ["echo bad flag; exit 3 {port}", /exited with code 3 .*bad flag/],
  ["true {port}", "exited with code 0 before it answered. It printed nothing."],
  [REDIS, "write their files into one folder"],
])("a command that gives no fresh server is refused with the cause: %s", async (line, cause) => {
  await expect(open(line)).rejects.toThrow(cause);
});

test("a password that is a bare argument is shown neither before nor after keyfall is given it", async () => {
  const line = `sh -c 'exec ${REDIS} --dir {dir} --requirepass "$0"' hunter2`;
  await expect(open(line)).rejects.toThrow(/^the cmd: target does not start: it asks for a password/);
  vi.stubEnv("REDISCLI_AUTH", "hunter2");
  expect((await open(line)).identity.spec).toMatch(/' "\$REDISCLI_AUTH"$/);
});

test("a command whose servers share a folder is refused", async () => {
  await expect(open(`TRAITS=keeps ${SMALL} {port} ${quote(scratchFolder())}`)).rejects.toThrow(
    "does not start empty",
  );
});

test("a command that leads to a running Redis is refused, and leaves it as it was", async () => {
  const redis = await startRedis();
  expect(await eventually(async () => /uptime_in_seconds:([3-9]|\d\d)/.test(await redis.call("INFO")))).toBe(
    true,
  );
  const forward = `net.createServer((near) => near.on("error", () => {}).pipe(net.connect(${redis.port}, "127.0.0.1")).pipe(near)).listen({port}, "127.0.0.1")`;
  await expect(open(`${quote(process.execPath)} -e '${forward}'`)).rejects.toThrow("already running");
  expect(await redis.call("DBSIZE")).toBe(0);
});
