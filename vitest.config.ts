import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

const live = "**/*.live.test.ts";
const timed = "**/*.timed.live.test.ts";
const packaged = "src/dev/package/*.live.test.ts";
const docker = "**/*.docker.test.ts";
/** These need no server, and compute for ten seconds or more. They run with the live tests, so that `pnpm test` stays quick. */
const slow = "**/*.slow.test.ts";
const common = {
  testTimeout: 300_000,
  hookTimeout: 180_000,
  silent: "passed-only",
  restoreMocks: true,
  unstubEnvs: true,
} as const;
const inProcess = {
  ...common,
  setupFiles: ["reference/fixtures/fixed-start.ts"],
  // Loading the engine and the suites anew takes longer than most files' tests.
  isolate: false,
};
const withServers = { ...common, globalSetup: ["src/dev/testing/install-releases.ts"] };
/** Live tests wait about as much as they compute. */
const sideBySide = { maxWorkers: 3, sequence: { groupOrder: 1 } };

/** Vitest takes a large file for a slow one. These are small and slow, and would be left running alone at the end. */
const SLOW_FILES = ["/docs/commands.live.test.ts", "/package/package.live.test.ts", "/cli/main.live.test.ts"];

class SlowFilesFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification): number =>
      Number(SLOW_FILES.some((name) => moduleId.endsWith(name)));
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
  }
}

export default defineConfig({
  test: {
    // The default leaves a core idle, which is half of a small CI machine.
    maxWorkers: "100%",
    globalSetup: ["src/dev/testing/compiled-folder.ts"],
    sequence: { sequencer: SlowFilesFirst },
    projects: [
      {
        // The examples import the package by its name, as a user would.
        resolve: {
          alias: { "keyfall-engine": fileURLToPath(new URL("reference/index.ts", import.meta.url)) },
        },
        test: {
          name: "unit",
          include: ["{reference,src,suites,examples}/**/*.test.ts"],
          exclude: [live, docker, slow],
          ...inProcess,
        },
      },
      {
        test: {
          name: "live",
          include: [`{reference,src,suites}/${live}`],
          exclude: [timed, packaged],
          ...withServers,
          ...sideBySide,
        },
      },
      {
        test: {
          name: "live-packages",
          include: [packaged],
          ...withServers,
          ...sideBySide,
          globalSetup: [...withServers.globalSetup, "src/dev/testing/pack-packages.ts"],
        },
      },
      {
        test: { name: "live-slow", include: [`{reference,src,suites}/${slow}`], ...inProcess, ...sideBySide },
      },
      // These watch the clock: one file at a time, after the others.
      {
        test: {
          name: "live-timed",
          include: [`{reference,src,suites}/${timed}`],
          ...withServers,
          fileParallelism: false,
          sequence: { groupOrder: 2 },
        },
      },
      { test: { name: "docker", include: [`src/${docker}`], ...common } },
    ],
  },
});
