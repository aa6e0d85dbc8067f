import { ReplyError, SYNTAX_ERROR } from "../../base/errors.ts";
import type { Client } from "../../server/client.ts";
import { container } from "../../server/command.ts";
import type { Server } from "../../server/server.ts";
import { unknownForm } from "../parsing.ts";
import { millisecondTimeoutAt } from "../popping.ts";
import { commandsOn, type Family } from "../server-command.ts";
import { type DescribedParts, describe } from "./client-fields.ts";
import { type TrackingParts, trackingCommands } from "./tracking.ts";

type Parts = TrackingParts & DescribedParts & Pick<Server, "pause" | "blocking">;

type Filter = (client: Client) => boolean;

function checkPrintable(what: string, value: string): string {
  if (/^[!-~]*$/.test(value)) return value;
  throw new ReplyError(`ERR ${what} cannot contain spaces, newlines or special characters.`);
}

export function checkClientName(name: string): string {
  return checkPrintable("Client names", name);
}

function setname(client: Client): void {
  client.name = checkClientName(client.args.text(2));
  client.reply.ok();
}

function setinfo(client: Client): void {
  const { args } = client;
  const field = args.is(2, "lib-name") ? "libraryName" : args.is(2, "lib-ver") ? "libraryVersion" : undefined;
  if (!field) throw new ReplyError(`ERR Unrecognized option '${args.text(2)}'`);
  client[field] = checkPrintable(args.text(2), args.text(3));
  client.reply.ok();
}

function onOrOff({ args }: Client): boolean {
  if (!args.is(2, "on") && !args.is(2, "off")) throw new ReplyError(SYNTAX_ERROR);
  return args.is(2, "on");
}

function noTouch(client: Client): void {
  client.noTouch = onOrOff(client);
  client.reply.ok();
}

/** The engine never evicts a client, so there is nothing to exempt it from. */
function noEvict(client: Client): void {
  onOrOff(client);
  client.reply.ok();
}

function ofType(type: string): Filter {
  if (/^(normal|pubsub)$/i.test(type)) {
    return ({ subscriptions }) => (subscriptions > 0 ? "pubsub" : "normal") === type.toLowerCase();
  }
  // A link between two engines is not a connection.
  if (/^(master|replica|slave)$/i.test(type)) return () => false;
  throw new ReplyError(`ERR Unknown client type '${type}'`);
}

function listFilter({ args }: Client): Filter {
  if (args.count === 2) return () => true;
  if (args.count === 4 && args.is(2, "type")) return ofType(args.text(3));
  if (args.count < 4 || !args.is(2, "id")) throw new ReplyError(SYNTAX_ERROR);
  const ids = args.texts(3).map((_, index) => args.integer(3 + index, "ERR Invalid client ID"));
  return ({ id }) => ids.includes(id);
}

function list(client: Client, parts: Parts): void {
  client.reply.verbatim(
    [...parts.clients.connected]
      .filter(listFilter(client))
      .map((other) => describe(other, parts))
      .join(""),
  );
}

function atAddress(address: string): Filter {
  return ({ transport }) => transport?.address === address;
}

function killFilters(client: Client): Filter[] {
  const { args } = client;
  if (args.count % 2 !== 0) throw new ReplyError(SYNTAX_ERROR);
  const filters: Filter[] = [];
  let sparesCaller = true;
  for (let index = 2; index < args.count; index += 2) {
    const value = args.text(index + 1);
    if (args.is(index, "id")) {
      if (!/^[1-9]\d*$/.test(value)) throw new ReplyError("ERR client-id should be greater than 0");
      filters.push(({ id }) => id === Number(value));
    } else if (args.is(index, "type")) filters.push(ofType(value));
    else if (args.is(index, "addr")) filters.push(atAddress(value));
    else if (args.is(index, "skipme") && /^(yes|no)$/i.test(value)) sparesCaller = args.is(index + 1, "yes");
    else throw new ReplyError(SYNTAX_ERROR);
  }
  return sparesCaller ? [...filters, (other) => other !== client] : filters;
}

function kill(client: Client, { clients }: Parts): void {
  const { args, reply } = client;
  const isByAddressAlone = args.count === 3;
  const filters = isByAddressAlone ? [atAddress(args.text(2))] : killFilters(client);
  const victims = [...clients.connected].filter((other) => filters.every((filter) => filter(other)));
  for (const { transport } of victims) transport?.close();
  if (!isByAddressAlone) reply.integer(victims.length);
  else if (victims.length === 0) throw new ReplyError("ERR No such client");
  else reply.ok();
}

function pause(client: Client, parts: Parts): void {
  const { args, reply, cache } = client;
  if (args.count > 4) throw unknownForm(client);
  if (args.count === 4 && !args.oneOf(3, ["write", "all"]))
    throw new ReplyError("ERR CLIENT PAUSE mode must be WRITE or ALL");
  const timeoutMs = millisecondTimeoutAt(client, 2);
  if (timeoutMs > 0) parts.pause.begin(cache.state.nowMs + timeoutMs, !args.is(3, "write"));
  reply.ok();
}

function unpause({ reply }: Client, parts: Parts): void {
  parts.pause.end();
  reply.ok();
}

function unblock(client: Client, { clients, blocking }: Parts): void {
  const { args, reply } = client;
  if (args.count > 4) throw unknownForm(client);
  if (args.count === 4 && !args.oneOf(3, ["timeout", "error"]))
    throw new ReplyError("ERR CLIENT UNBLOCK reason should be TIMEOUT or ERROR");
  const target = clients.withId(args.integer(2));
  const error = args.is(3, "error")
    ? new ReplyError("UNBLOCKED client unblocked via CLIENT UNBLOCK")
    : undefined;
  reply.integer(Number(target !== undefined && blocking.interrupt(target, error)));
}

export const clientCommands: Family<Parts> = (parts) => {
  const command = commandsOn(parts);
  return [
    container("client", [
      command("id", 2, [], ({ id, reply }) => reply.integer(id)),
      command("getname", 2, [], ({ name, reply }) => (name === "" ? reply.nil() : reply.text(name))),
      command("setname", 3, [], setname),
      command("setinfo", 4, [], setinfo),
      command("info", 2, [], (client) => client.reply.verbatim(describe(client, parts))),
      command("list", -2, ["admin"], list),
      command("kill", -3, ["admin"], kill),
      command("no-touch", 3, [], noTouch),
      command("no-evict", 3, ["admin"], noEvict),
      command("pause", -3, ["admin"], pause),
      command("unpause", 2, ["admin"], unpause),
      command("unblock", -3, ["admin"], unblock),
      ...trackingCommands(parts),
    ]),
  ];
};
