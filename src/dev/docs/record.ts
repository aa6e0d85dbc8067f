import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { copyFile, mkdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { Argument, Command } from "@commander-js/extra-typings";
import { RELEASES } from "../../../reference/tools.ts";
import { DEFAULT_ORACLE } from "../../cli/options.ts";
import { RECORD_FILE } from "../../conformance/record/format.ts";
import { EXIT } from "../../core/exit.ts";
import { PACKAGE_FOLDER, PUBLISHED_FOLDER } from "../../core/package.ts";
import { OTHER_SERVERS, recordFolderOf } from "./other-servers.ts";

/** What a reader opens. `keyfall report` makes the other reports from the record. */
const PUBLISHED_REPORTS = ["report.html", "claims.csv", "rules.csv", "benchmarks.csv"];
/** The first is the benchmarks' baseline. */
const ORACLES = new Set([DEFAULT_ORACLE, ...RELEASES.map(({ spec }) => spec)]);

async function run(out: string, args: readonly string[]): Promise<number> {
  await rm(out, { recursive: true, force: true });
  const keyfall = [...process.execArgv, join(PACKAGE_FOLDER, "src/cli/main.ts")];
  const { status } = spawnSync(process.execPath, [...keyfall, "run", ...args, "--seed", "1", "--out", out], {
    stdio: "inherit",
  });
  return status ?? EXIT.untrustworthy;
}

async function keep(from: string, folder: string, reports: readonly string[] = []): Promise<void> {
  const packed = gzipSync(await readFile(join(from, RECORD_FILE)), { level: 9 });
  await rm(folder, { recursive: true, force: true });
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, `${RECORD_FILE}.gz`), packed);
  for (const name of reports) await copyFile(join(from, name), join(folder, name));
  console.log(`Recorded ${folder}. Now run: pnpm docs:generate`);
}

await new Command("pnpm results:record")
  .description("record results/published again, or the run of another project's server")
  .addArgument(
    new Argument("[server]", "a folder of results/compatibility").choices(Object.keys(OTHER_SERVERS)),
  )
  .argument("[options...]", "for keyfall run, such as --subject")
  .passThroughOptions()
  .action(async (server, options) => {
    const out = join(PACKAGE_FOLDER, "results", "latest", server ?? "published");
    if (server === undefined) {
      process.exitCode = await run(
        out,
        [...ORACLES].flatMap((oracle) => ["--oracle", oracle]),
      );
      if (process.exitCode === EXIT.agree) await keep(out, PUBLISHED_FOLDER, PUBLISHED_REPORTS);
      return;
    }
    // Another project's findings are what is being recorded, so they are no failure.
    const exitCode = await run(out, [
      "--oracle",
      `published:${DEFAULT_ORACLE}`,
      "--name",
      server,
      ...options,
    ]);
    if (existsSync(join(out, RECORD_FILE))) await keep(out, recordFolderOf(server));
    else process.exitCode = exitCode;
  })
  .parseAsync();
