import { Slice } from "../../base/slice.ts";
import { type Entry, NO_ENTRY } from "../../cache/entries.ts";
import { Events } from "../../profiles/event-classes.ts";
import type { Client } from "../../server/client.ts";
import { command } from "../../server/command.ts";
import { estimate } from "../../values/hyperloglog/estimate.ts";
import { HyperLogLog } from "../../values/hyperloglog/hyperloglog.ts";
import { placementOf, REGISTERS } from "../../values/hyperloglog/placement.ts";
import { lookUpSource } from "../held.ts";
import { indexesFrom } from "../parsing.ts";
import { orAdded } from "./edits.ts";

const sketchIn = ({ cache }: Client, entry: Entry): HyperLogLog =>
  new HyperLogLog(cache.values.string(entry).view(), cache.values.blockOf(entry), cache);

/** Changes the command's key, and adds it if need be. What was changed before an error stays. */
function edit<Result>(client: Client, held: Entry, change: (sketch: HyperLogLog) => Result): Result {
  const { cache } = client;
  const sketch = held === NO_ENTRY ? HyperLogLog.empty(cache) : sketchIn(client, held);
  const entry = orAdded(client, held);
  try {
    return change(sketch);
  } finally {
    cache.values.setEdited(entry, Slice.of(sketch.bytes), sketch.block);
  }
}

function pfadd(client: Client): void {
  const { args, db, reply } = client;
  const held = db.write(args.at(1));
  const hasChanged = edit(client, held, (sketch) => {
    const raised = indexesFrom(args, 2).filter((index) =>
      sketch.raise(...placementOf(args.at(index).view())),
    );
    const isNews = raised.length > 0 || held === NO_ENTRY;
    if (isNews) sketch.markStale();
    return isNews;
  });
  if (hasChanged) db.changed(args.at(1), Events.string, "pfadd");
  reply.integer(Number(hasChanged));
}

/** Of all the command's keys. */
function union(client: Client): { registers: Uint8Array; hasDense: boolean } {
  const { args, db } = client;
  const registers = new Uint8Array(REGISTERS);
  let hasDense = false;
  for (const index of indexesFrom(args, 1)) {
    const entry = db.read(args.at(index));
    if (entry === NO_ENTRY) continue;
    const sketch = sketchIn(client, entry);
    sketch.mergeInto(registers);
    hasDense ||= sketch.isDense;
  }
  return { registers, hasDense };
}

/** Though it only reads, it stores the count of a single key in the value, and that is a change. */
function countOne(client: Client): bigint {
  const { args, db, cache } = client;
  const entry = lookUpSource(client, args.at(1));
  if (entry === NO_ENTRY) return 0n;
  const { isStale } = sketchIn(client, entry);
  const count = edit(client, entry, (sketch) => sketch.count());
  if (isStale) {
    cache.state.changes++;
    db.signalModified(args.at(1));
    client.propagateAs = () => [args.texts()];
  }
  return count;
}

function pfcount(client: Client): void {
  client.reply.integer(client.args.count > 2 ? estimate(union(client).registers) : countOne(client));
}

function pfmerge(client: Client): void {
  const { args, db, reply } = client;
  const { registers, hasDense } = union(client);
  edit(client, db.write(args.at(1)), (sketch) => {
    if (hasDense) sketch.makeDense();
    for (let index = 0; index < REGISTERS; index++)
      if (registers[index]! > 0) sketch.raise(index, registers[index]!);
    sketch.markStale();
  });
  db.changed(args.at(1), Events.string, "pfadd");
  reply.ok();
}

export const hyperLogLogCommands = [
  command("pfadd", -2, ["write", "denyoom", "fast"], pfadd),
  command("pfcount", -2, ["readonly", "may_replicate"], pfcount),
  command("pfmerge", -2, ["write", "denyoom"], pfmerge),
];
