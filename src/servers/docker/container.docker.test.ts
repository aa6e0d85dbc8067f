import { existsSync } from "node:fs";
import { join } from "node:path";
import { getContainerRuntimeClient } from "testcontainers";
import { expect, onTestFinished, test } from "vitest";
import { keyfall, scratchFolder } from "../../dev/testing/command-line.ts";
import { eventually } from "../deadline.ts";
import { closeTargets, openTargets } from "../index.ts";

const WAITING = `import { writeFileSync } from "node:fs";
export default { id: "mine/waiting", async run(redis) { writeFileSync("started", ""); await redis.wait(60000); } };`;

async function containersOf(image) {
  const { dockerode } = (await getContainerRuntimeClient()).container;
  const all = await dockerode.listContainers({ all: true, filters: { label: ["org.testcontainers"] } });
  return all.filter(({ Image }) => Image === image);
}

test("a container is published on loopback only, and is gone after Ctrl-C", async () => {
  const cwd = scratchFolder({ "waiting.mjs": WAITING });
  const running = keyfall(["run", "--oracle", "redis:6.2", "--scenario", "./waiting.mjs"], { cwd });
  expect(await eventually(async () => existsSync(join(cwd, "started")), 120_000)).toBe(true);
  const [container] = await containersOf("redis:6.2.6");
  expect(new Set(container.Ports.filter(({ PublicPort }) => PublicPort).map(({ IP }) => IP))).toEqual(
    new Set(["127.0.0.1"]),
  );
  running.child.kill("SIGINT");
  expect((await running).code).toBe(130);
  expect(await containersOf("redis:6.2.6")).toEqual([]);
});

test("any image can be a side", async () => {
  const args = [
    "run",
    "--oracle",
    "docker:valkey/valkey:9.1",
    "--scenario",
    "throughput/pipelined-writes-evict",
  ];
  const { code, output } = await keyfall(args, { cwd: scratchFolder() });
  expect([code, output]).toEqual([
    0,
    expect.stringContaining("reference:valkey:9.1 agrees with docker:valkey/valkey:9.1"),
  ]);
  expect(await containersOf("valkey/valkey:9.1")).toEqual([]);
});

test("a server that hangs under a supervisor is ended with it", async () => {
  const { dockerode } = (await getContainerRuntimeClient()).container;
  const base = await dockerode.createContainer({ Image: "redis:7.2.11" });
  const changes = `ENTRYPOINT ["sh", "-c", "\\"$@\\" & wait", "supervisor"]\nCMD ["redis-server"]`;
  await base.commit({ repo: "keyfall-test/supervised", changes }).finally(() => base.remove());
  onTestFinished(() => closeTargets().then(() => dockerode.getImage("keyfall-test/supervised").remove()));

  const [target] = await openTargets(["docker:keyfall-test/supervised"]);
  const server = await target.start();
  (await server.connect()).call(["DEBUG", "SLEEP", 600]).catch(() => {});
  const [{ Id }] = await containersOf("keyfall-test/supervised:latest");
  const isRunning = async () =>
    /redis-server(?!\] <defunct>)/.test(JSON.stringify(await dockerode.getContainer(Id).top()));
  expect(await isRunning()).toBe(true);
  await server.stop();
  expect(await eventually(async () => !(await isRunning()), 5000)).toBe(true);
});

test("a container's servers are timed without the port proxy, and still on loopback only", async () => {
  onTestFinished(() => closeTargets());
  const [target] = await openTargets(["redis:7.2"]);
  const connection = await (await (await target.direct()).start()).connect();
  expect(await connection.call(["CONFIG", "GET", "bind"])).toEqual(["bind", "127.0.0.1"]);
  expect(await connection.call(["CLIENT", "INFO"])).toContain(" addr=127.0.0.1:");
});
