import { randomUUID } from "node:crypto";
import { UsageError } from "../../core/exit.ts";
import { isUnknownCommand } from "../../core/features.ts";
import { figure } from "../../core/figures.ts";
import { infoFields } from "../../core/info.ts";
import { isErrorReply } from "../../core/observation.ts";
import type { Command, Settings } from "../../core/session.ts";
import { HUNG_UP } from "../hanging-up.ts";
import { ask, type Connect } from "../probe.ts";
import { baselineOf } from "./baseline.ts";

type Fields = ReadonlyMap<string, string>;

const MEGABYTE = 2 ** 20;
/** The most that any scenario stores, and the most that those store which do not assume `maxmemory`. */
const ROOM_FOR_ALL = 256 * MEGABYTE;
const ROOM_FOR_SOME = 8 * MEGABYTE;

function roomBytes(info: Fields): number {
  const limit = Number(info.get("maxmemory") ?? 0);
  return limit > 0 ? limit - Number(info.get("used_memory") ?? 0) : Number.POSITIVE_INFINITY;
}

export const isClusterNode = (info: Fields): boolean => info.get("cluster_enabled") === "1";

interface Use {
  /** keyfall stays in one database. */
  readonly isConfined: boolean;
  /** keyfall deletes its keys by name. */
  readonly cannotFlush: boolean;
}

async function errorOf(connect: Connect, ...command: Command): Promise<string> {
  const reply = await ask(connect, (connection) => connection.call(command));
  return isErrorReply(reply) ? reply.error : "";
}

const flushFor = (isConfined: boolean): string => (isConfined ? "FLUSHDB" : "FLUSHALL");

export async function flushRefusal(connect: Connect, isConfined: boolean): Promise<string | undefined> {
  // A wrong option is looked at only once the command is allowed.
  const error = await errorOf(connect, flushFor(isConfined), "ONLY-ASKING");
  return error.startsWith("NOPERM") || error === HUNG_UP || isUnknownCommand(error) ? error : undefined;
}

/** Why no scenario could run on this server, or none without harm. It asks with commands that change nothing. */
async function unfitness(
  connect: Connect,
  info: Fields,
  { isConfined, cannotFlush }: Use,
): Promise<string | undefined> {
  const writeError = await errorOf(connect, "DEL", randomUUID());
  if (/^(slave|replica)$/.test(info.get("role") ?? "") || writeError.startsWith("READONLY"))
    return "it is a replica, which neither takes writes nor expires keys as a primary does. Give the URL of a primary";
  const cluster =
    isClusterNode(info) && (await ask(connect, (connection) => connection.call(["CLUSTER", "INFO"])));
  if (/^(MOVED|CLUSTERDOWN)/.test(writeError) || Number(infoFields(cluster || null).get("cluster_size")) > 1)
    return "it is a cluster node that does not serve every slot. Give the URL of a server that does";
  if (writeError.startsWith("NOPERM"))
    return `its user may not write keys of any name (${writeError}). Allow it ~* and +@write`;
  if (writeError) return `it refuses writes (${writeError})`;

  const flushError = !cannotFlush && (await flushRefusal(connect, isConfined));
  if (flushError) {
    const other = isConfined ? "" : ", or name a database in the URL, for which FLUSHDB is enough";
    return `keyfall empties it between scenarios, and ${flushFor(isConfined)} is not allowed (${flushError}). Allow it${other}`;
  }
  if (isConfined && roomBytes(info) < ROOM_FOR_SOME)
    return `it has only ${figure(Math.max(roomBytes(info), 0))} bytes free under maxmemory, so keyfall's keys would crowd out those of other databases`;
  return undefined;
}

export async function assertFit(name: string, connect: Connect, info: Fields, use: Use): Promise<void> {
  const reason = await unfitness(connect, info, use);
  if (reason) throw new UsageError(`cannot use ${name}: ${reason}.`);
}

/** The settings that scenarios may assume, and that this server has otherwise or does not show. */
export function oddSettingsOf(info: Fields, settings: Fields, isInfoWithheld: boolean): Settings {
  const usual = baselineOf("redis", "");
  const odd: Record<string, string> = {};
  for (const [setting, field] of [
    ["hz", "configured_hz"],
    ["maxmemory-policy", "maxmemory_policy"],
  ] as const) {
    const value = settings.get(setting) ?? info.get(field) ?? (isInfoWithheld ? "not shown" : undefined);
    if (value !== undefined && value !== String(usual[setting])) odd[setting] = value;
  }
  if (isInfoWithheld || roomBytes(info) < ROOM_FOR_ALL) odd.maxmemory = info.get("maxmemory") ?? "not shown";
  return odd;
}
