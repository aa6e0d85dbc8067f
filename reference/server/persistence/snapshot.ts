import type { Cache } from "../../cache/cache.ts";
import type { Database } from "../../cache/database.ts";
import type { Entry } from "../../cache/entries.ts";
import { payloadOf } from "../../values/rdb/payload.ts";
import type { Libraries } from "../scripts/libraries.ts";
import type { Change, SavedKey, Snapshot } from "./disk.ts";

function saveKey(cache: Cache, database: Database, entry: Entry): SavedKey {
  const { entries, values, state } = cache;
  const key = entries.key(entry).text();
  const deadlineMs = database.deadlineMs(entry);
  const collection = values.collection(entry);
  const commands = collection
    ? [["RESTORE", key, "0", payloadOf(collection, cache)]]
    : [["SET", key, values.string(entry).text()]];
  if (deadlineMs !== undefined) commands.push(["PEXPIREAT", key, `${deadlineMs}`]);
  const { tracksUse, order } = state.policy;
  const use = tracksUse ? { order, record: entries.access(entry) } : undefined;
  return { databaseId: database.id, key, deadlineMs, use, commands };
}

/** Valkey's COPY can make one, and no release loads one. */
function isEmptyHash({ values }: Cache, entry: Entry): boolean {
  const collection = values.collection(entry);
  return collection?.type === "hash" && collection.size === 0;
}

/** Every key that is held, expired or not: Redis filters when it loads, not when it saves. */
export function takeSnapshot(cache: Cache, libraries: Libraries): Snapshot {
  const keys = cache.keyspace.databases.flatMap((database) =>
    [...database.keys.all()]
      .filter((entry) => !isEmptyHash(cache, entry))
      .map((entry) => saveKey(cache, database, entry)),
  );
  return { libraries: libraries.texts, keys };
}

export function changesOf({ libraries, keys }: Snapshot): Change[] {
  return [
    ...libraries.map((text) => ({ databaseId: 0, command: ["FUNCTION", "LOAD", text] })),
    ...keys.flatMap(({ databaseId, commands }) => commands.map((command) => ({ databaseId, command }))),
  ];
}
