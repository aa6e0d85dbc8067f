import { expect, test } from "vitest";
import { keyfall, readCsv, scratchFolder } from "../../../dev/testing/command-line.ts";

/** It knows three commands, and ends on GETDEL unless it is fixed. */
const SERVER = String.raw`
const [port, isFixed] = process.argv.slice(2);
require("node:net").createServer((socket) => socket.on("error", () => {}).on("data", (bytes) => {
  if (!isFixed && bytes.includes("GETDEL")) {
    console.error("panic: <not written> in", process.pid);
    process.exit(70);
  }
  const names = [...String(bytes).matchAll(/\*\d+\r\n\$\d+\r\n(\w+)/g)].map(([, name]) => name);
  const replies = { PING: "+PONG", SET: "+OK", GETDEL: "$-1" };
  socket.write(names.map((name) => (replies[name] ?? "-ERR unknown command") + "\r\n").join(""));
})).listen(port, "127.0.0.1");`;

const SCENARIO = `export default { id: "mine/cases", async run(redis) {
  await redis.observe("deadly", "GETDEL", "key");
  redis.beginCase();
  await redis.observe("other", "SET", "key", "v");
} };`;

test("a process that ends on a command is a finding, which a known file holds until it is fixed", async () => {
  const cwd = scratchFolder({ "server.cjs": SERVER, "mine.mjs": SCENARIO });
  const run = (fix, ...args) => {
    const sides = ["--oracle", "reference:7.2", "--subject", `cmd:node server.cjs {port} ${fix}`];
    return keyfall(["run", ...sides, "--scenario", "./mine.mjs", ...args], { cwd });
  };
  expect(await run("")).toMatchObject({
    code: 1,
    output: expect.stringMatching(/crashes on GETDEL.*exited with code 70.*panic: <not written>/s),
  });
  const statuses = readCsv(cwd, "results/latest/comparisons.csv").map(({ status }) => status);
  expect(statuses).toEqual(["skipped", "agree", "diverge"]);

  await keyfall(["known", "results/latest", "known.json"], { cwd });
  const later = await Promise.all(
    ["", "fixed"].map((fix) => run(fix, "--known", "known.json", "--out", `out${fix}`)),
  );
  expect(later.map(({ code }) => code)).toEqual([0, 1]);
});
