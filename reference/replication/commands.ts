import type { Client } from "../client.ts";
import { command } from "../commands/command.ts";
import { ReplyError } from "../errors.ts";
import type { InfoFields } from "../info/sections.ts";
import { replyWith } from "../protocol/reply.ts";
import type { Server } from "../server.ts";
import type { Link } from "./link.ts";

const HOST = "127.0.0.1";

const connected = ({ replication }: Server): Link[] => [...replication.links].filter((link) => link.isUp);

function replicaof({ args, reply, server }: Client): void {
  if (!args.is(1, "no") || !args.is(2, "one")) {
    throw new ReplyError(
      "ERR keyfall's engine follows only another engine in its process: use Engine.follow",
    );
  }
  server.replication.promote();
  reply.ok();
}

function role({ reply, server }: Client): void {
  const { upstream, offset } = server.replication;
  if (server.isReplica) {
    const state = upstream?.isUp ? ["connected", upstream.offset] : ["connect", -1];
    replyWith(reply, ["slave", HOST, upstream?.primary.port ?? 0, ...state]);
  } else {
    const replicas = connected(server).map((link) => [HOST, `${link.replica.port}`, `${link.offset}`]);
    replyWith(reply, ["master", offset, replicas]);
  }
}

function replicaFields({ replication: { upstream }, settings }: Server): InfoFields {
  return {
    master_host: HOST,
    master_port: upstream?.primary.port ?? 0,
    master_link_status: upstream?.isUp ? "up" : "down",
    master_sync_in_progress: 0,
    slave_repl_offset: upstream?.offset ?? 0,
    slave_read_only: Number(settings["replica-read-only"]),
  };
}

export function replicationFields(server: Server): InfoFields {
  const { isReplica, replication } = server;
  const replicas = connected(server).map(({ replica, offset }, index) => [
    `slave${index}`,
    `ip=${HOST},port=${replica.port},state=online,offset=${offset},lag=0`,
  ]);
  return {
    role: isReplica ? "slave" : "master",
    ...(isReplica && replicaFields(server)),
    connected_slaves: replicas.length,
    ...Object.fromEntries(replicas),
    master_repl_offset: replication.upstream?.offset ?? replication.offset,
  };
}

export const replicationCommands = [
  command("replicaof", 3, ["admin"], replicaof),
  command("slaveof", 3, ["admin"], replicaof),
  command("role", 1, ["fast"], role),
];
