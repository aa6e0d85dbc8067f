import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import {
  appendFile,
  copyFile,
  cp,
  mkdir,
  mkdtemp,
  readFile,
  rename,
  rm,
  stat,
  writeFile,
} from "node:fs/promises";
import { availableParallelism, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import envPaths from "env-paths";
import { TargetDown, UsageError } from "../../core/exit.ts";
import { groupBy } from "../../core/group-by.ts";
import { onCleanup } from "../../servers/cleanup.ts";
import { OWN_FOLDER_PREFIX } from "../../servers/leftovers.ts";
import { spawnWatched } from "../../servers/process-tree.ts";
import { type PlantableFault, UNPLANTED } from "./list.ts";
import { checkRelease, planted, RELEASE, SWITCH, SWITCH_DEFINITION } from "./plant.ts";

const SERVER = "redis-server";
/** Little optimisation builds quickly. The bundled allocator is the one whose sizes the suites know. */
const MAKE_SETTINGS = ["OPTIMIZATION=-O1", "DEBUG=", "MALLOC=jemalloc", "JEMALLOC_CFLAGS=-std=gnu99 -O1"];

async function unpack(source: string, tree: string): Promise<void> {
  const found = await stat(source).catch(() => undefined);
  if (!found) throw new UsageError(`there is no folder or tarball at ${source}`);
  const tarOutput = found.isDirectory()
    ? undefined
    : await spawnWatched("tar", ["-xf", resolve(source), "--strip-components=1"], tree).exited;
  const header = join(found.isDirectory() ? source : tree, "src", "version.h");
  if (tarOutput && !existsSync(header)) throw new UsageError(`cannot unpack ${source}: ${tarOutput.trim()}`);
  checkRelease(await readFile(header, "utf8").catch(() => ""));
  // Redis's build compares the times of generated files.
  if (found.isDirectory())
    await cp(source, tree, { recursive: true, dereference: true, preserveTimestamps: true });
}

/** Returns a digest of what it wrote. */
async function plantAll(folder: string, faults: readonly PlantableFault[]): Promise<string> {
  const digest = createHash("sha256").update(`${MAKE_SETTINGS}${SWITCH_DEFINITION}`);
  for (const [file, own] of groupBy(faults, (fault) => fault.file)) {
    const text = planted(await readFile(join(folder, file), "utf8").catch(() => ""), own);
    await writeFile(join(folder, file), text);
    digest.update(text);
  }
  await appendFile(join(folder, "server.c"), SWITCH_DEFINITION);
  return digest.digest("hex").slice(0, 12);
}

async function compile(folder: string, program: string): Promise<void> {
  // A folder may hold an earlier build, with other settings.
  await spawnWatched("make", ["distclean"], folder).exited;
  const make = ["make", `-j${availableParallelism()}`, SERVER, ...MAKE_SETTINGS];
  const output = await spawnWatched("nice", make, folder).exited;
  if (!existsSync(join(folder, SERVER))) throw new TargetDown(`Redis did not build:\n${output}`);
  const draft = `${program}.${process.pid}.draft`;
  await copyFile(join(folder, SERVER), draft);
  await rename(draft, program);
}

/** Builds one server with all the faults, unless the cache has it. Returns a folder with a program for each id. */
export async function buildPrograms(
  source: string,
  faults: readonly PlantableFault[],
  say: (line: string) => void,
): Promise<string> {
  const tree = await mkdtemp(join(tmpdir(), OWN_FOLDER_PREFIX));
  const removeTree = onCleanup(() => rm(tree, { recursive: true, force: true }));
  await unpack(source, tree);
  const digest = await plantAll(join(tree, "src"), faults);
  const programs = join(envPaths("keyfall", { suffix: "" }).cache, "faults", digest);
  if (!existsSync(join(programs, SERVER))) {
    say(`Building Redis ${RELEASE} with ${faults.length} faults. This takes a few minutes, once.`);
    await mkdir(programs, { recursive: true });
    for (const id of [UNPLANTED, ...faults.map((fault) => fault.id)]) {
      const script = `#!/bin/sh\nexport ${SWITCH}=${id}\nexec "\${0%/*}/${SERVER}" "$@"\n`;
      await writeFile(join(programs, id), script, { mode: 0o755 });
    }
    await compile(join(tree, "src"), join(programs, SERVER));
  }
  await removeTree();
  return programs;
}
