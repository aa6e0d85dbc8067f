import { persistenceCommands } from "../persistence/commands.ts";
import { replicationCommands } from "../replication/commands.ts";
import { adminCommands } from "./admin.ts";
import { clientCommands } from "./client.ts";
import type { CommandSpec } from "./command.ts";
import { configCommands } from "./config.ts";
import { connectionCommands } from "./connection.ts";
import { DATA_COMMANDS } from "./data.ts";
import { debugCommands } from "./debug.ts";
import { introspectionCommands } from "./introspection.ts";
import { latencyCommands } from "./latency.ts";
import { objectCommands } from "./object.ts";

export const COMMANDS: readonly CommandSpec[] = [
  ...Object.values(DATA_COMMANDS).flat(),
  ...objectCommands,
  ...connectionCommands,
  ...clientCommands,
  ...introspectionCommands,
  ...latencyCommands,
  ...configCommands,
  ...adminCommands,
  ...debugCommands,
  ...persistenceCommands,
  ...replicationCommands,
];
