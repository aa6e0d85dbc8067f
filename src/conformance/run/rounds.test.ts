import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { playRounds } from "./rounds.ts";

const targetsOf = (...sources) =>
  new Map(sources.map((source, position) => [position, { identity: { source }, isParallel: true }]));

async function roundsPlayed(targets, endingOf = () => "played", isIdle = false) {
  const played = [...targets].map(() => 0);
  await playRounds(
    targets,
    async (position, _, { index }) => {
      played[position]++;
      return endingOf(position, index);
    },
    isIdle,
  );
  return played;
}

test("two servers play many rounds, and the engine the fewest", async () => {
  expect(await roundsPlayed(targetsOf("binary", "container", "engine"))).toEqual([20, 20, 6]);
  expect(await roundsPlayed(targetsOf("binary", "engine"))).toEqual([6, 6]);
  expect(await roundsPlayed(targetsOf("binary", "binary"), undefined, true)).toEqual([6, 6]);
});

test("a round that was held up is made up for, and a target that is out plays no more", async () => {
  const targets = targetsOf("binary", "engine");
  expect(await roundsPlayed(targets, (at, index) => (at && index < 2 ? "stalled" : "played"))).toEqual([
    8, 8,
  ]);
  expect(await roundsPlayed(targets, () => "stalled")).toEqual([20, 20]);
  expect(await roundsPlayed(targets, (at) => (at ? "out" : "played"))).toEqual([6, 1]);
});

test("a turn has the machine to itself, and each target goes first equally often", async () => {
  let busy = 0;
  const work = async (ticks) => {
    const others = busy++;
    for (let tick = 0; tick < ticks; tick++) await setImmediate();
    return others + --busy;
  };
  const company = [];
  const first = new Map();
  await playRounds(targetsOf("engine", "engine", "engine"), async (position, _, { index, inTurn }) => {
    for (let turn = 0; turn <= position; turn++) {
      await work(1 + 3 * position);
      company.push(
        await inTurn(() => {
          if (!first.has(index)) first.set(index, position);
          return work(2);
        }),
      );
    }
    return "played";
  });
  expect(company).toEqual(Array(36).fill(0));
  expect([...first.values()].sort()).toEqual([0, 0, 1, 1, 2, 2]);
});

test("a turn that fails costs only its own target", async () => {
  const results = [];
  await playRounds(targetsOf("engine", "engine"), async (position, _, { inTurn }) => {
    const work = async () => (position === 0 ? Promise.reject(new Error("gone")) : "done");
    results[position] = await inTurn(work).catch(({ message }) => message);
    return "out";
  });
  expect(results).toEqual(["gone", "done"]);
});
