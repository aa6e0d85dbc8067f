import type { Client } from "../client.ts";
import { ReplyError } from "../errors.ts";
import { replyWith } from "../protocol/reply.ts";
import { matchesGlob } from "../support/glob.ts";
import { command, container } from "./command.ts";

type Kind = "channels" | "patterns";

function confirm(client: Client, topic: string | null): void {
  const { channels, patterns } = client.server.pubsub;
  client.subscriptions = channels.followedBy(client).size + patterns.followedBy(client).size;
  client.reply.push(3);
  for (const part of [client.command!.name, topic, client.subscriptions]) replyWith(client.reply, part);
}

function subscribe(client: Client, kind: Kind): void {
  if (!client.transport) {
    throw new ReplyError("ERR a subscription needs a connection: use listen() and a Redis client");
  }
  for (const topic of client.args.texts(1)) {
    client.server.pubsub[kind].add(topic, client);
    confirm(client, topic);
  }
}

function unsubscribe(client: Client, kind: Kind): void {
  const relation = client.server.pubsub[kind];
  const topics = client.args.count > 1 ? client.args.texts(1) : [...relation.followedBy(client)];
  for (const topic of topics) {
    relation.remove(topic, client);
    confirm(client, topic);
  }
  if (topics.length === 0) confirm(client, null);
}

function publish({ args, reply, server }: Client): void {
  reply.integer(server.pubsub.publish(args.text(1), args.text(2)));
}

function channels({ args, reply, server }: Client): void {
  if (args.count > 3) {
    const unknown = server.profile.firstClassSubcommands ? "unknown" : "Unknown";
    throw new ReplyError(
      `ERR ${unknown} subcommand or wrong number of arguments for '${args.text(1)}'. Try PUBSUB HELP.`,
    );
  }
  const all = [...server.pubsub.channels.topics()];
  replyWith(reply, args.count > 2 ? all.filter((channel) => matchesGlob(args.text(2), channel)) : all);
}

function numsub({ args, reply, server }: Client): void {
  replyWith(
    reply,
    args.texts(2).flatMap((channel) => [channel, server.pubsub.channels.of(channel).size]),
  );
}

export const pubsubCommands = [
  command("subscribe", -2, ["pubsub"], (client) => subscribe(client, "channels")),
  command("psubscribe", -2, ["pubsub"], (client) => subscribe(client, "patterns")),
  command("unsubscribe", -1, ["pubsub"], (client) => unsubscribe(client, "channels")),
  command("punsubscribe", -1, ["pubsub"], (client) => unsubscribe(client, "patterns")),
  command("publish", 3, ["pubsub", "fast"], publish),
  container("pubsub", [
    command("channels", -2, ["pubsub"], channels),
    command("numsub", -2, ["pubsub"], numsub),
    command("numpat", 2, ["pubsub"], ({ reply, server }) => reply.integer(server.pubsub.patterns.topicCount)),
  ]),
];
