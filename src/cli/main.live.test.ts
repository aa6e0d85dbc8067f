import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import getPort from "get-port";
import { expect, test } from "vitest";
import { keyfall, readCsv, scratchFolder } from "../dev/testing/command-line.ts";
import { redisServerPath, startRedis } from "../dev/testing/real-server.ts";
import { eventually } from "../servers/deadline.ts";

const QUICK = ["--scenario", "throughput/pipelined-writes-are-kept"];

/** Changes a setting, writes the server's process id to the file `pid`, and waits until the file `go` exists. */
const WAITING = `import { existsSync, renameSync, writeFileSync } from "node:fs";
export default { id: "mine/waiting", async run(redis) {
  await redis.configure({ hz: 99 });
  writeFileSync("draft", (await redis.info()).text("process_id"));
  renameSync("draft", "pid");
  while (!existsSync("go")) await redis.wait(20);
  await redis.observe("PING", "PING");
} };`;

async function serverPidIn(cwd) {
  expect(await eventually(async () => existsSync(join(cwd, "pid")))).toBe(true);
  return Number(readFileSync(join(cwd, "pid"), "utf8"));
}

const isGone = (pid) => !existsSync(`/proc/${pid}`) || / Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
const textOf = (folder) =>
  readdirSync(folder)
    .map((name) => readFileSync(join(folder, name), "utf8"))
    .join("");

test("real Redis agrees with itself", async () => {
  const cwd = scratchFolder();
  const { code } = await keyfall(["run", "--subject", "redis:7.2", "--suite", "replication"], { cwd });
  expect(code).toBe(0);
});

test("a running server killed mid-run exits 2, with the results so far and the previous run kept", async () => {
  const cwd = scratchFolder({ "waiting.mjs": WAITING });
  const { port } = await startRedis();
  const run = ["run", "--oracle", `redis://127.0.0.1:${port}`, "--allow-flush", ...QUICK];
  const env = { XDG_STATE_HOME: cwd };
  await keyfall(run, { cwd, env });
  const before = readFileSync(join(cwd, "results/latest/observations.jsonl"), "utf8");

  const running = keyfall([...run, "--scenario", "./waiting.mjs"], { cwd, env });
  process.kill(await serverPidIn(cwd), "SIGKILL");
  writeFileSync(join(cwd, "go"), "");
  expect(await running).toEqual({ code: 2, output: expect.stringContaining("A server died") });
  expect(readCsv(cwd, "results/latest/comparisons.csv").map(({ status }) => status)).toEqual([
    "agree",
    "agree",
    "error",
  ]);
  const parsed = (text) =>
    text
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  expect(parsed(readFileSync(join(cwd, "results/latest/previous/observations.jsonl"), "utf8"))).toEqual(
    parsed(before),
  );
});

test("an oracle that keyfall started and that is killed once exits 2, and the badge gives no score", async () => {
  const cwd = scratchFolder({ "waiting.mjs": WAITING });
  const oracle = `bin:${await redisServerPath()}`;
  const running = keyfall(["run", "--oracle", oracle, ...QUICK, "--scenario", "./waiting.mjs"], { cwd });
  process.kill(await serverPidIn(cwd), "SIGKILL");
  writeFileSync(join(cwd, "go"), "");
  expect(await running).toEqual({ code: 2, output: expect.stringContaining("the oracle's crash") });
  expect(readFileSync(join(cwd, "results/latest/badge.svg"), "utf8")).toContain("no trustworthy answer");
});

test.each(["SIGINT", "SIGKILL"])("no server outlives a %s, and nothing is written", async (signal) => {
  const cwd = scratchFolder({ "waiting.mjs": WAITING });
  const running = keyfall(
    ["run", "--oracle", `bin:${await redisServerPath()}`, "--scenario", "./waiting.mjs"],
    { cwd, env: { TMPDIR: cwd } },
  );
  const pid = await serverPidIn(cwd);
  running.child.kill(signal);
  await running;
  expect(await eventually(async () => isGone(pid))).toBe(true);
  expect(readdirSync(join(cwd, "results/latest"))).toEqual([]);
});

test("a running server has its settings back after Ctrl-C", async () => {
  const cwd = scratchFolder({ "waiting.mjs": WAITING });
  const redis = await startRedis("--hz", "12");
  const running = keyfall(
    ["run", "--oracle", `redis://127.0.0.1:${redis.port}`, "--allow-flush", "--scenario", "./waiting.mjs"],
    { cwd },
  );
  await serverPidIn(cwd);
  expect(await redis.call("CONFIG", "GET", "hz")).toEqual(["hz", "99"]);
  running.child.kill("SIGINT");
  expect((await running).code).toBe(130);
  expect(await redis.call("CONFIG", "GET", "hz")).toEqual(["hz", "12"]);
});

test("a managed server, behind TLS and a user without CONFIG or DEBUG, runs what it can and keeps its password", async () => {
  const cwd = scratchFolder();
  const [cert, key] = ["cert.pem", "key.pem"].map((name) => join(cwd, name));
  const certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
  execFileSync("openssl", [...certificate.split(" "), "-out", cert, "-keyout", key], { stdio: "ignore" });
  const port = await getPort({ host: "127.0.0.1" });
  const redis = await startRedis(
    "--tls-port",
    `${port}`,
    "--tls-cert-file",
    cert,
    "--tls-key-file",
    key,
    "--tls-auth-clients",
    "no",
  );
  await redis.call("ACL", "SETUSER", "app", "on", ">hunter2/x", "~*", "&*", "+@all", "-config", "-debug");

  const args = [
    "run",
    "--oracle",
    "published:redis:7.2",
    "--subject",
    `rediss://app:hunter2%2Fx@127.0.0.1:${port}`,
    "--allow-flush",
    ...QUICK,
    "--scenario",
    "throughput/pipelined-writes-evict",
    "--scenario",
    "ttl-commands/reported-conflicting-conditions",
  ];
  expect(await keyfall(args, { cwd })).toEqual({
    code: 2,
    output: expect.stringContaining("self-signed certificate"),
  });
  const { code, output } = await keyfall(args, { cwd, env: { NODE_EXTRA_CA_CERTS: cert } });
  expect([code, output]).toEqual([0, expect.stringMatching(/Skipped 1 scenario \(subject: .*CONFIG/)]);
  expect(output + textOf(join(cwd, "results/latest"))).not.toContain("hunter2");
});
