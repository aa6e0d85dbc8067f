import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { Engine } from "../engine.ts";
import type { CommandSpec } from "../server/command.ts";
import { DATA_COMMANDS } from "./data.ts";
import { functionCommands } from "./functions.ts";
import { commandsOf } from "./index.ts";
import { pubsubCommands } from "./pubsub.ts";
import { scriptCommands } from "./scripts.ts";
import { transactionCommands } from "./transactions.ts";

function listed(specs: readonly CommandSpec[]): string {
  const names = specs.map(
    ({ name, subcommands }) => name.toUpperCase() + (subcommands ? ` (${listed(subcommands)})` : ""),
  );
  return names.sort().join(", ");
}

test("the page on commands lists exactly the engine's commands", () => {
  const { server } = new Engine();
  const named = {
    ...DATA_COMMANDS,
    transactions: transactionCommands(server),
    scripts: scriptCommands(server),
    functions: functionCommands(server),
    "pub/sub": pubsubCommands(server),
  };
  const taken = Object.values(named).flatMap((specs) => specs.map(({ name }) => name));
  const families = {
    ...named,
    server: commandsOf(server).filter(({ name }) => !taken.includes(name)),
  };
  const rows = Object.entries(families).map(([family, specs]) => `| ${family} | ${listed(specs)} |`);
  const page = readFileSync(new URL("../../docs/engine-commands.md", import.meta.url), "utf8").replace(
    / +/g,
    " ",
  );
  expect(/\| family \| commands \|\n.*\n((?:\|.*\n)*)/.exec(page)?.[1]?.trim().split("\n")).toEqual(rows);
});
