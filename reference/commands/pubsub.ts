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

type Kind = "channels" | "patterns" | "shardChannels";

/** Shard channels are counted apart from the others. */
function confirm(client: Client, pubsub: PubSub, kind: Kind, topic: string | null): void {
  const count = (counted: Kind): number => pubsub[counted].followedBy(client).size;
  const [plain, sharded] = [count("channels") + count("patterns"), count("shardChannels")];
  client.subscriptions = plain + sharded;
  client.reply.push(3);
  for (const part of [client.command!.name, topic, kind === "shardChannels" ? sharded : plain])
    replyWith(client.reply, part);
}

function subscribe(client: Client, { pubsub }: Parts, kind: Kind): void {
  if (!client.transport) {
    throw new ReplyError("ERR a subscription needs a connection: use listen() and a Redis client");
  }
  if (kind === "shardChannels" && client.isInTransaction)
    throw new ReplyError("ERR SSUBSCRIBE isn't allowed for a DENY BLOCKING client");
  for (const topic of client.args.texts(1)) {
    pubsub[kind].add(topic, client);
    confirm(client, pubsub, kind, topic);
  }
}

function unsubscribe(client: Client, { pubsub }: Parts, kind: Kind): void {
  const relation = pubsub[kind];
  const topics = client.args.count > 1 ? client.args.texts(1) : [...relation.followedBy(client)];
  for (const topic of topics) {
    relation.remove(topic, client);
    confirm(client, pubsub, kind, topic);
  }
  if (topics.length === 0) confirm(client, pubsub, kind, null);
}

function publish({ args, reply }: Client, { pubsub }: Parts): void {
  reply.integer(pubsub.publish(args.text(1), args.text(2)));
}

function publishToShard({ args, reply }: Client, { pubsub }: Parts): void {
  reply.integer(pubsub.publishToShard(args.text(1), args.text(2)));
}

function channels(client: Client, { pubsub }: Parts, kind: Kind): void {
  const { args, reply } = client;
  if (args.count > 3) throw unknownForm(client);
  const all = [...pubsub[kind].topics()];
  replyWith(reply, args.count > 2 ? all.filter((channel) => matchesGlob(args.text(2), channel)) : all);
}

function numsub({ args, reply }: Client, { pubsub }: Parts, kind: Kind): void {
  replyWith(
    reply,
    args.texts(2).flatMap((channel) => [channel, pubsub[kind].of(channel).size]),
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
    command("ssubscribe", -2, ["pubsub"], (client) => subscribe(client, parts, "shardChannels")),
    command("sunsubscribe", -1, ["pubsub"], (client) => unsubscribe(client, parts, "shardChannels")),
    command("spublish", 3, ["pubsub", "fast", "may_replicate"], publishToShard),
    container("pubsub", [
      command("channels", -2, ["pubsub"], (client) => channels(client, parts, "channels")),
      command("numsub", -2, ["pubsub"], (client) => numsub(client, parts, "channels")),
      command("shardchannels", -2, ["pubsub"], (client) => channels(client, parts, "shardChannels")),
      command("shardnumsub", -2, ["pubsub"], (client) => numsub(client, parts, "shardChannels")),
      command("numpat", 2, ["pubsub"], ({ reply }, { pubsub }) => reply.integer(pubsub.patterns.topicCount)),
    ]),
  ];
};
