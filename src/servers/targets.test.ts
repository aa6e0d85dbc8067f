import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { afterEach, describe, expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../dev/testing/command-line.ts";
import { commandsInLog } from "./append-only-log.ts";
import { SocketConnection } from "./connection.ts";
import { engineTarget } from "./engine.ts";
import { closeTargets, openTargets } from "./index.ts";
import { OWN_FOLDER_PREFIX, sweepDeadRuns } from "./leftovers.ts";
import { NoServerFound, releaseTarget } from "./release.ts";
import { parseSpec } from "./spec.ts";

async function serverThat(answer) {
  const server = createServer((socket) =>
    socket.on("error", () => {}).on("data", (data) => answer(socket, String(data))),
  );
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  return { host: "127.0.0.1", port: server.address().port };
}

afterEach(() => closeTargets());

describe("a target's spec", () => {
  test("takes a user, a password, an IPv6 address and a database", () => {
    expect(parseSpec("rediss://me:p%40ss@[::1]:7000/3")).toEqual({
      kind: "url",
      text: "rediss://me:***@[::1]:7000/3",
      address: { host: "::1", port: 7000, username: "me", password: "p@ss", db: 3, isTls: true },
    });
  });

  test.each([
    "redis://:hunter2/x@host",
    "redis://u:a@hunter2#@host",
    "redis://host?password=hunter2",
    "reds://:hunter2@host",
    ":hunter2@host",
    "redis://user:hunter2",
    "cache.internal:6379,password=hunter2,ssl=true",
    "user:hunter2",
  ])("%s is refused without showing the password", (spec) => {
    expect(() => parseSpec(spec)).toThrow(/^(?!.*hunter2).*redis/s);
  });

  test.each([
    ["redis://host", "from the environment"],
    ["redis://me:***@host", "from the environment"],
    ["redis://:own@host", "own"],
  ])("%s has the password %s", (spec, password) => {
    vi.stubEnv("REDISCLI_AUTH", "from the environment");
    onTestFinished(() => void vi.unstubAllEnvs());
    expect(parseSpec(spec).address.password).toBe(password);
  });

  test.each(["redsi:7.2", "reference:5.0", "redis:latest", "bin:", ""])(
    "'%s' is refused with the choices",
    (spec) => {
      expect(() => parseSpec(spec)).toThrow(/Choose from: reference, .*recording:DIR/);
    },
  );
});

describe("a named release", () => {
  const release = { product: "redis", version: "7.2" };
  const failing = (why) => () => Promise.reject(new Error(why));

  test("comes by the first way that works", async () => {
    const ways = [
      failing("no Docker"),
      async () => engineTarget("second", "7.2"),
      async () => engineTarget("third", "7.2"),
    ];
    expect((await releaseTarget("redis:7.2", release, ways)).identity.spec).toBe("second");
  });

  test("says what was tried and what to do when no way does", async () => {
    const error = await releaseTarget("redis:7.2", release, [
      failing("no Docker"),
      failing("none on PATH"),
    ]).catch((it) => it);
    expect(error).toBeInstanceOf(NoServerFound);
    expect(error.message).toMatch(/no Docker; none on PATH.*start Docker/);
  });
});

describe("a connection is lost, with the cause, when the server", () => {
  const ping = async (answer) => (await SocketConnection.open(await serverThat(answer))).call(["PING"]);

  test("sends garbage", async () => {
    await expect(ping((socket) => socket.write("HTTP/1.1 400\r\n"))).rejects.toThrow(/RESP type/);
  });

  test("closes it", async () => {
    await expect(ping((socket) => socket.destroy())).rejects.toThrow("the server closed the connection");
  });

  test("hangs", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
    await expect(ping(() => vi.advanceTimersByTime(10_000))).rejects.toThrow("no reply in 10 s");
  });

  test("refuses the password, and repeats it", async () => {
    const address = await serverThat((socket) =>
      socket.write("-ERR unknown command 'auth', with args: 'pw'\r\n"),
    );
    await expect(SocketConnection.open({ ...address, password: "pw" })).rejects.toThrow("with args: '***'");
  });
});

test("a mock answers like a server, and lacks what it only pretends to have", async () => {
  const [target] = await openTargets(["module:ioredis-mock"]);
  expect(target.lacks).toEqual(expect.arrayContaining(["debug", "setting maxmemory", "info", "restart"]));
  const connection = await (await target.start()).connect();
  const replies = await connection.pipeline([
    ["HSET", "h", "f", "v"],
    ["HGETALL", "h"],
    ["NOSUCH"],
    ["MULTI"],
    ["INCR", "n"],
    ["EXEC"],
  ]);
  expect(replies).toEqual([1, ["f", "v"], { error: "ERR unknown command 'NOSUCH'" }, "OK", "QUEUED", [1]]);
});

test("an append-only log is read by its lengths, without the SELECTs", () => {
  const log = "*2\r\n$6\r\nSELECT\r\n$1\r\n0\r\n*2\r\n$3\r\ndel\r\n$4\r\na\r\nb\r\n";
  expect(commandsInLog(log)).toEqual([["DEL", "a\r\nb"]]);
  expect(() => commandsInLog("REDIS0011")).toThrow("not RESP");
});

test("a running server gets no command without permission", async () => {
  const received = [];
  const { port } = await serverThat((_, data) => received.push(data));
  await expect(openTargets([`redis://127.0.0.1:${port}`])).rejects.toThrow("every database");
  await expect(openTargets([`redis://127.0.0.1:${port}/0`])).rejects.toThrow("every key in database 0");
  expect(received).toEqual([]);
});

test("the temporary folders of dead runs are swept, and no others", async () => {
  const parent = scratchFolder();
  const kept = [`${OWN_FOLDER_PREFIX}aaaaaa`, "keyfall-results"];
  for (const name of [...kept, `keyfall-run-${spawnSync("true").pid}-bbbbbb`]) mkdirSync(join(parent, name));
  await sweepDeadRuns(parent);
  expect(readdirSync(parent).sort()).toEqual(kept.sort());
});
