import type { CommandSpec } from "../server/command.ts";
import { dumpCommands } from "./dump.ts";
import { expireCommands } from "./expire.ts";
import { geoMemberCommands } from "./geo/members.ts";
import { geoSearchCommands } from "./geo/search.ts";
import { hashDeadlineCommands } from "./hashes/deadlines.ts";
import { hashReadCommands } from "./hashes/reads.ts";
import { hashWriteCommands } from "./hashes/writes.ts";
import { keyCommands } from "./keys.ts";
import { listEndCommands } from "./lists/ends.ts";
import { listItemCommands } from "./lists/items.ts";
import { migrateCommands } from "./migrate.ts";
import { movingCommands } from "./moving.ts";
import { scanCommands } from "./scan.ts";
import { setAlgebraCommands } from "./sets/algebra.ts";
import { setMemberCommands } from "./sets/members.ts";
import { sortCommands } from "./sort.ts";
import { sortedSetAlgebraCommands } from "./sorted-sets/algebra.ts";
import { sortedSetMemberCommands } from "./sorted-sets/members.ts";
import { sortedSetPopCommands } from "./sorted-sets/pops.ts";
import { sortedSetRangeCommands } from "./sorted-sets/ranges.ts";
import { streamGroupCommands } from "./streams/groups.ts";
import { streamInfoCommands } from "./streams/info.ts";
import { streamPendingCommands } from "./streams/pending.ts";
import { streamReadCommands } from "./streams/reads.ts";
import { streamReferenceCommands } from "./streams/references.ts";
import { streamWriteCommands } from "./streams/writes.ts";
import { bitfieldCommands } from "./strings/bitfield.ts";
import { bitCommands } from "./strings/bits.ts";
import { compareCommands } from "./strings/compare.ts";
import { stringEditCommands } from "./strings/edits.ts";
import { stringGetCommands } from "./strings/get.ts";
import { hyperLogLogCommands } from "./strings/hyperloglog.ts";
import { increxCommands } from "./strings/increx.ts";
import { lcsCommands } from "./strings/lcs.ts";
import { stringSetCommands } from "./strings/set.ts";

/** The commands on keys, by family. */
export const DATA_COMMANDS: Readonly<Record<string, readonly CommandSpec[]>> = {
  strings: [
    ...stringGetCommands,
    ...stringSetCommands,
    ...stringEditCommands,
    ...bitCommands,
    ...bitfieldCommands,
    ...lcsCommands,
    ...compareCommands,
    ...increxCommands,
  ],
  HyperLogLog: hyperLogLogCommands,
  keys: [
    ...keyCommands,
    ...movingCommands,
    ...scanCommands,
    ...sortCommands,
    ...dumpCommands,
    ...migrateCommands,
  ],
  deadlines: expireCommands,
  hashes: [...hashReadCommands, ...hashWriteCommands, ...hashDeadlineCommands],
  lists: [...listEndCommands, ...listItemCommands],
  sets: [...setMemberCommands, ...setAlgebraCommands],
  "sorted sets": [
    ...sortedSetMemberCommands,
    ...sortedSetRangeCommands,
    ...sortedSetPopCommands,
    ...sortedSetAlgebraCommands,
  ],
  geospatial: [...geoMemberCommands, ...geoSearchCommands],
  streams: [
    ...streamWriteCommands,
    ...streamReadCommands,
    ...streamGroupCommands,
    ...streamPendingCommands,
    ...streamReferenceCommands,
    ...streamInfoCommands,
  ],
};
