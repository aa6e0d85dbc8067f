import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { Engine, PROFILE_NAMES, ReplyError } from "../index.ts";

/*
 * The fixtures hold the replies of Redis 7.4.7, as `COMMAND => reply`, and below that those of the other profiles'
 * releases where they differ. Each case starts with the periodic cycle off and notifications on.
 */
const RECORDED = ["6.2", "7.0", "7.2", "7.4"];
const FILES = {
  strings: RECORDED,
  keys: RECORDED,
  collections: RECORDED,
  "hash-fields": ["7.4"],
  bitfield: PROFILE_NAMES,
  hyperloglog: PROFILE_NAMES,
  geo: PROFILE_NAMES,
};

const COUNTERS = /^(expired_keys|expired_subkeys|keyspace_hits|keyspace_misses):[1-9]\d*/gm;

function casesIn(file: string) {
  const text = readFileSync(new URL(`fixtures/${file}.txt`, import.meta.url), "utf8");
  return text
    .split(/^## /m)
    .slice(1)
    .map((block) => block.trim().split(/\n(?! )/))
    .map(([title = "", ...steps]) => [title, steps] as const);
}

function forProfile(step: string, profile: string): string {
  const [usual = "", ...variants] = step.split("\n");
  const variant = variants.find((line) => line.split(" => ")[0]!.includes(profile));
  return variant ? `${usual.split(" => ")[0]} => ${variant.split(" => ")[1]}` : usual;
}

function player(profile: string): (line: string) => string {
  const engine = new Engine({ profile, settings: { "notify-keyspace-events": "EA" } });
  const events: string[] = [];
  const { cache } = engine.server;
  cache.events.happened.on((_, key, eventClass, event) => {
    if (eventClass & cache.settings["notify-keyspace-events"]) events.push(`${event} ${key.text()}`);
  });
  engine.call("DEBUG", "SET-ACTIVE-EXPIRE", 0);

  const answer = (line: string): unknown => {
    if (line === "events") return events.splice(0);
    if (line === "counters") return String(engine.call("INFO", "stats")).match(COUNTERS)?.sort() ?? [];
    try {
      return engine.call(...line.split(" "));
    } catch (error) {
      return error;
    }
  };
  const withErrors = (_: string, value: unknown) =>
    value instanceof ReplyError ? { error: value.message } : value;
  return (line) => {
    if (!line.startsWith("wait ")) return `${line} => ${JSON.stringify(answer(line), withErrors)}`;
    engine.advance(Number(line.slice("wait ".length)));
    return line;
  };
}

describe.each(Object.entries(FILES))("%s", (file, profiles) => {
  test.each(casesIn(file))("%s", (_, steps) => {
    for (const profile of profiles) {
      const play = player(profile);
      const expected = steps.map((step) => forProfile(step, profile));
      expect(
        expected.map((step) => play(step.split(" => ")[0]!)),
        `profile ${profile}`,
      ).toEqual(expected);
    }
  });
});
