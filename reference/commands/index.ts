import type { CommandSpec } from "../server/command.ts";
import type { Server } from "../server/server.ts";
import { DATA_COMMANDS } from "./data.ts";
import { functionCommands } from "./functions.ts";
import { objectCommands } from "./object.ts";
import { pubsubCommands } from "./pubsub.ts";
import { scriptCommands } from "./scripts.ts";
import { adminCommands } from "./server/admin.ts";
import { clientCommands } from "./server/client.ts";
import { clockCommands } from "./server/clock.ts";
import { configCommands } from "./server/config.ts";
import { connectionCommands } from "./server/connection.ts";
import { debugCommands } from "./server/debug.ts";
import { introspectionCommands } from "./server/introspection.ts";
import { latencyCommands } from "./server/latency.ts";
import { monitorCommands } from "./server/monitor.ts";
import { persistenceCommands } from "./server/persistence.ts";
import { replicationCommands } from "./server/replication.ts";
import { transactionCommands } from "./transactions.ts";

const SERVER_FAMILIES = [
  transactionCommands,
  scriptCommands,
  functionCommands,
  pubsubCommands,
  connectionCommands,
  clientCommands,
  introspectionCommands,
  latencyCommands,
  monitorCommands,
  configCommands,
  adminCommands,
  debugCommands,
  clockCommands,
  persistenceCommands,
  replicationCommands,
];

export const commandsOf = (server: Server): CommandSpec[] => [
  ...Object.values(DATA_COMMANDS).flat(),
  ...objectCommands,
  ...SERVER_FAMILIES.flatMap((family) => family(server)),
];
