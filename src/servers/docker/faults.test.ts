import { createServer } from "node:http";
import { PassThrough } from "node:stream";
import { expect, onTestFinished, test } from "vitest";
import { keyfall, scratchFolder } from "../../dev/testing/command-line.ts";
import { pull } from "./pull.ts";

/** A Docker engine that has the images that match `present`, and answers a pull with `onPull`. */
async function mockDocker(present, onPull) {
  const server = createServer((request, response) => {
    const json = (body, code = 200) => response.writeHead(code).end(JSON.stringify(body));
    const url = decodeURIComponent(request.url);
    if (url.includes("/images/create")) return onPull(response.writeHead(200), url);
    if (url.includes("/info")) return json({ OSType: "linux" });
    if (url.includes("/containers/json")) return json([]);
    return present.test(url)
      ? json({ Config: { Cmd: ["redis-server"] } })
      : json({ message: "No such image" }, 404);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => void server.close());
  return `tcp://127.0.0.1:${server.address().port}`;
}

const NONE = /^$/;
const failWith = (error) => (response, url) =>
  response.end(`${JSON.stringify({ error: `${error} ${url}` })}\n`);

test.each([
  ["dropped the connection", NONE, (response) => response.write("{}\n", () => response.destroy()), {}],
  ["tag=6.2.6. Docker's disk is full", NONE, failWith("no space left on device"), {}],
  ["reaper (Ryuk) did not start", /redis/, failWith("unreachable"), {}],
  ["on another host (192.0.2.1)", /redis/, failWith(""), { TESTCONTAINERS_HOST_OVERRIDE: "192.0.2.1" }],
])("a run exits with 2 and says: %s", async (cause, present, onPull, settings) => {
  const cwd = scratchFolder();
  const env = {
    ...settings,
    CI: "true",
    PATH: cwd,
    HOME: cwd,
    XDG_CACHE_HOME: cwd,
    TESTCONTAINERS_RYUK_DISABLED: "",
    DOCKER_HOST: await mockDocker(present, onPull),
  };
  expect(await keyfall(["run", "--oracle", "redis:6.2", "--suite", "defaults"], { cwd, env })).toEqual({
    code: 2,
    output: expect.stringContaining(cause),
  });
});

test("a pull that falls silent is given up", async () => {
  const client = {
    info: { containerRuntime: { indexServerAddress: "example.invalid" } },
    image: { exists: async () => false },
    container: { dockerode: { pull: async () => new PassThrough() } },
  };
  await expect(pull(client, "redis:7.2", 50)).rejects.toThrow("Docker reported no progress");
});
