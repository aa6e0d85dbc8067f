import { expect, test } from "vitest";
import { code, command } from "../../../suites/rules/sources.ts";
import { judge } from "../../conformance/judge/judge.ts";
import { runOf, trialOf } from "../testing/runs.ts";
import { rulesPage } from "./rules-page.ts";

test("a cell is kept, broken or unchecked, and an unchecked one leads to its reason", () => {
  const contenders = [
    trialOf(1, { reply: 1 }),
    trialOf(1, { reply: 2 }),
    trialOf(1, {}, { outcome: "skipped", reason: "it needs CONFIG SET" }),
    trialOf(1, {}, { outcome: "skipped", reason: "it needs INFO" }),
  ].map((trial) => ({ title: "server", report: judge([runOf([trialOf(0, { reply: 1 }), trial])], []) }));
  const { rule } = contenders[0].report.pairs[0].rules.find((it) => it.rule.id === "demo/one");
  const text = rulesPage([rule], contenders);
  expect(text).toContain("| kept | **broken** | unchecked (1) | unchecked (2) |");
  expect(text).toContain("1. it needs CONFIG SET\n2. it needs INFO\n");
});

test("a rule that rests on Redis's source says where, and one from its manual does not", () => {
  const pageWith = (source) =>
    rulesPage([{ id: "demo", level: "contract", says: "It holds.", fault: "It fails", source }], []);
  expect(pageWith(code("db.c", "lookupKey"))).toContain("It holds. Its source is `lookupKey` in `db.c`. |");
  expect(pageWith(code("redis.conf"))).toContain("It holds. Its source is `redis.conf`. |");
  expect(pageWith(command("expire"))).toContain("It holds. |");
});
