import type { Database } from "../keyspace/database.ts";
import type { Server } from "../server.ts";
import { type Entry, NO_ENTRY } from "../storage/entries.ts";
import { Slice } from "../support/slice.ts";
import type { Change, SavedKey, Snapshot } from "./disk.ts";
import { rebuildCollection } from "./rebuild.ts";
import { Replayer } from "./replayer.ts";

function saveKey({ entries, values }: Server, database: Database, entry: Entry): SavedKey {
  const key = entries.key(entry).text();
  const deadlineMs = database.deadlineMs(entry);
  const collection = values.collection(entry);
  const commands = collection
    ? rebuildCollection(key, collection)
    : [["SET", key, values.string(entry).text()]];
  if (deadlineMs !== undefined) commands.push(["PEXPIREAT", key, `${deadlineMs}`]);
  return { databaseId: database.id, key, deadlineMs, access: entries.access(entry), commands };
}

/** Every key that is held, expired or not: Redis filters when it loads, not when it saves. */
export function takeSnapshot(server: Server): Snapshot {
  return server.keyspace.databases.flatMap((database) =>
    Array.from(database.keys.all(), (entry) => saveKey(server, database, entry)),
  );
}

export function changesOf(snapshot: Snapshot): Change[] {
  return snapshot.flatMap(({ databaseId, commands }) => commands.map((command) => ({ databaseId, command })));
}

/** A primary drops expired keys without counting them as expired. A replica keeps them for its primary. */
export function loadSnapshot(server: Server, snapshot: Snapshot): void {
  const kept = snapshot.filter(({ deadlineMs = Infinity }) => server.isReplica || deadlineMs >= server.nowMs);
  new Replayer(server).load(changesOf(kept));
  for (const { databaseId, key, access } of kept) {
    const entry = server.keyspace.database(databaseId).find(Slice.of(key));
    if (entry !== NO_ENTRY) server.entries.setAccess(entry, access);
  }
}
