import { execFileSync } from "node:child_process";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { quote } from "shlex";
import { afterAll, beforeAll, expect, test } from "vitest";
import which from "which";
import { PACKAGE_FOLDER } from "../../core/package.ts";
import { scratchFolder } from "../testing/command-line.ts";
import { redisServerPath } from "../testing/real-server.ts";
import { readAction, runAction } from "./runner.ts";

const ODD_NAME = `-my "$(touch hit)" server's \`touch hit\` *`;
const KNOWN_FILE = "known; touch hit.json";
const WORKSPACE = {
  // Redis 6.2 answers ziplist, and 7.2 listpack.
  "my scenario.mjs": `export default { id: "mine/encoding", async run(redis) {
    await redis.send("HSET", "key", "field", "value");
    await redis.observe("encoding", "OBJECT", "ENCODING", "key");
  } };`,
  [KNOWN_FILE]: JSON.stringify({
    format: 3,
    partial: true,
    divergences: [
      { scenario: "mine/encoding", observation: "encoding", oracle: "reference:6.2", reason: "Newer." },
    ],
    unchecked: [],
  }),
  node: "#!/bin/sh\necho my own\n",
};

const root = mkdtempSync(join(tmpdir(), "keyfall-action-"));
const action = join(root, "the action");
afterAll(() => rmSync(root, { recursive: true, force: true }));

beforeAll(() => {
  const listed = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"], {
    cwd: PACKAGE_FOLDER,
    encoding: "utf8",
  });
  for (const name of listed.split("\0").filter((it) => it && existsSync(join(PACKAGE_FOLDER, it))))
    cpSync(join(PACKAGE_FOLDER, name), join(action, name));
});

/** A job in a folder that has no package.json, and a `node` of its own on which keyfall could not run. */
function job(inputs: Record<string, string>) {
  const [workspace, temp] = [scratchFolder(WORKSPACE), scratchFolder()];
  const nodeFolder = join(temp, "node");
  mkdirSync(nodeFolder);
  symlinkSync(process.execPath, join(nodeFolder, "node"));
  // Whichever job is first installs keyfall, and spares the others that time.
  symlinkSync(which.sync(existsSync(join(action, "dist")) ? "true" : "npx"), join(nodeFolder, "npx"));
  const path = workspace + delimiter + process.env.PATH;
  const ended = runAction({ action, workspace, temp, path, nodeFolder, inputs });
  expect(readdirSync(workspace).sort()).toEqual(Object.keys(WORKSPACE).sort());
  expect(which.sync("node", { path: ended.path })).toBe(join(workspace, "node"));
  return ended;
}

const SCENARIO = { oracle: "reference:6.2\nreference:7.2\n", arguments: "--scenario\n./my scenario.mjs" };

test("a divergence fails the job, which still has its summary and its reports", async () => {
  const { hasFailed, log, summary, outputs, uploads } = job({
    ...SCENARIO,
    command: `[ "$(node)" = 'my own' ] && exec ${quote(await redisServerPath())} --bind 127.0.0.1 --port {port} --dir {dir} {settings}\n`,
    name: ODD_NAME,
    skip: "GETDEL\n\nSWAPDB\n",
  });
  expect([hasFailed, outputs["exit-code"]], log).toEqual([true, "1"]);
  expect(summary).toContain("listpack");
  expect(uploads).toEqual([{ name: "keyfall-test-0", path: outputs.reports }]);
  expect(JSON.parse(readFileSync(join(outputs.reports, "summary.json"), "utf8")).pairs).toMatchObject([
    { oracle: "reference:6.2", subject: ODD_NAME, levels: { contract: { broken: 1 } } },
    { oracle: "reference:7.2", subject: ODD_NAME, levels: { contract: { broken: 0 } } },
  ]);
  expect(log).toMatch(/^::stop-commands::(\S+)\n.*listpack.*^::\1::$/ms);
});

test("a known file makes the job green", () => {
  const ended = job({ ...SCENARIO, subject: "reference:7.0", known: KNOWN_FILE, artifact: "" });
  expect(ended, ended.log).toMatchObject({ hasFailed: false, outputs: { "exit-code": "0" }, uploads: [] });
});

test.each([
  [
    "a server that does not start",
    { ...SCENARIO, command: "echo no such flag; exit 1 # {port}" },
    "2",
    "no such flag",
  ],
  ["no command", {}, "3", "either a command"],
  ["two subjects", { command: "./server {port}", subject: "reference" }, "3", "either a command"],
])("%s fails the job, and the summary says why", (_, inputs, code, cause) => {
  const ended = job(inputs);
  expect(ended, ended.log).toMatchObject({
    hasFailed: true,
    summary: expect.stringMatching(new RegExp(`before it had a result.*^    .*${cause}`, "ms")),
    outputs: { "exit-code": code, reports: "" },
    uploads: [],
  });
});

test("the manual has every input and output", () => {
  const page = readFileSync(join(PACKAGE_FOLDER, "docs/test-your-server.md"), "utf8");
  const { inputs, outputs } = readAction(PACKAGE_FOLDER);
  expect(Object.keys({ ...inputs, ...outputs }).filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
