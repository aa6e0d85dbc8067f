import { ReplyError } from "../../base/errors.ts";
import { replyWith } from "../../base/resp/reply.ts";
import type { Client } from "../../server/client.ts";
import type { Link } from "../../server/replication/link.ts";
import type { Replication } from "../../server/replication/replication.ts";
import type { Server } from "../../server/server.ts";
import { millisecondTimeoutAt } from "../popping.ts";
import { commandsOn, type Family } from "../server-command.ts";

type Parts = Pick<Server, "replication">;

const HOST = "127.0.0.1";

const connected = ({ replication }: Parts): Link[] => [...replication.links].filter((link) => link.isUp);

function replicaof({ args, reply }: Client, { replication }: Parts): void {
  if (!args.is(1, "no") || !args.is(2, "one")) {
    throw new ReplyError(
      "ERR keyfall's engine follows only another engine in its process: use Engine.follow",
    );
  }
  replication.promote();
  reply.ok();
}

/** Replicas are engines in the same process, which have each write by the end of its pass. So there is nothing to wait for. */
function wait(client: Client, parts: Parts): void {
  if (client.cache.state.isReplica) throw new ReplyError("ERR WAIT cannot be used with replica instances.");
  client.args.integer(1);
  millisecondTimeoutAt(client, 2);
  client.reply.integer(connected(parts).length);
}

function role({ reply, cache }: Client, parts: Parts): void {
  const { upstream, offset } = parts.replication;
  if (cache.state.isReplica) {
    const state = upstream?.isUp ? ["connected", upstream.offset] : ["connect", -1];
    replyWith(reply, ["slave", HOST, upstream?.primary.port ?? 0, ...state]);
  } else {
    const replicas = connected(parts).map((link) => [HOST, `${link.replica.port}`, `${link.offset}`]);
    replyWith(reply, ["master", offset, replicas]);
  }
}

function replicaFields({ upstream, cache: { settings } }: Replication): Record<string, string | number> {
  return {
    master_host: HOST,
    master_port: upstream?.primary.port ?? 0,
    master_link_status: upstream?.isUp ? "up" : "down",
    master_sync_in_progress: 0,
    slave_repl_offset: upstream?.offset ?? 0,
    slave_read_only: Number(settings["replica-read-only"]),
  };
}

export function replicationFields({ replication }: Parts): Record<string, string | number> {
  const { isReplica } = replication.cache.state;
  const replicas = connected({ replication }).map(({ replica, offset }, index) => [
    `slave${index}`,
    `ip=${HOST},port=${replica.port},state=online,offset=${offset},lag=0`,
  ]);
  return {
    role: isReplica ? "slave" : "master",
    ...(isReplica && replicaFields(replication)),
    connected_slaves: replicas.length,
    ...Object.fromEntries(replicas),
    master_repl_offset: replication.upstream?.offset ?? replication.offset,
  };
}

export const replicationCommands: Family<Parts> = (parts) => {
  const command = commandsOn(parts);
  return [
    command("replicaof", 3, ["admin"], replicaof),
    command("slaveof", 3, ["admin"], replicaof),
    command("wait", 3, [], wait),
    command("role", 1, ["fast"], role),
  ];
};
