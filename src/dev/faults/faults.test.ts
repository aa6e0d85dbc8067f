import { describe, expect, test } from "vitest";
import { SUITES } from "../../../suites/index.ts";
import { isCompared, type Scenario } from "../../core/scenario.ts";
import { type Comparer, hunt, type Outcome } from "./hunt.ts";
import {
  chosenFrom,
  listedFault,
  OWN_LIST,
  type PlantableFault,
  parseList,
  plantableFault,
  readList,
} from "./list.ts";
import { checkRelease, planted } from "./plant.ts";
import { figureOf, resultsFile } from "./results.ts";
import { AREAS, stagesFor } from "./stages.ts";

describe("the list", () => {
  test("has faults in every area, and no other area", async () => {
    const faults = await readList(OWN_LIST, plantableFault);
    expect(new Set(faults.map(({ area }) => area))).toEqual(new Set(Object.keys(AREAS)));
  });

  test.each([
    ["id\n0", /row 1 .*above 0/],
    ["id\n../1", /row 1 .*above 0/],
    ["id\n4\n4", /two faults with the id 4/],
    ['id,fault\n4,"open', /not CSV/],
  ])("refuses %j", (csv, message) => {
    expect(() => parseList(csv, listedFault)).toThrow(message);
  });

  test("cannot name a file outside the source", () => {
    const csv = "id,file,line,token,becomes\n1,../a.c,1,x,y";
    expect(() => parseList(csv, plantableFault)).toThrow(/a file in src/);
  });

  test("gives the faults that were asked for, in that order", () => {
    const faults = parseList("id,other\n1,x\n2,y\n3,z", listedFault);
    expect(chosenFrom(faults, ["3", "1", "3"])).toEqual([{ id: "3" }, { id: "1" }]);
    expect(chosenFrom(faults, [])).toEqual(faults);
    expect(() => chosenFrom(faults, ["4"])).toThrow(/no fault 4/);
  });
});

describe("planting", () => {
  const source = "int n = count(n0, 0);\nif (n) drop(n);";
  const fault = (change: Partial<PlantableFault>): PlantableFault => ({
    ...{ id: "7", file: "a.c", line: 1, token: "0", becomes: "1", when: "" },
    ...change,
  });

  test("puts a whole token, or a call, behind the switch", () => {
    const skip = fault({ id: "8", line: 2, token: "drop", becomes: "skip", when: "n>1||n<0" });
    expect(
      planted(source, [fault({}), skip])
        .split("\n")
        .slice(2),
    ).toEqual([
      "int n = count(n0, (planted_fault==7?(1):(0)));",
      "if (n) planted_fault==8&&(n>1||n<0)?(void)0:(void)drop(n);",
    ]);
  });

  test("takes a token literally", () => {
    expect(planted(source, [fault({ token: "count(n0, 0)" })])).toContain("?(1):(count(n0, 0)))");
    expect(() => planted(source, [fault({ token: "c.unt" })])).toThrow(/exactly once/);
  });

  test.each([{ line: 2 }, { line: 3 }, { line: 2, token: "n" }])("refuses the place %j", (change) => {
    expect(() => planted(source, [fault(change)])).toThrow(/fault 7: .* exactly once/);
  });

  test("refuses two faults on a line", () => {
    expect(() => planted(source, [fault({}), fault({ id: "8", token: "n0" })])).toThrow(/already has/);
  });

  test("refuses another release", () => {
    expect(() => checkRelease('#define REDIS_VERSION "7.0.15"')).not.toThrow();
    expect(() => checkRelease('#define REDIS_VERSION "7.0.1"')).toThrow(/is 7\.0\.1$/);
    expect(() => checkRelease("")).toThrow(/not Redis/);
  });
});

describe("the stages", () => {
  const ids = (scenarios: readonly Scenario[]): string[] => scenarios.map(({ id }) => id).sort();
  const defaultRun = ids(SUITES.flatMap(({ scenarios }) => scenarios).filter(isCompared));

  test.each([...Object.keys(AREAS), undefined])("of the area %s are the default run, once", (area) => {
    expect(ids(stagesFor({ id: "1", area, suite: "lfu" }, SUITES).flat())).toEqual(defaultRun);
  });

  test.each(Object.entries(AREAS))("of the area %s start with its suites", (area, suites) => {
    const order = stagesFor({ id: "1", area }, SUITES).flatMap((stage) =>
      stage.map(({ id }) => id.split("/")[0]),
    );
    expect([...new Set(order)].slice(0, suites.length).sort()).toEqual(suites.toSorted());
  });
});

describe("a hunt", () => {
  const stages = [["a"], ["b"]].map((stage) => stage.map((id) => ({ id, rules: [], run: async () => {} })));
  const clean: Outcome = { sightings: [], undecided: [] };
  const undecided: Outcome = { sightings: [], undecided: ["a"] };
  const broken = (scenario: string, rule = "ttl"): Outcome => ({
    sightings: [{ scenario, rule, title: "It is wrong." }],
    undecided: [],
  });

  /** Hunts with these outcomes in turn, and clean ones after them. */
  async function hunted(outcomes: Outcome[], unsteady?: string) {
    const runs: string[] = [];
    const next = async (run: string): Promise<Outcome> => outcomes[runs.push(run) - 1] ?? clean;
    const comparer: Comparer = {
      withRecording: ([first]) => next(`recorded ${first?.id}`),
      withLiveOracle: ({ id }) => next(`live ${id}`),
      isUnsteady: (id) => id === unsteady,
    };
    const { caughtBy, doubts } = await hunt(stages, comparer);
    return { caughtIn: caughtBy?.scenario, doubts, runs };
  }

  test("stops at the first finding that comes again", async () => {
    expect(await hunted([broken("a"), broken("a")])).toEqual({
      caughtIn: "a",
      doubts: [],
      runs: ["recorded a", "live a"],
    });
  });

  test("goes through every stage for a survivor", async () => {
    expect(await hunted([])).toEqual({ caughtIn: undefined, doubts: [], runs: ["recorded a", "recorded b"] });
    expect((await hunted([clean, broken("b"), clean, broken("b")])).caughtIn).toBe("b");
  });

  test("does not count a finding that is seen once", async () => {
    expect(await hunted([broken("a"), broken("a", "another rule")])).toMatchObject({
      caughtIn: undefined,
      doubts: ["a finding in a did not come again"],
    });
  });

  test("does not count a scenario that accuses the unplanted build", async () => {
    expect(await hunted([broken("a"), clean, broken("a")], "a")).toEqual({
      caughtIn: undefined,
      doubts: ["a also accuses the unplanted build"],
      runs: ["recorded a", "recorded b"],
    });
  });

  test("lets the live oracle decide what the recording cannot, and counts no error", async () => {
    expect((await hunted([undecided, broken("a"), broken("a")])).caughtIn).toBe("a");
    expect(await hunted([undecided, undecided])).toMatchObject({
      caughtIn: undefined,
      doubts: ["a was undecided"],
    });
  });
});

test("the results give a row for each fault, and the figure", () => {
  const caughtBy = { scenario: "s/a", rule: "ttl", title: "It is wrong." };
  const results = [
    { id: "1", fault: "One, first.", caughtBy, doubts: [], seconds: 3 },
    { id: "2", doubts: ["s/b was undecided"], seconds: 90 },
  ];
  expect(resultsFile(results).content.split("\n").slice(1)).toEqual([
    '1,"One, first.",yes,ttl,It is wrong.,s/a,,3',
    "2,,no,,,,s/b was undecided,90",
    "",
  ]);
  expect(figureOf(results)).toBe("Caught 1 of 2 faults. Survived: 2.");
});
