#!/usr/bin/env node
import { Command, type CommandUnknownOpts } from "@commander-js/extra-typings";
import { VERSION } from "../core/package.ts";
import { end, endCleanlyWhateverHappens, fail, safeLines } from "./ending.ts";

/** Loaded on demand, so that `serve` does not carry the plotting library. */
const COMMANDS: Record<string, () => Promise<CommandUnknownOpts>> = {
  run: async () => (await import("./run.ts")).runCommand,
  list: async () => (await import("./list.ts")).listCommand,
  report: async () => (await import("./report.ts")).reportCommand,
  known: async () => (await import("./known.ts")).knownCommand,
  serve: async () => (await import("./serve.ts")).serveCommand,
  fuzz: async () => (await import("./fuzz.ts")).fuzzCommand,
  inspect: async () => (await import("./inspect.ts")).inspectCommand,
  simulate: async () => (await import("./simulate.ts")).simulateCommand,
};

async function main(): Promise<void> {
  const program = new Command("keyfall")
    .description("Conformance and benchmark suite for Redis key expiry and eviction")
    .version(VERSION)
    .showHelpAfterError()
    .exitOverride()
    .configureOutput({ outputError: (text, write) => write(safeLines(text)) });
  const named = Object.entries(COMMANDS).find(([name]) => name === process.argv[2]);
  for (const load of named ? [named[1]] : Object.values(COMMANDS)) {
    program.addCommand((await load()).copyInheritedSettings(program));
  }
  await program.parseAsync();
}

endCleanlyWhateverHappens();
await main().then(() => end(Number(process.exitCode ?? 0)), fail);
