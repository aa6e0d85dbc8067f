import type { Client } from "../client.ts";
import { replyWith } from "../protocol/reply.ts";
import { command, container } from "./command.ts";

function latest({ reply, server }: Client): void {
  const rows = [...server.latency.events].map(([event, { samples, worstMs }]) => {
    const { atSeconds, ms } = samples.at(-1)!;
    return [event, atSeconds, ms, worstMs];
  });
  replyWith(reply, rows);
}

function history({ args, reply, server }: Client): void {
  const samples = server.latency.events.get(args.text(2))?.samples ?? [];
  replyWith(
    reply,
    samples.map(({ atSeconds, ms }) => [atSeconds, ms]),
  );
}

function reset({ args, reply, server }: Client): void {
  const { events } = server.latency;
  const names = args.count > 2 ? args.texts(2) : [...events.keys()];
  reply.integer(names.filter((name) => events.delete(name)).length);
}

export const latencyCommands = [
  container("latency", [
    command("latest", 2, ["admin"], latest),
    command("history", 3, ["admin"], history),
    command("reset", -2, ["admin"], reset),
  ]),
];
