import { adminCommands } from "./admin.ts";
import type { CommandSpec } from "./command.ts";
import { configCommands } from "./config.ts";
import { connectionCommands } from "./connection.ts";
import { debugCommands } from "./debug.ts";
import { expireCommands } from "./expire.ts";
import { keyCommands } from "./keys.ts";
import { objectCommands } from "./object.ts";
import { stringCommands } from "./strings.ts";

export const COMMANDS: readonly CommandSpec[] = [
  ...stringCommands,
  ...keyCommands,
  ...expireCommands,
  ...objectCommands,
  ...connectionCommands,
  ...configCommands,
  ...adminCommands,
  ...debugCommands,
];
