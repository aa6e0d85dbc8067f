import type { Client } from "../../server/client.ts";
import type { Server } from "../../server/server.ts";

export type DescribedParts = Pick<
  Server,
  "clients" | "pubsub" | "replication" | "tracking" | "transactions" | "watches"
>;

/** The engine does not model a client's buffers, and counts no memory for them. Libraries expect the fields. */
const BUFFERS = Object.fromEntries(
  "qbuf qbuf-free argv-mem multi-mem rbs rbp obl oll omem tot-mem".split(" ").map((name) => [name, 0]),
);

function flagsOf(client: Client, { tracking, watches }: DescribedParts): string {
  const flags = {
    O: client.isMonitor,
    P: client.subscriptions > 0,
    x: client.isInTransaction,
    b: client.wish || client.isPostponed,
    t: tracking.trackers.has(client),
    d: watches.isTouched(client),
    T: client.noTouch,
  };
  const letters = Object.entries(flags).flatMap(([letter, isSet]) => (isSet ? [letter] : []));
  return letters.join("") || "N";
}

/** One line of CLIENT INFO or CLIENT LIST. */
export function describe(client: Client, parts: DescribedParts): string {
  const { clients, pubsub, replication, tracking, transactions, watches } = parts;
  const { cache, transport, command } = client;
  const secondsSince = (atMs: number): number =>
    Math.max(Math.floor((cache.loop.clock.now() - atMs) / 1000), 0);
  const fields = {
    id: client.id,
    addr: transport?.address ?? "",
    laddr: transport ? `127.0.0.1:${replication.port}` : "",
    // Node does not tell a socket's descriptor.
    fd: -1,
    name: client.name,
    age: secondsSince(client.connectedMs),
    idle: client === clients.current ? 0 : secondsSince(client.heardMs),
    flags: flagsOf(client, parts),
    db: client.db.id,
    sub: pubsub.channels.followedBy(client).size,
    psub: pubsub.patterns.followedBy(client).size,
    ssub: pubsub.shardChannels.followedBy(client).size,
    multi: transactions.of(client)?.queued.length ?? -1,
    watch: watches.countOf(client),
    ...BUFFERS,
    events: "r",
    cmd:
      (cache.profile.firstClassSubcommands ? command?.fullName : command?.fullName.split("|")[0]) ?? "NULL",
    user: "default",
    redir: tracking.trackers.get(client)?.redirect ?? -1,
    resp: client.reply.protocol,
    "lib-name": client.libraryName,
    "lib-ver": client.libraryVersion,
  };
  const shown = Object.entries(fields).filter(([name]) => !cache.profile.absentClientFields.includes(name));
  return `${shown.map(([name, value]) => `${name}=${value}`).join(" ")}\n`;
}
