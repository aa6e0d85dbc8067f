import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { split } from "shlex";
import { expect, test } from "vitest";
import { PACKAGE_FOLDER } from "../../core/package.ts";
import { keyfall, scratchFolder } from "../testing/command-line.ts";
import { startRedis } from "../testing/real-server.ts";
import { engineWith, everyType, snapshotOf } from "../testing/snapshots.ts";
import { mixedCapture } from "../testing/spooled.ts";

/** The simulator's page has a test of its own. */
const PAGES = [
  "README.md",
  "docs/command-line.md",
  "docs/compare-versions.md",
  "docs/write-a-scenario.md",
  "docs/compatibility.md",
  "docs/fuzz-your-server.md",
  "docs/inspect-a-server.md",
];
/** Stands for the reader's own server. */
const EXAMPLE_ADDRESS = "127.0.0.1:6380";

function commandsIn(page) {
  const blocks = readFileSync(join(PACKAGE_FOLDER, page), "utf8").match(/^```sh\n.*?^```/gms) ?? [];
  return [...blocks.join("\n").matchAll(/^(?:pnpm|npx) keyfall (.*?)(?: +# (?:exits (\d))?.*)?$/gm)].map(
    ([, line, code = 0]) => ({ line, code: Number(code) }),
  );
}

test.each(PAGES)("the commands in %s do what it says, in order", async (page) => {
  // What the pages have redis-cli write.
  const cwd = scratchFolder({
    "dump.rdb": snapshotOf(engineWith(everyType(false))),
    "capture.txt": mixedCapture(1000, 10),
  });
  for (const path of ["examples", "node_modules"]) symlinkSync(join(PACKAGE_FOLDER, path), join(cwd, path));
  const { port } = await startRedis();
  const commands = commandsIn(page);
  expect(commands).not.toHaveLength(0);
  for (const { line, code } of commands) {
    const ended = await keyfall(split(line.replace(EXAMPLE_ADDRESS, `127.0.0.1:${port}`)), { cwd });
    expect(ended.code, `${line}\n${ended.output}`).toBe(code);
  }
});
