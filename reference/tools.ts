/* What keyfall's own programs need of the engine beyond `index.ts`. The packages do not export it. */

export { matchesGlob } from "./base/glob.ts";
export { hashBytes } from "./base/hash.ts";
export { passing } from "./base/ranked-list.ts";
export { Arguments } from "./base/resp/arguments.ts";
// Names as bytes, and searching.
export { Slice } from "./base/slice.ts";
export { type Entry, NO_ENTRY } from "./cache/entries.ts";
// The parts that the option `replacements` takes a subclass of.
export { AccessTracker } from "./cache/eviction/access.ts";
export { SampledVictims } from "./cache/eviction/victims.ts";
export { ExpiryCycle } from "./cache/expiry/cycle.ts";
export { EntryHeap } from "./cache/expiry/entry-heap.ts";
// The memory model.
export { MEMORY_MODELS, NOT_EMBEDDED, OBJECT_BYTES, textKeyBytes } from "./cache/memory/models.ts";
export { FORCED_GROWTH_LOAD } from "./cache/tables/key-table.ts";
export { defaultLayout } from "./default-layout.ts";
// An engine with its cache and events in view, and what it takes to load and drive one.
export { OpenEngine, type QuietClient } from "./open-engine.ts";
export { POLICIES } from "./profiles/policies.ts";
// Profiles and settings.
export { changed, sweepSpeedUp } from "./profiles/profile.ts";
export { RELEASES } from "./profiles/releases.ts";
export { DATABASE_COUNT } from "./profiles/settings.ts";
export type { Command as EngineCommand } from "./server/command.ts";
export { HISTOGRAM_BYTES } from "./server/dispatcher.ts";
export { keyPositions } from "./server/key-positions.ts";
export { paddingOf, sizeClass, stringBlockBytes, TABLE_ENTRY_BYTES } from "./values/allocation.ts";
export type { Collection } from "./values/collection.ts";
export { HashValue } from "./values/hash.ts";
export type { Layout } from "./values/layout.ts";
export { TableShape } from "./values/member-table.ts";
export { Crc64 } from "./values/rdb/crc64.ts";
export { skipModuleData } from "./values/rdb/module.ts";
export { payloadOf } from "./values/rdb/payload.ts";
export { readValue } from "./values/rdb/read-value.ts";
// RDB files and the values in them.
export { check, DamagedData, MAX_STRING_BYTES, RdbReader, UnknownRecord } from "./values/rdb/reader.ts";
export { RdbType } from "./values/rdb/types.ts";
export { Weigher } from "./values/rdb/weigher.ts";
export { RdbWriter } from "./values/rdb/writer.ts";
