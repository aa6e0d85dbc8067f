import { describe, expect, it } from "vitest";
import { Engine, type EngineOptions } from "../../index.ts";
import { changed } from "../../profiles/profile.ts";
import { redis74 } from "../../profiles/redis-7.4.ts";

const HZ = 100;

/** The first tick comes at the default rate. */
function started(profile: EngineOptions["profile"]): Engine {
  const engine = new Engine({ profile, settings: { hz: HZ } });
  engine.advance(100);
  return engine;
}

/** Gives a database one hash, whose fields are about to expire. */
function fill(engine: Engine, database: number, count: number): void {
  const fields = Array.from({ length: count }, (_, index) => index);
  engine.call("SELECT", database);
  engine.call("HSET", "hash", ...fields.flatMap((field) => [field, "value"]));
  engine.call("HPEXPIRE", "hash", 1, "FIELDS", count, ...fields);
}

function freedInTicks(engine: Engine, ticks: number): number[] {
  const freed = (): number => Number(/expired_subkeys:(\d+)/.exec(String(engine.call("INFO", "stats")))?.[1]);
  return Array.from({ length: ticks }, () => {
    const before = freed();
    engine.advance(1000 / HZ);
    return freed() - before;
  });
}

describe("the sweep of hash fields", () => {
  it.each(["7.4", "8.8"] as const)("frees 160,000 a second in a single database on %s", (profile) => {
    const engine = started(profile);
    fill(engine, 0, 4000);
    expect(freedInTicks(engine, 4)).toEqual([1600, 1600, 800, 0]);
  });

  it("is no faster for several databases, and loses a turn on each one that it leaves", () => {
    const engine = started("7.4");
    for (const database of [0, 3, 9]) fill(engine, database, 2000);
    expect(freedInTicks(engine, 5)).toEqual([1600, 1300, 1100, 1500, 500]);
  });

  it("speeds up from its second stretch without a break to its limit, and is slow again after one", () => {
    const profile = changed(redis74, { fields: { stretchFields: 1600, mostSpeedUp: 2 } });
    const engine = started(profile);
    fill(engine, 0, 10_000);
    expect(freedInTicks(engine, 5)).toEqual([1600, 1600, 3200, 3200, 400]);
    fill(engine, 0, 4000);
    expect(freedInTicks(engine, 2)[1]).toBe(1600);
  });
});
