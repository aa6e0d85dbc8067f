import type { Client } from "../client.ts";
import { command, container } from "./command.ts";

function setActiveExpire({ args, reply, server }: Client): void {
  server.cycle.isEnabled = Boolean(Number.parseInt(args.text(2), 10));
  reply.ok();
}

export const debugCommands = [
  container("debug", [command("set-active-expire", 3, ["admin"], setActiveExpire)]),
];
