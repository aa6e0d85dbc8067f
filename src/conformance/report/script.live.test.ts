import { execFile } from "node:child_process";
import { delimiter, dirname, join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../../dev/testing/command-line.ts";
import { redisServerPath, startRedis } from "../../dev/testing/real-server.ts";
import { Transcript } from "../run/transcript.ts";
import { scriptOf } from "./script.ts";

/** Long ago, so that a deadline which is sent as it was recorded is over. */
const THEN_MS = 1_700_000_000_123;

/** A step is a speaker with a command, a wait in milliseconds, or the start of a new case. */
async function runScript(steps, ...args) {
  const transcript = new Transcript();
  transcript.sawTime(THEN_MS);
  for (const step of steps) {
    if (step === "new case") transcript.beginCase();
    else if (typeof step === "number") transcript.waited(step);
    else transcript.sent(step[0], step.slice(1));
  }
  const example = transcript
    .excerpt()
    .map((position) => transcript.steps[position])
    .map(([command, , words]) => ({ command, words }));
  const { name, text } = scriptOf("finding", example, ["oracle", "subject"]);
  const cwd = scratchFolder({ [name]: text });
  const env = { PATH: dirname(await redisServerPath()) + delimiter + process.env.PATH };
  return new Promise((resolve) =>
    execFile("bash", [join(cwd, name), ...args], { cwd, env }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    ),
  );
}

const on = ({ port }) => ["--allow-flush", "-p", String(port)];

test("each client keeps its connection, and a blocked one is answered later", async () => {
  const { stdout } = await runScript(
    [
      ["", "SELECT", 3],
      ["", "CONFIG", "SET", "notify-keyspace-events", "El"],
      ["subscriber", "PSUBSCRIBE", "__keyevent@*"],
      "new case",
      ["client 2", "SELECT", 3],
      ["", "WATCH", "list"],
      ["client 3", "BLPOP", "queue", 0],
      ["client 2", "RPUSH", "list", "a"],
      ["", "MULTI"],
      ["", "PING"],
      ["", "EXEC"],
      ["client 4", "RPUSH", "queue", "job"],
    ],
    ...on(await startRedis()),
  );
  expect(stdout).toContain("client 1> PING\n  QUEUED\nclient 1> EXEC\n  (nil)\n");
  expect(stdout).toContain('client 3 is answered:\n  1) "queue"\n  2) "job"\n');
  expect(stdout).toMatch(/The subscriber got:\n.*"__keyevent@3__:rpush","list"/);
});

test("deadlines count from now, equal ones stay equal, and a wait is slept", async () => {
  const { stdout } = await runScript(
    [
      ["", "SET", "long", "v", "PXAT", THEN_MS + 600_000],
      ["", "PEXPIREAT", "long", THEN_MS + 600_000, "GT"],
      ["", "SET", "brief", "v", "PXAT", THEN_MS + 200],
      ["", "SET", "seconds", "v", "EXAT", Math.floor(THEN_MS / 1000) + 600],
      201,
      ["", "MGET", "long", "brief", "seconds"],
    ],
    ...on(await startRedis()),
  );
  expect(stdout).toContain(" GT\n  (integer) 0\n");
  expect(stdout).toContain('  1) "v"\n  2) (nil)\n  3) "v"\n');
});

test("words reach the server byte for byte, however long and whatever a shell would make of them", async () => {
  const redis = await startRedis();
  const words = [
    "$(echo x)`echo x`",
    'it\'s "so" \\ !',
    "",
    Buffer.from([0, 10, 255]),
    "é".repeat(100),
    ..."abcdefghijklmnop",
  ];
  await runScript(
    [
      ["", "RPUSH", "list", ...words],
      ["", "RPUSH", "list", words[0], words[1]],
    ],
    ...on(redis),
  );
  expect(await redis.call("LRANGE", "list", 0, -1)).toEqual(
    [...words, words[0], words[1]].map((word) => Buffer.from(word).toString("latin1")),
  );
});

test("it touches nothing without --allow-flush, and puts settings back", async () => {
  const redis = await startRedis("--maxmemory-policy", "volatile-ttl");
  await redis.call("SET", "mine", "v");
  const steps = [
    ["", "CONFIG", "SET", "maxmemory-policy", "allkeys-lru"],
    ["", "CONFIG", "GET", "maxmemory-policy"],
  ];
  expect(await runScript(steps, ...on(redis).slice(1))).toMatchObject({
    code: 2,
    stdout: "",
    stderr: expect.stringContaining("deletes every key"),
  });
  expect(await redis.call("GET", "mine")).toBe("v");

  expect(await runScript(steps, ...on(redis))).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('2) "allkeys-lru"'),
    stderr: "",
  });
  expect(await redis.call("CONFIG", "GET", "maxmemory-policy")).toEqual(["maxmemory-policy", "volatile-ttl"]);
});
