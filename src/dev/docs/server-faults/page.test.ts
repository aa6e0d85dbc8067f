import { expect, test } from "vitest";
import { judge } from "../../../conformance/judge/judge.ts";
import { expecting } from "../../../core/index.ts";
import { runOf, trialOf } from "../../testing/runs.ts";
import { SERVER_FAULTS } from "./faults.ts";
import { serverFaultsPage } from "./page.ts";
import { readReproductions } from "./reproductions.ts";

const shownBy = { observation: /^log: /, finding: /answers otherwise/ };
const fault = {
  id: "one",
  title: "It forgets",
  says: "",
  server: "",
  script: ["redis-cli GET k"],
  wanted: '"v"',
  shownBy,
};
const answering = (answers) => ({ one: { server: "", script: fault.script, answers } });
const reproductions = answering({ "redis:6.2.6": null, "redis:7.0.12": '"v"', "redis:7.2.11": "(nil)" });

test("each script was run as it stands, and shows its fault on some release (pnpm docs:reproduce)", async () => {
  const page = serverFaultsPage(SERVER_FAULTS, await readReproductions(), []);
  expect(page.match(/^```sh$/gm)).toHaveLength(SERVER_FAULTS.length);
});

test("a fault that was not reproduced is refused", () => {
  expect(() => serverFaultsPage([{ ...fault, script: ["redis-cli TTL k"] }], reproductions, [])).toThrow(
    "has not been run",
  );
  expect(() => serverFaultsPage([fault], answering({ "redis:7.2.11": '"v"' }), [])).toThrow("no release has");
});

test("the page tells the releases apart, and cites the published runs only where they show the fault", () => {
  const pageWith = (observation: string): string => {
    const trials = [0, 1].map((target) => trialOf(target, { [observation]: ["k"] }, {}, expecting([])));
    return serverFaultsPage([fault], reproductions, judge([runOf(trials)], []).oracleFaults);
  };
  expect(pageWith("log: SET")).toContain("| [It forgets](#it-forgets) | – | no | **yes** |");
  expect(pageWith("log: SET")).toContain("The published runs show it on redis:7.2.11, in `demo/one`.");
  expect(pageWith("replica: SET")).not.toContain("The published runs show it");
  expect(pageWith("replica: SET")).toContain("### redis:7.2.11");
});
