import { expect, test } from "vitest";
import { Engine } from "../../reference/index.ts";
import { RELEASES } from "../../reference/tools.ts";
import { FEATURES } from "./features.ts";

function takes(engine, command) {
  try {
    engine.call(...command);
    return true;
  } catch {
    return false;
  }
}

test("each feature's plain call is first taken by the release that it names", () => {
  const firsts = new Map();
  for (const { spec: release } of RELEASES) {
    const engine = new Engine({ profile: release.replace("redis:", "") });
    for (const { name, steps } of FEATURES) {
      const isTaken = [...steps.before, steps.call].every((command) => takes(engine, command));
      for (const command of steps.after) takes(engine, command);
      if (isTaken && !firsts.has(name)) firsts.set(name, release);
    }
  }
  expect(firsts).toEqual(new Map(FEATURES.map(({ name, since = "redis:6.2" }) => [name, since])));
});
