import { describe, expect, it } from "vitest";
import { Engine } from "../../reference/index.ts";
import { engineTarget } from "../targets/engine.ts";
import { PLANTED_BUGS, shiftedEngine } from "../testing/planted-bugs.ts";
import { type FuzzOptions, fuzz } from "./fuzz.ts";
import { summary } from "./summary.ts";

const healthy = engineTarget("healthy", "7.2");
const withBug = (name: string) => engineTarget("broken", "7.2", PLANTED_BUGS[name]);
const upTo = (count: number, seed = 1): FuzzOptions => ({
  seed,
  shouldGoOn: (tally) => tally.sequences < count,
});

describe("the fuzzer", () => {
  it.each(Object.keys(PLANTED_BUGS))("finds that %s, in six steps or fewer", async (name) => {
    const { divergence } = await fuzz(healthy, withBug(name), upTo(300));
    expect(divergence?.steps.length).toBeLessThanOrEqual(6);
    expect(JSON.stringify(divergence?.steps)).toContain(`"${name.split(" ")[0]}"`);
  });

  it("finds nothing between healthy engines whose clocks and hash orders differ", async () => {
    const other = engineTarget("other", "7.4", shiftedEngine);
    const { divergence, tally } = await fuzz(engineTarget("healthy", "7.4"), other, upTo(60));
    expect(divergence).toBeUndefined();
    expect(tally).toMatchObject({ sequences: 60, voidSteps: 0, unconfirmed: 0 });
    expect(tally.expiries).toBeGreaterThan(60);
    expect(tally.commands.size).toBeGreaterThan(120);
  });

  it("sends the same sequences for the same seed, and others for another", async () => {
    const tally = async (seed: number) => (await fuzz(healthy, healthy, upTo(3, seed))).tally;
    expect(await tally(5)).toEqual(await tally(5));
    expect(await tally(5)).not.toEqual(await tally(6));
  });

  it("gets past a known difference when told to skip its command", async () => {
    const options = { ...upTo(40), skip: ["rename"] };
    const { divergence, tally } = await fuzz(healthy, withBug("RENAME loses the deadline"), options);
    expect(divergence).toBeUndefined();
    expect(tally.commands).not.toContain("RENAME");
  });

  it("sends no DEBUG, CONFIG or SELECT when a side lacks them, and says what it left out", async () => {
    const sent: string[] = [];
    const spied = engineTarget("mock", "7.2", (options) => {
      const engine = new Engine(options);
      for (const name of ["debug|set-active-expire", "config|set", "select"]) {
        engine.intercept(name, (client, original) => {
          sent.push(name);
          original(client);
        });
      }
      return engine;
    });
    const result = await fuzz(healthy, { ...spied, lacks: ["debug", "config", "databases"] }, upTo(10));
    expect(sent).toEqual([]);
    expect(summary(result, { oracle: "a", subject: "b" }, "")).toMatch(
      /Left out.*setting changes.*\nNo divergence/,
    );
  });

  it("does not report a difference that fails to replay", async () => {
    let hasSlipped = false;
    const flaky = engineTarget("flaky", "7.2", (options) =>
      new Engine(options).intercept("pttl", (client, original) => {
        if (hasSlipped) original(client);
        else client.reply.integer(-7);
        hasSlipped = true;
      }),
    );
    const { divergence, tally } = await fuzz(healthy, flaky, upTo(3));
    expect(divergence).toBeUndefined();
    expect(tally.unconfirmed).toBe(1);
  });

  it("voids the steps of a side that stalls, instead of blaming it", async () => {
    const stalling = engineTarget("stalling", "7.2", (options) =>
      new Engine(options).intercept("pexpire", (client, original) => {
        original(client);
        client.server.clock.spend(30);
      }),
    );
    const { divergence, tally } = await fuzz(healthy, stalling, upTo(10));
    expect(divergence).toBeUndefined();
    expect(tally.unconfirmed).toBe(0);
    expect(tally.voidSteps).toBeGreaterThan(tally.steps);
  });

  it("prints a transcript with both sides' replies and the way to rerun it", async () => {
    const result = await fuzz(healthy, withBug("RENAME loses the deadline"), upTo(300));
    const text = summary(result, { oracle: "good", subject: "bad" }, "keyfall fuzz --seed 1");
    expect(text).toMatch(/> RENAME \w \w\n {2}"OK"\n {2}> P?TTL \w\n +good +\d+\n +bad +-1\n/);
    expect(text).toContain("Rerun: keyfall fuzz --seed 1");
  });
});
