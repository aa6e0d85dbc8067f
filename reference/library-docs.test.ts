import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

test("the library's page shows the example that is tested", () => {
  expect(read("../docs/library.md")).toContain(`\`\`\`ts\n${read("../examples/rate-limiter.test.ts")}\`\`\``);
});
