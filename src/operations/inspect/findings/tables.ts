import { defaultLayout, FORCED_GROWTH_LOAD, TableShape } from "../../../../reference/tools.ts";
import { figure } from "../../../core/figures.ts";
import { counted } from "../../../core/text.ts";
import { sizeText } from "../../../core/units.ts";
import type { Remark, Server, Topic } from "./finding.ts";
import { consequence, NEAR, seesAllKeys } from "./limit.ts";

/** A doubling that takes less of maxmemory costs no keys that anyone would miss. */
const NOTABLE_SHARE = 0.05;

const meanKeyBytes = ({ total }: Server): number => total.bytes / Math.max(total.keys, 1);

function doublingOf(server: Server, table: string, size: number): Remark {
  const { profile, memoryBytes, settings, release } = server;
  const shape = new TableShape(defaultLayout(profile), "keyspace");
  const load = FORCED_GROWTH_LOAD[profile.tables.kind];
  const roomBytes = (settings.maxmemory || Number.POSITIVE_INFINITY) - memoryBytes;
  const putsOff = !/^Redis ([1-5]\.|6\.0)/.test(release);
  // A table that had no room to double at its last limit may still have its smaller array.
  const mayBeOverdue =
    putsOff && roomBytes < shape.arrayBytes(size) && size <= (load * shape.capacity(size)) / 2;
  const capacity = shape.capacity(size) / (mayBeOverdue ? 2 : 1);
  const newBytes = shape.arrayBytes(capacity + 1);
  const roomThenBytes = roomBytes - Math.max(capacity - size, 0) * meanKeyBytes(server);
  const next = `The table of ${table} next doubles at ${counted(capacity, "key")} and then takes ${sizeText(newBytes)} at once.`;
  if (roomThenBytes >= newBytes) {
    const verdict =
      settings.maxmemory === undefined
        ? `That fits if maxmemory is at least ${sizeText(memoryBytes + (capacity - size) * meanKeyBytes(server) + newBytes)}.${putsOff ? " Otherwise the server puts it off." : ""}`
        : "That fits, and evicts nothing.";
    return { says: `${next} ${verdict}`, gravity: size / capacity - 1 };
  }
  const forcedAt = putsOff ? Math.floor(load * capacity) : capacity;
  const isNear = size > NEAR * forcedAt;
  const blow = consequence(server, newBytes - Math.max(roomThenBytes, 0));
  const says = putsOff
    ? `Doubling the table of ${table} takes ${sizeText(newBytes)}, which does not fit, so the server puts it off until ${counted(forcedAt, "key")}. It has ${figure(size)}. If smaller keys take it there, the doubling ${blow} at once.`
    : `${next} That does not fit, and ${blow}.`;
  const gravity = size / forcedAt;
  if (!isNear) return { says, gravity };
  return {
    id: "table-doubling",
    urgency: newBytes > NOTABLE_SHARE * (settings.maxmemory ?? 0) ? "soon" : "note",
    says,
    change: `Raise maxmemory by ${sizeText(newBytes)} if the machine has the memory, or spread the keys over more shards.`,
    gravity,
  };
}

export const doubling: Topic = (server) => {
  if (!seesAllKeys(server)) return undefined;
  if (server.hasSlotTables)
    return {
      says: "Each slot has its own small tables, so no doubling takes much memory at once.",
      gravity: -1,
    };
  const remarks = [...server.tables.values()].flatMap(({ keys, deadlines }) => [
    { size: keys, table: "keys" },
    { size: deadlines, table: "deadlines" },
  ]);
  const largest = remarks.reduce((most, { size }) => Math.max(most, size), 0);
  // A small table that is about to double matters less than a large one that is not.
  return remarks
    .filter(({ size }) => size > largest / 4)
    .map(({ size, table }) => doublingOf(server, table, size))
    .reduce<Remark | undefined>(
      (worst, remark) => (worst && worst.gravity >= remark.gravity ? worst : remark),
      undefined,
    );
};
