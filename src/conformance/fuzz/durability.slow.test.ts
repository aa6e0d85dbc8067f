import { describe, expect, it } from "vitest";
import { Disk, ReplyError, VirtualClock } from "../../../reference/index.ts";
import { OpenEngine } from "../../../reference/tools.ts";
import { sequences } from "./sequences.ts";
import { commandsOf, type Step, WAIT_MS } from "./step.ts";
import { ADDITIONS } from "./vocabulary.ts";

const SEQUENCES = 120;
const SCOPE = {
  holdsExpiredKeys: true,
  config: true,
  counters: false,
  notifications: false,
  databases: true,
  fieldDeadlines: true,
  additions: ADDITIONS,
  paths: [],
  reloads: [],
  skipped: new Set<string>(),
};

function described(value) {
  if (value.type === "hash")
    return value
      .entries()
      .map((pair) => `${pair} ${value.deadlineMs(pair[0])}`)
      .sort();
  if (value.type !== "stream") return value.type === "set" ? value.words().sort() : value.words();
  const groups = [...value.groups].map(([name, { lastId, entriesRead, consumers, pending }]) => [
    `${name} ${lastId} ${entriesRead} ${[...consumers.keys()].sort()}`,
    [...pending.range()].map(({ id, consumer }) => `${id} ${consumer.name}`),
  ]);
  return [value.words(), `${value.lastId} ${value.entriesAdded}`, groups];
}

/** All that the engine holds, expired or not. */
function contents(engine: OpenEngine) {
  const { keyspace, entries, values } = engine.cache;
  const lines = keyspace.databases.flatMap((db) =>
    Array.from(db.keys.all(), (entry) => {
      const collection = values.collection(entry);
      const content = collection ? described(collection) : values.string(entry).text();
      return JSON.stringify([db.id, entries.key(entry).text(), `${db.deadlineMs(entry)}`, content]);
    }),
  );
  return lines.sort();
}

function play(engine: OpenEngine, step: Step) {
  if (step.kind === "wait") engine.advance(WAIT_MS);
  for (const words of commandsOf(step)) {
    try {
      engine.call(...words);
    } catch (error) {
      if (!(error instanceof ReplyError)) throw error;
    }
  }
}

describe("after any commands", () => {
  it.each(["7.4", "8.8", "valkey:9.1"])(
    "on %s a prompt replica, a late one, the log and a snapshot all hold what the primary holds",
    (profile) => {
      let played = 0;
      let linesCompared = 0;
      for (const steps of sequences(SCOPE, 1)) {
        const clock = new VirtualClock();
        const disk = new Disk();
        const common = { profile, clock } as const;
        const logging = { ...common, disk, settings: { appendonly: "yes" } };
        const primary = new OpenEngine(logging);
        const [prompt, late] = [
          new OpenEngine({ ...common, seed: 2 }),
          new OpenEngine({ ...common, seed: 3 }),
        ];
        prompt.follow(primary);
        const lateLink = late.follow(primary);
        lateLink.cut();

        steps.forEach((step, index) => {
          if (played % 2 === 1 && index === steps.length >> 1) primary.call("BGREWRITEAOF");
          play(primary, step);
        });
        clock.advance(100);
        primary.call("SAVE");
        const expected = contents(primary);
        expect(contents(prompt)).toEqual(expected);
        primary.call("DEBUG", "SET-ACTIVE-EXPIRE", 0);
        clock.advance(1000);
        lateLink.restore();
        expect(contents(late)).toEqual(expected);
        expect(contents(new OpenEngine(logging))).toEqual(expected);
        expect(contents(new OpenEngine({ ...common, disk, asReplica: true }))).toEqual(expected);

        linesCompared += expected.length;
        if (++played === SEQUENCES) break;
      }
      expect(linesCompared).toBeGreaterThan(SEQUENCES);
    },
  );
});
