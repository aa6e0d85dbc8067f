import { ReplyError } from "../base/errors.ts";
import { matchesGlob } from "../base/glob.ts";
import { replyWith } from "../base/resp/reply.ts";
import type { Client } from "../server/client.ts";
import type { PubSub } from "../server/clients/pubsub.ts";
import { container } from "../server/command.ts";
import type { Server } from "../server/server.ts";
import { unknownForm } from "./parsing.ts";
import { commandsOn, type Family } from "./server-command.ts";

type Parts = Pick<Server, "pubsub">;

type Kind = "channels" | "patterns";

function confirm(client: Client, { channels, patterns }: PubSub, topic: string | null): void {
  client.subscriptions = channels.followedBy(client).size + patterns.followedBy(client).size;
  client.reply.push(3);
  for (const part of [client.command!.name, topic, client.subscriptions]) replyWith(client.reply, part);
}

function subscribe(client: Client, { pubsub }: Parts, kind: Kind): void {
  if (!client.transport) {
    throw new ReplyError("ERR a subscription needs a connection: use listen() and a Redis client");
  }
  for (const topic of client.args.texts(1)) {
    pubsub[kind].add(topic, client);
    confirm(client, pubsub, topic);
  }
}

function unsubscribe(client: Client, { pubsub }: Parts, kind: Kind): void {
  const relation = pubsub[kind];
  const topics = client.args.count > 1 ? client.args.texts(1) : [...relation.followedBy(client)];
  for (const topic of topics) {
    relation.remove(topic, client);
    confirm(client, pubsub, topic);
  }
  if (topics.length === 0) confirm(client, pubsub, null);
}

function publish({ args, reply }: Client, { pubsub }: Parts): void {
  reply.integer(pubsub.publish(args.text(1), args.text(2)));
}

function channels(client: Client, { pubsub }: Parts): void {
  const { args, reply } = client;
  if (args.count > 3) throw unknownForm(client);
  const all = [...pubsub.channels.topics()];
  replyWith(reply, args.count > 2 ? all.filter((channel) => matchesGlob(args.text(2), channel)) : all);
}

function numsub({ args, reply }: Client, { pubsub }: Parts): void {
  replyWith(
    reply,
    args.texts(2).flatMap((channel) => [channel, pubsub.channels.of(channel).size]),
  );
}

export const pubsubCommands: Family<Parts> = (parts) => {
  const command = commandsOn(parts);
  return [
    command("subscribe", -2, ["pubsub"], (client) => subscribe(client, parts, "channels")),
    command("psubscribe", -2, ["pubsub"], (client) => subscribe(client, parts, "patterns")),
    command("unsubscribe", -1, ["pubsub"], (client) => unsubscribe(client, parts, "channels")),
    command("punsubscribe", -1, ["pubsub"], (client) => unsubscribe(client, parts, "patterns")),
    command("publish", 3, ["pubsub", "fast", "may_replicate"], publish),
    container("pubsub", [
      command("channels", -2, ["pubsub"], channels),
      command("numsub", -2, ["pubsub"], numsub),
      command("numpat", 2, ["pubsub"], ({ reply }, { pubsub }) => reply.integer(pubsub.patterns.topicCount)),
    ]),
  ];
};
